"""For the SMM: how the band at a real table would fare against the enemies who are there."""

from msgspec import Struct

from backline.engine.findings import Chart, Findings, measured
from backline.engine.tally import Readings, Tally
from backline.games.skablin.fighters import Side
from backline.games.skablin.lab import bouts
from backline.games.skablin.lab.staging import Skablin
from backline.games.skablin.state import Fight, Gig

_OUTCOMES = ("wins", "fatal", "undecided")


class Prospects(Struct, frozen=True):
    gig: Gig
    games = 400

    def play(self, game: Skablin, number: int, seed: int) -> Readings:
        cases = list(starts(self.gig.fight).items())
        label, first = cases[number % len(cases)]
        bout = bouts.fight(game, self.gig, first, seed)
        outcomes = zip(_OUTCOMES, (bout.won, bout.deaths > 0, bout.undecided), strict=True)
        return {f"{name}/{label}": int(happened) for name, happened in outcomes}

    def findings(self, tally: Tally) -> Findings:
        labels = starts(self.gig.fight)
        figures = tuple(
            Chart(name, name, measured((label, tally[f"{name}/{label}"].share()) for label in labels))
            for name in _OUTCOMES
        )
        return Findings("The band's chances", "Bots play everyone, from where they stand.", {}, figures)


def starts(fight: Fight | None) -> dict[str, Side]:
    return {"From here": fight.side} if fight else {"Band starts": "band", "Enemies start": "enemies"}
