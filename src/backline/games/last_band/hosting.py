"""Steering a show under way: the last round, fast-forwarding, corrections and the rematch."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from backline.engine.asks import HOST, Answer, Ask, Offer, Seat
from backline.engine.fields import Number, OneOf, Option, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.last_band.events import (
    Correctable,
    Corrected,
    FastForwarded,
    LastRoundCalled,
    RematchCalled,
)
from backline.games.last_band.riders import FATAL_DOSES, Rider, RiderId
from backline.games.last_band.state import Show

_REASON = Text("reason", "Reason", longest=80, optional=True)
_LIMIT = 1_000_000


def offers(show: Show) -> Iterator[Offer]:
    if show.phase == "over":
        yield Offer("rematch", HOST, "rematch", "Rematch")
        return
    yield from _last_round_offers(show)
    yield from fast_forward_offers(show, HOST)
    for rider in show.riders.values():
        yield from _corrections(rider.id, rider)


def fast_forward_offers(show: Show, seat: Seat) -> Iterator[Offer]:
    bands_in = show.bands_in()
    if len(bands_in) == 1 and seat in (HOST, *bands_in):
        yield Offer(
            "fast-forward", seat, "fast-forward", "Fast-forward to the end", about=bands_in[0], drastic=True
        )


def call_last_round(draft: Draft[Show], _ask: Ask, answer: Answer) -> None:
    draft.record(LastRoundCalled(draft.state.round + (answer["when"] == "next")))


def fast_forward(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    draft.record(FastForwarded(ask.about))


def correct(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    what = cast("Correctable", ask.fields[0].name)
    was = getattr(draft.state.riders[ask.about], what)
    if answer[what] != was:
        draft.record(Corrected(ask.about, what, was, answer[what], answer["reason"]))


def rematch(draft: Draft[Show], _ask: Ask, _answer: Answer) -> None:
    draft.record(RematchCalled())


def _last_round_offers(show: Show) -> Iterator[Offer]:
    sooner = tuple(
        option
        for ahead, option in enumerate((Option("this", "This round"), Option("next", "Next round")))
        if show.last_round is None or show.round + ahead < show.last_round
    )
    if sooner:
        when = OneOf("when", "The last round is", sooner, "this")
        yield Offer("last-round", HOST, "last-round", "Call the last round", (when,), drastic=True)


@reused
def _corrections(who: RiderId, rider: Rider) -> list[Offer]:
    """A correction never puts a rider out, so no aim or open prompt loses its footing."""
    numbers = [("score", -_LIMIT, _LIMIT, rider.score)]
    if not rider.out:
        numbers[:0] = (
            ("fuel", 1, rider.tank, rider.fuel),
            ("doses", 0, FATAL_DOSES - 1, rider.doses),
            ("shield", 0, 999, rider.shield),
        )
    return [_correction(who, rider.name, *each) for each in numbers]


@lru_cache(1024)
def _correction(who: RiderId, name: str, what: str, least: int, most: int, now: int) -> Offer:
    number = Number(what, what.capitalize(), least, most, now)
    return Offer(
        f"correct:{who}:{what}", HOST, "correct", f"Correct {name}'s {number.label}", (number, _REASON), who
    )
