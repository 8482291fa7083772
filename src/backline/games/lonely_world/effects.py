"""The steps of a move that follow by themselves."""

from collections.abc import Iterator
from functools import singledispatch

from msgspec.structs import replace

from backline.engine.rules import Draft
from backline.games.lonely_world import agenda, choosers, exchange, harm, sheets
from backline.games.lonely_world import events as e
from backline.games.lonely_world import vocabulary as v
from backline.games.lonely_world.open_moves import AnyStep, OpenMove, Task, Term, Trade
from backline.games.lonely_world.people import Modifier, Person, Track
from backline.games.lonely_world.state import Campaign, Condition, Promise

_TRACKS: dict[type[v.Counted], Track] = {v.Stress: "stress", v.Supply: "supply", v.Experience: "experience"}


def carry_on(draft: Draft[Campaign]) -> None:
    """Take every open move as far as it goes without an answer."""
    while any(_take_a_step(draft, move) for move in draft.state.moves.values() if move.tier):
        pass


def _take_a_step(draft: Draft[Campaign], move: OpenMove) -> bool:
    world = draft.state
    if not move.agenda:
        draft.record(e.MoveClosed(move.id))
        return True
    for task in agenda.due(world, move):
        if choosers.prompt(world, move, task) is None:
            _apply(task.step, draft, move, task)
            agenda.replace_with(draft, move, task, _leads_to(world, move, task))
            return True
    return False


def _leads_to(world: Campaign, move: OpenMove, task: Task) -> Iterator[tuple[AnyStep, Person, Person]]:
    step = task.step
    if isinstance(step, v.Pay):
        yield from ((each, task.target, task.strand) for each in move.owed)
    elif isinstance(step, v.Each):
        survivors = [each for each in move.targets if each in world.survivors]
        npcs = [each for each in move.targets if each not in world.survivors]
        for people, steps in ((npcs, step.npc), (survivors, step.survivor)):
            for target in people[:1] if step.together else people:
                strand = task.strand or ("" if step.together or len(move.targets) == 1 else target)
                yield from ((each, target, strand) for each in steps)


def _source(draft: Draft[Campaign], move: OpenMove) -> str:
    return draft.state.library.moves[move.move].name


@singledispatch
def _apply(_step: AnyStep, _draft: Draft[Campaign], _move: OpenMove, _task: Task) -> None:
    """Some steps only lead to others, and a threat or a defence may not arise."""


@_apply.register
def _(step: v.Pick | v.Whom, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    draft.record(
        e.Noted(f"{agenda.worded(draft.state, move, task, step.ask)} There is nothing to choose from.")
    )


@_apply.register
def _(step: v.Note, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    draft.record(e.Noted(agenda.worded(draft.state, move, task, step.text)))


@_apply.register
def _(step: v.Stress | v.Supply | v.Experience, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    who = agenda.person(move, task, step.who)
    sheets.change(draft, who, _TRACKS[type(step)], step.amount, _source(draft, move))


@_apply.register
def _(step: v.Harm, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    who, source = agenda.person(move, task, step.who), _source(draft, move)
    if step.amount < 0:
        sheets.change(draft, who, "harm", step.amount, source)
    else:
        harm.preview(
            draft, source, [harm.blow(draft.state, who, [Term("harm", step.amount)], armor=step.armor)]
        )


@_apply.register
def _(step: v.Hx, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    one, other = (move.seat, task.target) if step.who == "roller" else (task.target, move.seat)
    sheets.change_hx(draft, one, other, step.amount, _source(draft, move))


@_apply.register
def _(step: v.Modify, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    who = agenda.person(move, task, step.who)
    sheets.give_modifier(draft, who, step.amount, _source(draft, move), step.until, step.stat)


def _roll_being_helped(world: Campaign, move: OpenMove) -> OpenMove | None:
    helped = world.moves.get(move.aids or 0)
    return helped if helped and helped.tier is None else None


@_apply.register
def _(step: v.Aid, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    source = f"{draft.state.name(move.seat)}’s help"
    if helped := _roll_being_helped(draft.state, move):
        draft.record(e.Aided(helped.id, Term(source, step.amount)))
    elif task.target in draft.state.survivors:
        forward = Modifier(draft.state.next_id, step.amount, source, "forward", helper=move.seat)
        draft.record(e.ModifierGained(task.target, forward))


@_apply.register
def _(_step: v.Spoil, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    if helped := _roll_being_helped(draft.state, move):
        draft.record(e.Spoiled(helped.id))
    else:
        draft.record(e.Noted(f"What {draft.state.name(task.target)} was about to try is ruined."))


@_apply.register
def _(_step: v.Pay, draft: Draft[Campaign], move: OpenMove, _task: Task) -> None:
    draft.record(e.Paid(move.id))


@_apply.register
def _(step: v.Deal, draft: Draft[Campaign], move: OpenMove, _task: Task) -> None:
    exchange.shape(draft, move, deals="half" if step.half else "full")


@_apply.register
def _(step: v.ExtraHarm, draft: Draft[Campaign], move: OpenMove, _task: Task) -> None:
    exchange.shape(draft, move, extra=move.exchange.extra + step.amount)


@_apply.register
def _(step: v.Spare, draft: Draft[Campaign], move: OpenMove, _task: Task) -> None:
    exchange.shape(draft, move, spared=move.exchange.spared + step.amount)


@_apply.register
def _(_step: v.Unharmed, draft: Draft[Campaign], move: OpenMove, _task: Task) -> None:
    exchange.shape(draft, move, unharmed=True)


@_apply.register
def _(_step: Trade, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    exchange.trade(draft, move, task)


@_apply.register
def _(step: v.Owe, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    world = draft.state
    who, to = (move.seat, task.target) if step.who == "roller" else (task.target, move.seat)
    text = (move.intent if step.what == "intent" else agenda.words(move, task)) or "what was agreed aloud"
    draft.record(e.Promised(Promise(world.next_id, who, to, text, step.experience, world.scenes)))


@_apply.register
def _(step: v.Impose, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    world = draft.state
    source = " and ".join(map(world.name, (move.seat, *move.targets)))
    text = agenda.worded(world, move, task, step.text)
    draft.record(
        e.ConditionSet(
            Condition(world.next_id, source, text, step.claim, step.amount, step.once, step.fragile)
        )
    )


@_apply.register
def _(step: v.Keep, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    name = agenda.words(move, task)[:40].strip() or "a keepsake"
    owned = (
        gear for gear in draft.state.survivors[move.seat].gear if gear.name.casefold() == name.casefold()
    )
    gear = next(owned, None) or draft.state.library.gear.get(name.casefold()) or v.Gear(name)
    draft.record(e.GearGained(move.seat, replace(gear, tags=tuple(dict.fromkeys((*gear.tags, *step.tags))))))


@_apply.register
def _(_step: v.Bond, draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    draft.record(e.Bonded(move.seat, agenda.words(move, task)[:80].strip() or "someone not yet named"))
