"""A move between its declaration and its last consequence."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.dice import Faces
from backline.engine.text import signed
from backline.games.lonely_world.people import BARE_HANDS, Person, Saved
from backline.games.lonely_world.vocabulary import (
    Doing,
    Gear,
    Line,
    Step,
    Tier,
)


class Term(Saved, frozen=True):
    """One line of a sum."""

    label: str
    amount: int


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def itemised(terms: Iterable[Term]) -> str:
    return ", ".join(f"{term.label} {signed(term.amount)}" for term in terms)


class Exchange(Saved, frozen=True):
    """One side of a trade of harm, as the move's picks have shaped it."""

    weapon: Gear = BARE_HANDS
    deals: Literal["none", "half", "full"] = "none"
    extra: int = 0
    incoming: int | None = None
    spared: int = 0
    unharmed: bool = False
    armed: bool = False


# Every move ends with the steps that are the same for all, and so are not in the vocabulary.
class Defence(Doing, frozen=True, tag="defence"):
    pass


class Trade(Doing, frozen=True, tag="trade"):
    pass


class McMove(Doing, frozen=True, tag="mc-move"):
    suggestions: tuple[Line, ...] = ()


AnyStep = Step | Defence | Trade | McMove


class Task(Saved, frozen=True):
    number: int
    step: AnyStep
    target: Person = ""
    strand: Person = ""
    """Tasks on different targets' strands go ahead side by side."""


class Words(Saved, frozen=True):
    text: str
    audience: tuple[Seat, ...] | None = None


class OpenMove(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    seat: Seat
    move: str
    terms: tuple[Term, ...]
    targets: tuple[Person, ...] = ()
    intent: str = ""
    aids: int | None = None
    """The roll that this one helps."""
    answers: int | None = None
    """The attack that this one defends against."""
    can_advance: bool = False
    exchange: Exchange = Exchange()
    defence: Exchange | None = None
    faces: Faces | None = None
    helpers: tuple[Seat, ...] = ()
    asked: tuple[Seat, ...] = ()
    fumbles: int = 0
    spoiled: bool = False
    tier: Tier | None = None
    """Set when it is settled."""
    result: str = ""
    picks: tuple[str, ...] = ()
    agenda: tuple[Task, ...] = ()
    tasks: int = 0
    owed: tuple[Step, ...] = ()
    words: dict[Person, Words] = {}
    """The last thing told on each strand."""

    @property
    def total(self) -> int:
        return sum(self.faces or ()) + total(self.terms)

    @property
    def sole_target(self) -> Person:
        return self.targets[0] if len(self.targets) == 1 else ""

    @property
    def unsettled(self) -> bool:
        return self.faces is not None and self.tier is None

    def takes_help_from(self, seat: Seat) -> bool:
        """Each other survivor may help once, until it is settled."""
        return self.unsettled and not self.spoiled and seat not in (self.seat, *self.helpers)
