"""Spending experience: a better stat, an advanced move or a new one."""

from collections.abc import Iterator, Sequence

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.text import signed
from backline.games.lonely_world import events as e
from backline.games.lonely_world import sheets
from backline.games.lonely_world.people import Survivor
from backline.games.lonely_world.state import Backdrop, Campaign


@reused
def offers(seat: Seat, backdrop: Backdrop, survivor: Survivor) -> Sequence[Offer]:
    earned = survivor.experience >= backdrop.stand_ins.marks_to_improve
    if not (earned and (options := tuple(_options(backdrop, survivor)))):
        return ()
    choice = OneOf("improvement", "Improvement", options, options[0].value)
    return (Offer("improve", seat, "improve", "Take an improvement", (choice,)),)


def _options(backdrop: Backdrop, survivor: Survivor) -> Iterator[Option]:
    for stat, value in survivor.stats.items():
        if value < backdrop.stand_ins.best_stat:
            yield Option(f"stat:{stat}", f"+1 {stat}", f"{signed(value)} → {signed(value + 1)}")
    known = {move.id: move for move in backdrop.library.moves_of(survivor)}
    for move in known.values():
        if move.advanced and move.id not in survivor.advanced:
            yield Option(f"advance:{move.id}", f"Advance {move.name}", f"On a 13+: {move.advanced.text}")
    for move in backdrop.library.moves.values():
        if move.id not in known:
            yield Option(f"learn:{move.id}", f"Learn {move.name}", move.trigger)


def take(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    kind, what = answer["improvement"].split(":", 1)
    sheets.change(draft, ask.seat, "experience", -draft.state.stand_ins.marks_to_improve, "an improvement")
    if kind == "stat":
        was = draft.state.survivors[ask.seat].stats[what]
        draft.record(e.StatChanged(ask.seat, what, was, was + 1, "an improvement"))
    else:
        draft.record(e.MoveAdvanced(ask.seat, what) if kind == "advance" else e.MoveLearned(ask.seat, what))
