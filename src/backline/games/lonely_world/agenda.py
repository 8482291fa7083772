"""A settled move's agenda: the steps still to be taken, and whom they concern."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world.open_moves import AnyStep, OpenMove, Task, Trade
from backline.games.lonely_world.people import Person
from backline.games.lonely_world.state import Campaign
from backline.games.lonely_world.vocabulary import BLANK, By, Tell, Who

_QUOTING = ": {words}"


def due(world: Campaign, move: OpenMove) -> Iterator[Task]:
    """The next task, or the next for each target while they answer side by side."""
    heads: dict[Person, Task] = {}
    for task in takewhile(lambda task: task.strand, move.agenda):
        heads.setdefault(task.strand, task)
    for task in heads.values() or move.agenda[:1]:
        if not (isinstance(task.step, Trade) and _defence_is_pending(world, move)):
            yield task


def _defence_is_pending(world: Campaign, move: OpenMove) -> bool:
    return move.defence is None and any(each.answers == move.id for each in world.moves.values())


def done(
    draft: Draft[Campaign], move: OpenMove, task: Task, then: Iterable[AnyStep] = (), target: Person = ""
) -> None:
    replace_with(draft, move, task, ((step, target or task.target, task.strand) for step in then))


def replace_with(
    draft: Draft[Campaign], move: OpenMove, task: Task, then: Iterable[tuple[AnyStep, Person, Person]]
) -> None:
    """Each step comes with its target and its strand."""
    tasks = tuple(Task(number, *each) for number, each in enumerate(then, draft.state.moves[move.id].tasks))
    draft.record(e.TaskDone(move.id, task.number, tasks))


def person(move: OpenMove, task: Task, who: Who) -> Person:
    return move.seat if who == "roller" else task.target


def chooser(world: Campaign, move: OpenMove, task: Task, by: By) -> Seat:
    """The MC chooses for NPCs."""
    seat = world.mc if by == "mc" else person(move, task, by)
    return seat if seat in world.survivors else world.mc


def words(move: OpenMove, task: Task, reader: Seat | None = None) -> str:
    """What was last told, or else what the roller declared. A secret is only for a `reader` who heard it."""
    told = move.words.get(task.strand)
    if told is None:
        return move.intent
    return told.text if told.audience is None or reader in told.audience else ""


def worded(world: Campaign, move: OpenMove, task: Task, text: str, reader: Seat | None = None) -> str:
    """Words that were only spoken can't be quoted, so a sentence that led up to them ends there."""
    told = words(move, task, reader)
    if not told and text.endswith(_QUOTING):
        text = f"{text.removesuffix(_QUOTING)}."
    blanks = {
        "roller": world.name(move.seat),
        "target": world.name(task.target),
        "words": told or "what was said aloud",
    }
    filled = BLANK.sub(lambda blank: blanks.get(blank[1], blank[0]), text)
    return filled[:1].upper() + filled[1:] if BLANK.match(text) else filled


def confidants(world: Campaign, move: OpenMove, task: Task) -> tuple[Seat, ...] | None:
    """Who may know what this step tells, or `None` if everyone may."""
    if not (isinstance(task.step, Tell) and task.step.secret):
        return None
    listeners = (each for each in (*move.targets, task.target) if each in world.survivors)
    return tuple(dict.fromkeys((move.seat, *listeners, world.mc)))
