"""Spending experience: a better stat, an advanced move or a new one."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.engine.text import signed
from backline.games.lonely_world import events as e
from backline.games.lonely_world import sheets
from backline.games.lonely_world.people import Survivor
from backline.games.lonely_world.state import Campaign


def offers(world: Campaign, survivor: Survivor) -> Iterator[Offer]:
    earned = survivor.experience >= world.stand_ins.marks_to_improve
    if earned and (options := tuple(_options(world, survivor))):
        choice = OneOf("improvement", "Improvement", options, options[0].value)
        yield Offer("improve", survivor.seat, "improve", "Take an improvement", (choice,))


def _options(world: Campaign, survivor: Survivor) -> Iterator[Option]:
    for stat, value in survivor.stats.items():
        if value < world.stand_ins.best_stat:
            yield Option(f"stat:{stat}", f"+1 {stat}", f"{signed(value)} → {signed(value + 1)}")
    known = world.moves_of(survivor)
    for move in known:
        if move.advanced and move.id not in survivor.advanced:
            yield Option(f"advance:{move.id}", f"Advance {move.name}", f"On a 13+: {move.advanced.text}")
    for move in world.library.moves.values():
        if move not in known:
            yield Option(f"learn:{move.id}", f"Learn {move.name}", move.trigger)


def take(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    kind, what = answer["improvement"].split(":", 1)
    sheets.change(draft, ask.seat, "experience", -draft.state.stand_ins.marks_to_improve, "an improvement")
    if kind == "stat":
        was = draft.state.survivors[ask.seat].stats[what]
        draft.record(e.StatChanged(ask.seat, what, was, was + 1, "an improvement"))
    else:
        draft.record(e.MoveAdvanced(ask.seat, what) if kind == "advance" else e.MoveLearned(ask.seat, what))
