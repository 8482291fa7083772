"""A table set up from a drawing, with dice that the test chooses."""

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import ListedDice
from backline.engine.squares import Square
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games.skablin import GAME

at = Square.named


class Rehearsal:
    """In the drawing, a capital is a character and a digit an enemy. The rest is terrain, on 16 × 6 of floor.

    Each character's instrument is given by its letter, and each enemy's numbers as `e1={...}`.
    Enemies have Attack 2, Defense 1 and 20 Health unless told otherwise.
    """

    def __init__(self, drawing, *, fight="band", playing="", settings=None, **cast):
        self.dice = ListedDice()
        self.table = Table(GAME, self.dice)
        self.seats = {"smm": self._join("smm")}
        rows = [row.ljust(16, ".") for row in (drawing.split() + [""] * 6)[:6]]
        marks = {Square(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        cast_at = {mark: square for square, mark in marks.items() if mark.isupper() or mark.isdigit()}
        for name in filter(str.isupper, cast_at):
            self.seats[name] = self._join("player")
            self.do(name, "create", name=name, clothes="a hat", row="1", instrument=cast.get(name, "Mic"))
        self.table.play(Command(HOST, "start"))
        grid = "\n".join("".join("." if mark in cast_at else mark for mark in row) for row in rows)
        text = f'[[map]]\nname = "Drawn"\nband = "P6"\nenemies = "P6"\ngrid = """\n{grid}"""'
        self.do("smm", "bring", file={"name": "drawn.toml", "text": text})
        self.do("smm", "scene", title="Rehearsal", map="Drawn")
        for name, square in cast_at.items():
            if name.isdigit():
                numbers = {"attack": 2, "defense": 1, "max_health": 20} | cast.get(f"e{name}", {})
                self.do("smm", "build", name=name, **numbers)
            self.do("smm", "place", who=self[name].id, at=square)
        for name in playing:
            self.do(name, "play")
        if settings:
            self.do("smm", "settings", **settings)
        if fight:
            self.do("smm", "start-fight", starter=fight)

    @property
    def gig(self):
        return self.table.position.state

    def __getitem__(self, name):
        return next(each for each in self.gig.fighters.values() if each.name == name)

    def asks(self, who, kind):
        position, seat = self.table.position, self.seats.get(who, self.seats["smm"])
        found = [ask for ask in (*position.prompts(seat), *position.offers(seat)) if ask.kind == kind]
        return found if who in self.seats else [ask for ask in found if ask.about == self[who].id]

    def do(self, who, kind, target=None, /, *, dice=(), about=None, **values):
        """Every die given must be rolled, and no other."""
        self.dice.faces = list(dice)
        ask = next(ask for ask in self.asks(who, kind) if about is None or ask.about == self[about].id)
        entry = self.table.play(ask.answer(**values, **({"target": self[target].id} if target else {})))
        assert not self.dice.faces
        return entry

    def can(self, who, kind):
        return bool(self.asks(who, kind))

    def reach(self, who):
        return {square.name for ask in self.asks(who, "move") for square in ask.field("to").allowed}

    def targets(self, who, kind):
        return {option.label for ask in self.asks(who, kind) for option in ask.field("target").options}

    def kill(self, seat):
        self.do("smm", "damage", who=[self.gig.character(self.seats[seat]).id], damage=99)

    def next_turn(self):
        self.do("smm", "call-turn")

    def view(self, who):
        return self.table.position.view(self.seats.get(who, who))

    def story(self, who=CROWD):
        return "\n".join(line.text for line in Story(GAME, self.table.log).tail(self.seats.get(who, who)))

    def _join(self, role):
        return self.table.play(Command(CROWD, "join", {"name": role, "role": role})).events[0].seat
