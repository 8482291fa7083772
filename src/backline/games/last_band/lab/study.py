"""What each adjective, pair, starter song and ready-made band is worth; or every band that there is."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations
from random import Random

from msgspec import Struct

from backline.engine.findings import Chart, Findings, ranked
from backline.engine.questions import named
from backline.engine.tally import Exact, Readings, Tally
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.lab.matches import PAIRS, Entrant, LastBand, Pair, Rounds, length, play_show
from backline.games.last_band.riders import BIKE_ADJECTIVES, RIDER_ADJECTIVES, RIDERS_IN_A_BAND

FAIR = (0.4, 0.6)
_PIECES = {
    "riders": RIDER_ADJECTIVES,
    "bikes": BIKE_ADJECTIVES,
    "pairs": tuple(" + ".join(pair) for pair in PAIRS),
}
_EDGE = "Points of win rate gained by giving one rider {} in place of one dealt at random."


class Balance(Struct, frozen=True):
    """Dealt bands meet in every other show, and in the rest each ready-made band meets each other."""

    bot: str
    rounds: int
    songs: tuple[str, ...]
    bands: tuple[tuple[str, Entrant], ...]
    games = 6000

    def play(self, game: LastBand, number: int, seed: int) -> Readings:
        turn, ready_made = divmod(number, 2)
        return dict(self._ready_made(game, turn, seed) if ready_made else self._dealt(game, seed))

    def findings(self, tally: Tally) -> Findings:
        songs = ranked((title, tally[f"songs/{title}"].share()) for title in self.songs)
        bands = ranked((name, tally[f"bands/{name}"].share()) for name, _ in self.bands)
        figures = (
            _edges(tally, "riders", "Rider adjectives", "this adjective"),
            _edges(tally, "bikes", "Bike adjectives", "this bike"),
            _edges(tally, "pairs", "Pairs", "this adjective and bike"),
            Chart(
                "songs",
                "Starter songs",
                songs,
                note="Wins of a dealt band with this among its three, against one without. Fair: 40–60%.",
                fair=FAIR,
            ),
            Chart(
                "bands",
                "Ready-made bands",
                bands,
                note="Wins against each of the others, from both seats. Fair: 40–60%.",
                fair=FAIR,
            ),
        )
        summary = (
            f"Two {self.bot} bots, in {length(self.rounds)}. Half are between bands whose riders and songs "
            "are dealt at random, and half between the ready-made bands."
        )
        return Findings("The Last Band: what wins", summary, {}, figures)

    def _dealt(self, game: LastBand, seed: int) -> Iterator[tuple[str, Exact]]:
        deal = Random(f"deal/{seed}")
        one, other = Entrant.dealt(deal, self.songs), Entrant.dealt(deal, self.songs)
        win, loss = play_show(game, (one, other), (self.bot,) * 2, self.rounds, seed).wins
        ours, theirs = _pieces(one), _pieces(other)
        for kind, names in _PIECES.items():
            for name in names:
                yield f"{kind}/{name}", int(win - loss) * (ours.count(name) - theirs.count(name))
        for title in set(one.set_list) ^ set(other.set_list):
            yield f"songs/{title}", win if title in one.set_list else loss

    def _ready_made(self, game: LastBand, turn: int, seed: int) -> Iterator[tuple[str, Exact]]:
        fixtures = list(permutations(self.bands, 2))
        bands = dict(fixtures[turn % len(fixtures)])
        result = play_show(game, list(bands.values()), (self.bot,) * 2, self.rounds, seed)
        return ((f"bands/{name}", win) for name, win in zip(bands, result.wins, strict=True))


class Sweep(Struct, frozen=True):
    """Each band in turn, with songs dealt at random, meets a band dealt at random."""

    bot: str
    rounds: int
    songs: tuple[str, ...]

    @property
    def games(self) -> int:
        return 200 * len(every_band())

    def play(self, game: LastBand, number: int, seed: int) -> Readings:
        lap, which = divmod(number, len(every_band()))
        pairs, deal = every_band()[which], Random(f"deal/{seed}")
        # Bots break ties by the order of the riders, which is no part of what is measured.
        band = Entrant(tuple(deal.sample(pairs, len(pairs))), Entrant.dealt(deal, self.songs).set_list)
        rival = Entrant.dealt(deal, self.songs)
        result = play_show(game, (band, rival), (self.bot,) * 2, self.rounds, seed, turn=lap)
        return {_name(pairs): result.wins[0]}

    def findings(self, tally: Tally) -> Findings:
        bands = ranked((name, tally[name].share()) for name in map(_name, every_band()))
        note = "Among so many, the best and worst owe something to luck: try them again on another seed."
        summary = (
            f"{len(bands):,} of the {len(every_band()):,} ways to choose four riders, against bands dealt at "
            f"random. Two {self.bot} bots play, with dealt songs, in {length(self.rounds)}."
        )
        return Findings("The Last Band: every band", summary, {}, (Chart("bands", "Wins", bands, note=note),))


def study(
    catalogue: Catalogue, game: LastBand, *, bot: str | None = None, rounds: Rounds = 0, sweep: bool = False
) -> Balance | Sweep:
    bot = game.default_bot if bot is None else named("bot", bot, game.bots)
    if sweep:
        return Sweep(bot, rounds, tuple(catalogue.songs))
    bands = tuple((name, Entrant.ready_made(band)) for name, band in catalogue.bands.items())
    return Balance(bot, rounds, tuple(catalogue.songs), bands)


@cache
def every_band() -> tuple[tuple[Pair, ...], ...]:
    return tuple(combinations_with_replacement(PAIRS, RIDERS_IN_A_BAND))


def _name(pairs: tuple[Pair, ...]) -> str:
    return ", ".join(map(" ".join, pairs))


def _pieces(entrant: Entrant) -> list[str]:
    return [piece for pair in entrant.pairs for piece in (*pair, " + ".join(pair))]


def _edges(tally: Tally, kind: str, title: str, what: str) -> Chart:
    """A reading is (wins − losses) × (how many more of the piece the band had than its rival).

    Each of the eight riders has the piece one time in n, and then adds 2 × its edge to the reading on
    average, since a win gained is also a loss saved. All else in the deal cancels out.
    """
    scale = Fraction(len(_PIECES[kind]), 2 * RIDERS_IN_A_BAND * 2)
    bars = ranked((name, tally[f"{kind}/{name}"].mean(scale, -1, 1)) for name in _PIECES[kind])
    return Chart(kind, title, bars, "edge", _EDGE.format(what))
