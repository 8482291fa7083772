"""A duel: a new character, already playing and adjacent, against an enemy with no instrument, to the death.

Nobody moves, pushes or stops playing. The character makes the best attack that it has, and an enemy
that the Mic disarms spends its next turn recovering.
"""

from fractions import Fraction
from functools import reduce

from msgspec import Struct

from backline.engine.asks import Command
from backline.engine.findings import Chart, Findings, measured
from backline.engine.questions import BadQuestion
from backline.engine.tally import Readings, Tally
from backline.games.skablin import arithmetic
from backline.games.skablin.arithmetic import D20
from backline.games.skablin.board import BARE_STAGE
from backline.games.skablin.catalogue import Catalogue, Enemy
from backline.games.skablin.fighters import Fighter, Side
from backline.games.skablin.instruments import DISARMING_FACE, Instrument, Style
from backline.games.skablin.lab import exact
from backline.games.skablin.lab.naming import MIRROR, described, enemy_named, instrument_named, side_named
from backline.games.skablin.lab.staging import GigTable, Skablin, act, encounter, gather, resume
from backline.games.skablin.state import Gig, Settings


class Duel(Struct, frozen=True):
    opening: Gig
    summary: str
    games = 2000

    @classmethod
    def between(
        cls, game: Skablin, instrument: Instrument, enemy: Enemy, first: Side, *, as_printed: bool = False
    ) -> "Duel":
        if enemy.carries:
            raise BadQuestion(
                f"A duel is against an enemy with no instrument, and {enemy.name} has a {enemy.carries}. "
                "Simulate it as a fight, with a band of one."
            )
        table = gather(game, [instrument], Settings(map=False, defense_as_printed=as_printed), seed=0)
        gig = encounter(table, [enemy], BARE_STAGE)
        (player,) = gig.players
        act(table, player, "play")
        act(table, player, "auto-defend", on=True)
        act(table, gig.smm or "", "start-fight", starter=first)
        summary = (
            f"A new character playing the {instrument} against {described(enemy)}, to the death. "
            f"The {'character' if first == 'band' else 'enemy'} starts."
            f"{' Defense is as printed.' * as_printed}"
        )
        return cls(table.position.state, summary)

    def win(self) -> Fraction:
        (us, them), fight = _pair(self.opening), self.opening.fight
        we_start = fight is not None and fight.side == "band"
        return exact.chance_to_win(self.exchange(), us.health, them.health, we_start=we_start)

    def exchange(self) -> exact.Exchange:
        us, them = _pair(self.opening)
        hits, defense = self.hits(), arithmetic.blow(self.opening, them, us)
        attack = exact.blow(hits, 1 - hits, arithmetic.damage_die(us, _style(us)))

        def taken(faces: set[int]) -> exact.Damage:
            safe = sum(map(defense.won_by, faces))
            return exact.blow(Fraction(len(faces) - safe, D20), Fraction(safe, D20), them.stats.die)

        disarming = {DISARMING_FACE} if us.plays("Mic") else set()
        dealt = reduce(exact.both, [attack] * _attacks(us))
        return exact.Exchange(dealt, taken(set(range(1, D20 + 1)) - disarming), taken(disarming))

    def hits(self) -> Fraction:
        return arithmetic.blow(self.opening, *_pair(self.opening)).chance or Fraction(0)

    def is_hurt(self) -> Fraction:
        return 1 - (arithmetic.blow(self.opening, *reversed(_pair(self.opening))).chance or Fraction(0))

    def play(self, game: Skablin, _number: int, seed: int) -> Readings:
        if not (self.hits() or self.is_hurt()):
            return {"win": 0}
        table = resume(game, self.opening, seed)
        while all(each.health for each in _pair(table.position.state)):
            table.play(_next_step(table))
        gig = table.position.state
        return {"win": int(_pair(gig)[0].health > 0), "rounds": gig.fight.round if gig.fight else 0}

    def findings(self, tally: Tally) -> Findings:
        win = self.win()
        played = measured([("In these games", tally["win"].share())])
        figures = (
            Chart("wins", "The character wins", {**played, "By the exact odds": win}),
            Chart("length", "Average length", measured([("Rounds", tally["rounds"].mean(least=0))]), "count"),
        )
        return Findings("Skablin: a duel", self.summary, {"wins": tally["win"].total, "exact": win}, figures)


def duel_odds(
    catalogue: Catalogue,
    game: Skablin,
    *,
    instrument: str,
    enemy: str = MIRROR,
    first: str = "band",
    defense_as_printed: bool = False,
) -> Findings:
    foe = enemy_named(catalogue, enemy)
    duel = Duel.between(
        game, instrument_named(instrument), foe, side_named(first), as_printed=defense_as_printed
    )
    win, endless = duel.win(), duel.exchange().endless
    data: dict[str, Fraction] = {
        "win": win,
        "lose": Fraction(0) if endless else 1 - win,
        "hits": duel.hits(),
        "hurt": duel.is_hurt(),
    }
    note = "Neither can hurt the other, so it never ends." * endless
    figures = (
        Chart("duel", "The duel", {"The character wins": win, "The enemy wins": data["lose"]}, note=note),
        Chart("attack", "Each attack", {"The character hits": data["hits"], "The enemy hits": data["hurt"]}),
    )
    return Findings("Skablin: a duel", duel.summary, data, figures)


def _next_step(table: GigTable) -> Command:
    gig = table.position.state
    us, them = _pair(gig)
    me, foe = (us, them) if gig.has_turn(us) else (them, us)
    seat = gig.seat_of(me)
    if me.turn.acted:
        return table.position.prompts(seat)[0].answer()
    if me.disarmed:
        return Command(seat, f"recover:{me.id}")
    return Command(seat, f"{_style(me)}:{me.id}", {"target": foe.id})


def _pair(gig: Gig) -> tuple[Fighter, Fighter]:
    us, them = gig.fighters.values()
    return us, them


def _style(fighter: Fighter) -> Style:
    """Against one enemy, martial arts' d6 beats the bolt and the blast."""
    return "swing" if fighter.instrument == "Bass" else "strike"


def _attacks(fighter: Fighter) -> int:
    return 2 if fighter.plays("Guitar") else 1
