"""What each instrument is worth, how hard the starter fights are, and how often a band gets through them."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from msgspec import Struct

from backline.engine.findings import Chart, Findings, Grid, measured, ranked
from backline.engine.tally import Readings, Tally
from backline.engine.text import counted
from backline.games.skablin.bots import QUICK_BAND
from backline.games.skablin.catalogue import Catalogue
from backline.games.skablin.fighters import Side
from backline.games.skablin.instruments import INSTRUMENTS
from backline.games.skablin.lab import bouts
from backline.games.skablin.lab.duels import Duel
from backline.games.skablin.lab.staging import Skablin, gather, starter_fight
from backline.games.skablin.rules import MOST_PLAYERS
from backline.games.skablin.state import Settings

FAIR = (0.65, 0.85)
"""About three evenings in four."""
_SIZES = range(1, MOST_PLAYERS + 1)
_STARTS: dict[Side, str] = {"band": "band starts", "enemies": "enemies start"}
_FIGHTS_AN_EVENING = 4
"""An evening takes several times as long as a fight."""
_EDGE = "Points of win rate gained in a starter fight when one of three members has this, not a rolled one."


class Balance(Struct, frozen=True):
    settings: Settings
    scenes: tuple[str, ...]
    duels: Grid
    games = 3000

    def play(self, game: Skablin, number: int, seed: int) -> Readings:
        lap, place = divmod(number, _FIGHTS_AN_EVENING + 1)
        if place == _FIGHTS_AN_EVENING:
            return self._evening(game, _SIZES[lap % len(_SIZES)], seed)
        return dict(self._fight(game, lap * _FIGHTS_AN_EVENING + place, seed))

    def findings(self, tally: Tally) -> Findings:
        fights = [f"{title}, {start}" for title in self.scenes for start in _STARTS.values()]
        # A reading is the win × (how many more members have it than the average), as in a covariance.
        scale = Fraction(len(INSTRUMENTS), QUICK_BAND)
        edges = ranked((each, tally[f"instruments/{each}"].mean(scale, -1, 1)) for each in INSTRUMENTS)
        sizes = [counted(size, "member") for size in _SIZES]
        figures = (
            Chart("instruments", "Instruments", edges, "edge", _EDGE),
            _shares(
                tally,
                "wins",
                "The starter fights: wins",
                fights,
                "Three unhurt members with rolled instruments. The dead are not replaced.",
            ),
            _shares(tally, "fatal", "The starter fights: someone dies", fights, "In the same fights."),
            _shares(
                tally,
                "finishes",
                "The whole adventure",
                sizes,
                "Triumphs, by the size of the band. As at a table, the dead are replaced. Fair: 65–85%.",
                FAIR,
            ),
            Chart(
                "deaths",
                "Deaths in an evening",
                measured((each, tally[f"deaths/{each}"].mean(least=0)) for each in sizes),
                "count",
            ),
            self.duels,
        )
        how = (
            " The map is off." * (not self.settings.map)
            + " Defense is as printed." * self.settings.defense_as_printed
        )
        summary = f"Bots play every seat, in the starter adventure and in each of its fights alone.{how}"
        return Findings("Skablin: what wins", summary, {}, figures)

    def _evening(self, game: Skablin, size: int, seed: int) -> Readings:
        evening, label = bouts.evening(game, [None] * size, self.settings, seed), counted(size, "member")
        return {f"finishes/{label}": int(evening.won), f"deaths/{label}": evening.deaths}

    def _fight(self, game: Skablin, turn: int, seed: int) -> Iterator[tuple[str, int | Fraction]]:
        lap, scene = divmod(turn, len(self.scenes))
        first = list(_STARTS)[lap % len(_STARTS)]
        band = Random(f"deal/{seed}").choices(INSTRUMENTS, k=QUICK_BAND)
        bout = bouts.fight(game, starter_fight(gather(game, band, self.settings, seed), scene), first, seed)
        label = f"{self.scenes[scene]}, {_STARTS[first]}"
        yield f"wins/{label}", int(bout.won)
        yield f"fatal/{label}", int(bout.deaths > 0)
        # Measuring from a usual win rate changes no edge, and narrows its interval.
        luck = bout.won - Fraction(3, 4)
        for each in INSTRUMENTS:
            yield f"instruments/{each}", luck * (band.count(each) - Fraction(QUICK_BAND, len(INSTRUMENTS)))


def study(
    catalogue: Catalogue,
    game: Skablin,
    *,
    map: bool = True,  # noqa: A002 - the game's own word
    defense_as_printed: bool = False,
) -> Balance:
    rows = {
        enemy.name: tuple(
            Duel.between(game, each, enemy, "band", as_printed=defense_as_printed).win()
            for each in INSTRUMENTS
        )
        for enemy in catalogue.enemies
        if not enemy.carries
    }
    note = "Exact chances, for a new character who starts, against each enemy that has no instrument."
    scenes = tuple(scene.title for scene in catalogue.adventure.scene)
    return Balance(Settings(map, defense_as_printed), scenes, Grid("duels", "Duels", INSTRUMENTS, rows, note))


def _shares(
    tally: Tally, key: str, title: str, labels: list[str], note: str, fair: tuple[float, float] | None = None
) -> Chart:
    bars = measured((label, tally[f"{key}/{label}"].share()) for label in labels)
    return Chart(key, title, bars, note=note, fair=fair)
