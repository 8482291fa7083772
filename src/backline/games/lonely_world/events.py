"""The facts of a campaign. Class names and fields are the save format.

A `serial` is a number taken to make an id. A `move` that is a number is the id of an open move.
"""

from backline.engine.asks import Seat
from backline.engine.dice import Faces
from backline.engine.log import Event
from backline.games.lonely_world.open_moves import Exchange, OpenMove, Task, Term
from backline.games.lonely_world.people import Modifier, Npc, Person, Survivor, Track
from backline.games.lonely_world.stand_ins import StandIns
from backline.games.lonely_world.state import Call, Condition, Crisis, Premise, Preview, Promise
from backline.games.lonely_world.vocabulary import Gear, Pack, Stat, Step, Tier

# The table.


class McAdded(Event, frozen=True):
    serial: int
    seat: Seat


class SurvivorAwaited(Event, frozen=True):
    """A player has joined, or their survivor has died."""

    serial: int
    seat: Seat


class SeatEmptied(Event, frozen=True):
    seat: Seat


class PremiseNamed(Event, frozen=True):
    premise: Premise


class HighlightingSet(Event, frozen=True):
    on: bool


class StandInsSet(Event, frozen=True):
    was: StandIns
    now: StandIns


class LeadCast(Event, frozen=True):
    """An empty seat means nobody."""

    seat: Seat


class PackBrought(Event, frozen=True):
    file: str
    pack: Pack


class SessionBegan(Event, frozen=True):
    session: int


class SceneSet(Event, frozen=True):
    reveals = True

    title: str
    text: str


class Slept(Event, frozen=True):
    seats: tuple[Seat, ...]


class SessionEnded(Event, frozen=True):
    serial: int
    seats: tuple[Seat, ...]


class Debriefed(Event, frozen=True):
    seat: Seat
    highlights: tuple[Stat, ...]


class StoryClosed(Event, frozen=True):
    epilogue: str


class Noted(Event, frozen=True):
    """Something for the story that changes no sheet."""

    text: str


# Sheets.


class SurvivorArrived(Event, frozen=True):
    survivor: Survivor


class SurvivorDescribed(Event, frozen=True):
    seat: Seat
    name: str
    life: str
    look: str
    people: tuple[str, ...]


class TrackChanged(Event, frozen=True):
    who: Person
    track: Track
    was: int
    now: int
    why: str


class StatChanged(Event, frozen=True):
    seat: Seat
    stat: Stat
    was: int
    now: int
    why: str


class HxChanged(Event, frozen=True):
    seat: Seat
    other: Person
    was: int
    now: int
    why: str
    agreed: bool = False


class StabilityChanged(Event, frozen=True):
    seat: Seat
    stable: bool


class ModifierGained(Event, frozen=True):
    seat: Seat
    modifier: Modifier


class ModifierEnded(Event, frozen=True):
    seat: Seat
    modifier: Modifier
    spent: bool = False


class GearGained(Event, frozen=True):
    """It replaces any of the same name."""

    seat: Seat
    gear: Gear


class GearLost(Event, frozen=True):
    seat: Seat
    name: str


class Bonded(Event, frozen=True):
    seat: Seat
    person: str


class MoveAdvanced(Event, frozen=True):
    seat: Seat
    move: str


class MoveLearned(Event, frozen=True):
    seat: Seat
    move: str


class HarmPreviewed(Event, frozen=True):
    preview: Preview


class PreviewClosed(Event, frozen=True):
    id: int
    landed: bool


class CrisisBegan(Event, frozen=True):
    crisis: Crisis


class CrisisEnded(Event, frozen=True):
    id: int


class Broke(Event, frozen=True):
    seat: Seat
    name: str
    words: str


class Died(Event, frozen=True):
    seat: Seat
    name: str
    words: str


# NPCs, conditions and promises.


class NpcWritten(Event, frozen=True):
    """For the MC alone."""

    npc: Npc
    serial: int


class NpcShown(Event, frozen=True):
    reveals = True

    id: Person
    name: str
    group: bool
    armor: int
    harm: int
    first: bool


class NpcGone(Event, frozen=True):
    id: Person
    name: str
    dropped: bool


class ConditionSet(Event, frozen=True):
    condition: Condition


class ConditionEnded(Event, frozen=True):
    condition: Condition
    why: str


class Promised(Event, frozen=True):
    promise: Promise


class PromiseRecalled(Event, frozen=True):
    promise: Promise


class PromiseClosed(Event, frozen=True):
    promise: Promise
    kept: bool
    how: str = ""


# Moves.


class RollCalled(Event, frozen=True):
    call: Call


class CallClosed(Event, frozen=True):
    id: int


class MoveDeclared(Event, frozen=True):
    move: OpenMove


class Rolled(Event, frozen=True):
    move: int
    faces: Faces


class HelpTried(Event, frozen=True):
    move: int
    helper: Seat
    fumbled: bool


class Aided(Event, frozen=True):
    move: int
    term: Term


class Spoiled(Event, frozen=True):
    move: int


class Settled(Event, frozen=True):
    move: int
    tier: Tier
    result: str
    agenda: tuple[Task, ...]


class TaskDone(Event, frozen=True):
    """What it leads to takes its place on the agenda."""

    move: int
    number: int
    then: tuple[Task, ...] = ()


class Picked(Event, frozen=True):
    move: int
    seat: Seat
    picks: tuple[str, ...]
    owed: tuple[Step, ...] = ()
    ask: str = ""
    """The question, where the picks would make no sense without it."""


class Paid(Event, frozen=True):
    move: int


class Spoke(Event, frozen=True):
    reveals = True

    move: int
    seat: Seat
    strand: Person
    ask: str
    text: str


class ExchangeShaped(Event, frozen=True):
    move: int
    exchange: Exchange


class Defended(Event, frozen=True):
    move: int
    defence: Exchange


class MoveClosed(Event, frozen=True):
    move: int
    cancelled: str = ""
    """Why, if it was."""
