"""The MC can correct any number on a sheet, and the story says why."""

from collections.abc import Iterator
from functools import lru_cache

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Number, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import dealing, sheets
from backline.games.lonely_world import events as e
from backline.games.lonely_world.people import TRACKS, Survivor
from backline.games.lonely_world.state import Backdrop, Campaign
from backline.games.lonely_world.vocabulary import STATS

_REASON = Text("why", "The reason", longest=80)
_WORST_STAT = -3


@lru_cache(maxsize=2048)
def offer(mc: Seat, about: str, label: str, least: int, most: int, now: int) -> Offer:
    return dealing.offer(mc, "correct", label, about, Number("value", label, least, most, now), _REASON)


def offers(backdrop: Backdrop, survivor: Survivor) -> Iterator[Offer]:
    mc, seat, limits = backdrop.mc, survivor.seat, backdrop.stand_ins
    for track, top in limits.tops.items():
        yield offer(mc, f"{seat}/{track}", track, 0, top, survivor.track(track))
    for stat, value in survivor.stats.items():
        yield offer(mc, f"{seat}/{stat}", stat, _WORST_STAT, limits.best_stat, value)
    for other, name in backdrop.names.items():
        if other != seat:
            hx = survivor.hx.get(other, 0)
            yield offer(mc, f"{seat}/{other}", f"Hx with {name}", limits.low_hx + 1, limits.high_hx - 1, hx)


def correct(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    who, what = ask.about.split("/")
    field, now, why = ask.field("value"), answer["value"], f"corrected by the MC: {answer['why']}"
    assert isinstance(field, Number)
    was = field.default or 0
    if now == was:
        return
    if track := next((track for track in TRACKS if track == what), None):
        sheets.change(draft, who, track, now - was, why)
    elif stat := next((stat for stat in STATS if stat == what), None):
        draft.record(e.StatChanged(who, stat, was, now, why))
    else:
        sheets.change_hx(draft, who, what, now - was, why)
