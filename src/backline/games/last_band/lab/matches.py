"""Shows between bots, for the lab: dealing the bands, and playing one show to its end."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from backline.engine.asks import HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.game import Game
from backline.engine.table import Table
from backline.engine.tally import Exact
from backline.games.last_band.catalogue import ReadyMade
from backline.games.last_band.lobby import SEATS
from backline.games.last_band.riders import (
    BIKE_ADJECTIVES,
    RIDER_ADJECTIVES,
    RIDERS_IN_A_BAND,
    BikeAdjective,
    RiderAdjective,
)
from backline.games.last_band.set_lists import FREE_ROTATION
from backline.games.last_band.state import Show
from backline.games.last_band.view import ShowView

LastBand = Game[Show, ShowView]
Pair = tuple[RiderAdjective, BikeAdjective]
PAIRS: tuple[Pair, ...] = tuple(product(RIDER_ADJECTIVES, BIKE_ADJECTIVES))
Rounds = Annotated[int, Meta(ge=0, le=500)]
"""0 for the full Disbanding."""


class Entrant(Struct, frozen=True):
    pairs: tuple[Pair, ...]
    set_list: tuple[str, ...]

    @classmethod
    def dealt(cls, rng: Random, songs: Sequence[str]) -> "Entrant":
        return cls(tuple(rng.choices(PAIRS, k=RIDERS_IN_A_BAND)), tuple(rng.sample(songs, FREE_ROTATION)))

    @classmethod
    def ready_made(cls, band: ReadyMade) -> "Entrant":
        return cls(tuple((each.adjective, each.bike) for each in band.riders), band.set_list)


class Result(Struct, frozen=True):
    """In the order of the entrants."""

    wins: tuple[Exact, ...]
    """A shared win is split."""
    scores: tuple[int, ...]
    rounds: int


def play_show(
    game: LastBand, entrants: Sequence[Entrant], bots: Sequence[str], rounds: int, seed: int, turn: int = 0
) -> Result:
    """With `turn`, everyone sits that many seats further on."""
    table = Table(game, SeededDice(seed))
    seats = [SEATS[(place + turn) % len(bots)] for place in range(len(bots))]
    for seat in sorted(seats):
        table.play(Command(HOST, "add-bot", {"bot": bots[seats.index(seat)]}))
        table.play(Command(seat, "build", _band_sheet(entrants[seats.index(seat)])))
    table.play(Command(HOST, "settings", {"rounds": rounds}))
    table.play(Command(HOST, "start"))
    Bots(seed).play(table)
    show = table.position.state
    share = Fraction(1, len(show.winners)) if show.winners[1:] else 1
    wins = tuple(share * (seat in show.winners) for seat in seats)
    return Result(wins, tuple(map(show.score, seats)), show.round)


def length(rounds: int) -> str:
    return f"{rounds}-round shows" if rounds else "full Disbandings"


def _band_sheet(entrant: Entrant) -> dict[str, object]:
    sheet: dict[str, object] = {"set_list": list(entrant.set_list)}
    for place, (adjective, bike) in enumerate(entrant.pairs, 1):
        sheet |= {f"rider{place}": adjective, f"bike{place}": bike}
    return sheet
