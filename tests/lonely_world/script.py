"""A table played by name, with dice given in advance."""

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import ListedDice
from backline.engine.seats import SeatTaken
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games.lonely_world import GAME
from backline.games.lonely_world.vocabulary import STATS

MC = "MC"


class Script:
    """Every survivor has +0 in each stat and no gear, and highlights are off, so a total is the dice."""

    def __init__(self, *names, begin=True):
        self.table = Table(GAME, ListedDice())
        self.ids = {MC: self.take_seat(MC, "mc"), HOST: HOST, CROWD: CROWD}
        self.do(MC, "settings", highlighting=False)
        for name in names:
            self.join(name)
        if begin:
            self.begin()

    def begin(self):
        self.do(MC, "start")
        for name in [name for name, seat in self.ids.items() if seat in self.world.survivors]:
            for stat in STATS:
                self.set(name, stat, 0)

    def take_seat(self, name, role):
        entry = self.table.play(Command(CROWD, "join", {"name": name, "role": role}))
        return next(event.seat for event in entry.events if isinstance(event, SeatTaken))

    def join(self, name):
        self.ids[name] = self.take_seat(name, "survivor")
        self.do(name, "build", name=name)

    def __getitem__(self, name):
        return (self.world.survivors | self.world.npcs)[self.ids[name]]

    @property
    def world(self):
        return self.table.position.state

    def view(self, name):
        return self.table.position.view(self.ids[name])

    def story(self, name=CROWD):
        return [line.text for line in Story(GAME, self.table.log).tail(self.ids[name])]

    def prompts(self, name):
        return self.table.position.prompts(self.ids[name])

    def offers(self, name, kind):
        return [offer for offer in self.table.position.offers(self.ids[name]) if offer.kind == kind]

    def awaited(self):
        return [(name, prompt.kind) for name in self.ids for prompt in self.prompts(name)]

    def options(self, name):
        return [option.value for option in self.prompts(name)[0].fields[0].options]

    def hx(self, name, other):
        return self[name].hx.get(self.ids[other], 0)

    def do(self, name, kind, about=None, /, **values):
        """Answer the first prompt or offer of a kind. People are given by name."""
        asks = [*self.prompts(name), *self.offers(name, kind)]
        about = self.ids.get(about, about)
        found = [ask for ask in asks if ask.kind == kind and about in (None, ask.about)]
        assert found, f"{name} cannot {kind}; awaited: {self.awaited()}"
        for field in values.keys() & {"target", "whom", "to", "closer"}:
            values[field] = self.ids.get(values[field], values[field])
        for field in values.keys() & {"targets", "who"}:
            values[field] = [self.ids[each] for each in values[field]]
        return self.table.play(found[0].answer(**values))

    def pick(self, name, *picks):
        self.do(name, "pick", picks=picks)

    def dice(self, total):
        self.table.dice.faces += [total // 2, total - total // 2]

    def roll(self, name, move, total, **values):
        self.dice(total)
        self.do(name, "move", move, **values)

    def move(self, name, move, total, **values):
        """Roll and settle. A 13 is double sixes and +1, by someone who has advanced the move."""
        if total == 13:
            self.advance(name, move)
            self.do(MC, "modifier", name, amount=1, why="luck")
        self.roll(name, move, min(total, 12), **values)
        if (name, "settle") in self.awaited():
            self.do(name, "settle")

    def help(self, name, total):
        self.dice(total)
        self.do(name, "help")

    def set(self, name, number, value):
        self.do(MC, "correct", f"{self.ids[name]}/{self.ids.get(number, number)}", value=value, why="set-up")

    def advance(self, name, move):
        self.set(name, "experience", 5)
        self.do(name, "improve", improvement=f"advance:{move}")

    def give(self, name, gear):
        self.do(MC, "issue-gear", name, gear=gear)

    def npc(self, name, **values):
        self.do(MC, "add-npc", **{"name": name, "revealed": True, **values})
        self.ids[name] = list(self.world.npcs)[-1]

    def bring(self, text, name="ours.toml"):
        self.do(MC, "bring", file={"name": name, "text": text})
