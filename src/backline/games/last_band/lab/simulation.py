"""The same bots over many shows: who wins, by how much, and how long it takes."""

from random import Random

from msgspec import Struct

from backline.engine.findings import Chart, Findings, measured
from backline.engine.questions import BadQuestion, named
from backline.engine.tally import Readings, Tally
from backline.engine.text import counted
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.lab.matches import Entrant, LastBand, Rounds, length, play_show
from backline.games.last_band.lobby import SEATS


class Tour(Struct, frozen=True):
    bots: tuple[str, ...]
    bands: tuple[tuple[str, Entrant], ...]
    """Those of the first seats. The rest are dealt."""
    songs: tuple[str, ...]
    rounds: int
    equal: bool
    games = 1000

    def play(self, game: LastBand, number: int, seed: int) -> Readings:
        seats = len(self.bots)
        # Equal bands keep one deal until every bot has played it from every seat.
        turn = number % seats * self.equal
        deal = Random(f"deal/{seed - turn}")
        entrants = [entrant for _, entrant in self.bands]
        entrants += (Entrant.dealt(deal, self.songs) for _ in self.bots[len(entrants) :])
        result = play_show(
            game, entrants[:1] * seats if self.equal else entrants, self.bots, self.rounds, seed, turn
        )
        return {
            "rounds": result.rounds,
            **{f"wins/{place}": win for place, win in enumerate(result.wins)},
            **{f"score/{place}": score for place, score in enumerate(result.scores)},
        }

    def findings(self, tally: Tally) -> Findings:
        labels = list(enumerate(map(self._label, range(len(self.bots)))))
        wins = [tally[f"wins/{place}"].total for place, _ in labels]
        data = {
            "rounds": tally["rounds"].total,
            "wins": [int(each) if each == int(each) else float(each) for each in wins],
            "bots": list(self.bots),
        }
        shares = measured((label, tally[f"wins/{place}"].share()) for place, label in labels)
        scores = measured((label, tally[f"score/{place}"].mean()) for place, label in labels)
        figures = (
            Chart("wins", "Wins", shares),
            Chart("score", "Average score", scores, "count"),
            Chart("length", "Average length", measured([("Rounds", tally["rounds"].mean(least=0))]), "count"),
        )
        return Findings("The Last Band: a simulation", self._summary(), data, figures)

    def _label(self, place: int) -> str:
        band = f", {self.bands[place][0]}" if place < len(self.bands) and not self.equal else ""
        return f"{place + 1}: {self.bots[place]}{band}"

    def _summary(self) -> str:
        playing = f"{counted(len(self.bots), 'band')}, in {length(self.rounds)}."
        if self.equal:
            band = self.bands[0][0] if self.bands else "the same riders and songs, dealt at random,"
            return f"{playing} All play {band} and the seats rotate."
        if len(self.bands) == len(self.bots):
            return playing
        return f"{playing} Riders and songs are dealt at random{' to the unnamed' * bool(self.bands)}."


def simulation(
    catalogue: Catalogue,
    game: LastBand,
    *,
    bots: tuple[str, ...] = (),
    bands: tuple[str, ...] = (),
    rounds: Rounds = 0,
    equal: bool = False,
) -> Tour:
    bots = tuple(named("bot", each, game.bots) for each in bots) or (game.default_bot,) * max(2, len(bands))
    if len(bots) > len(SEATS):
        raise BadQuestion(f"A show has {len(SEATS)} seats, not {len(bots)}.")
    if len(bands) > len(bots):
        raise BadQuestion(f"There are {len(bands)} bands and only {counted(len(bots), 'bot')} to play them.")
    if equal and bands[1:]:
        raise BadQuestion("Equal bands are all one band, so name one at most.")
    names = (named("ready-made band", each, catalogue.bands) for each in bands)
    entrants = tuple((name, Entrant.ready_made(catalogue.bands[name])) for name in names)
    return Tour(bots, entrants, tuple(catalogue.songs), rounds, equal)
