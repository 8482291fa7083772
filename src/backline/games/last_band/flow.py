"""The steps of a round that follow by themselves. Each says whether it finished, or has to wait."""

from collections.abc import Callable

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.last_band import aiming, flashy, lantern, reveal, rotation, rounds, scoring
from backline.games.last_band.state import Phase, Show


def advance(draft: Draft[Show]) -> None:
    while (step := _STEPS.get(draft.state.phase)) and step(draft):
        pass


def _sing_and_aim(draft: Draft[Show]) -> bool:
    """Cueing and singing always wait for a tap."""
    ready = True
    for seat in draft.state.order:
        band = draft.state.bands[seat]
        if band.performance is None:
            rotation.settle(draft, band)
        ready &= band.turn.aimed or (band.turn.faces is not None and aiming.settle(draft, band))
    if ready:
        reveal.reveal_lines(draft)
    return ready


def _land_the_hits(draft: Draft[Show]) -> bool:
    if ready := _settle_covers(draft):
        reveal.finish_reveal(draft)
        scoring.survive(draft)
    return ready


def _skip_the_lantern(draft: Draft[Show]) -> bool:
    """It is rolled unless the reveal left no rider."""
    if nobody_left := draft.state.deserted:
        rounds.end_round(draft)
    return nobody_left


def _face_the_challenge(draft: Draft[Show]) -> bool:
    if ready := _settle_covers(draft) and _settle_victims(draft):
        lantern.strike(draft)
        rounds.end_round(draft)
    return ready


def _settle_covers(draft: Draft[Show]) -> bool:
    return not draft.state.hits or _settle_all(draft, flashy.settle)


def _settle_victims(draft: Draft[Show]) -> bool:
    return not lantern.needs_victims(draft.state) or _settle_all(draft, lantern.settle_victim)


def _settle_all(draft: Draft[Show], settle: Callable[[Draft[Show], Seat], bool]) -> bool:
    """Settle for each band what needs no tap. True if nothing is left to ask any of them."""
    ready = True
    for seat in draft.state.order:
        ready &= settle(draft, seat)
    return ready


_STEPS: dict[Phase, Callable[[Draft[Show]], bool]] = {
    "singing": _sing_and_aim,
    "hits": _land_the_hits,
    "lantern": _skip_the_lantern,
    "challenge": _face_the_challenge,
}
