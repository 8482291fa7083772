"""A favor stays on the list of promises until it is done."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Text
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import sheets
from backline.games.lonely_world.state import Campaign

_HOW = Text("how", "How does it go?", longest=300, optional=True)


def offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    for promise in world.promises.values():
        if seat == world.mc:
            yield Offer(f"keep:{promise.id}", seat, "keep", "It is kept", (_HOW,), str(promise.id))
        if seat in (promise.who, promise.to):
            yield Offer(f"keep:{promise.id}", seat, "keep", "Done", about=str(promise.id))
        if seat in (world.mc, promise.to):
            yield Offer(f"release:{promise.id}", seat, "release", "Let it go", about=str(promise.id))


def recall(draft: Draft[Campaign]) -> None:
    """So that a session's story, and its journal, end with what is still owed."""
    draft.record(*map(e.PromiseRecalled, draft.state.promises.values()))


def close(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    promise, kept = draft.state.promises[int(ask.about)], ask.kind == "keep"
    draft.record(e.PromiseClosed(promise, kept, answer.get("how", "")))
    if kept and promise.experience:
        sheets.change(draft, promise.who, "experience", 1, "a favor done")
