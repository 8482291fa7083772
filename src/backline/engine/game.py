"""The descriptor in which a game hands over everything that shared code needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from backline.engine.asks import HOST, Command, Seat
from backline.engine.bots import Bot
from backline.engine.dice import Roll
from backline.engine.log import EntryCodec, Event, TableEvent
from backline.engine.position import Position
from backline.engine.questions import Questions
from backline.engine.rulebook import Rulebook
from backline.engine.rules import Rules, State, View
from backline.engine.seats import Roster
from backline.engine.told import Told

if TYPE_CHECKING:
    from backline.engine.table import Table


def _start_with_two_bots(table: "Table[Any, Any]", _rng: Random) -> None:
    for action in ("add-bot", "add-bot", "start"):
        table.play(Command(HOST, action))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Generic[State, View]):
    slug: str
    title: str
    tagline: str
    players: str
    credit: str
    rules: Rules[State, View]
    events: Sequence[type[Event]]
    narrate: Callable[[State, Event], Told | None]
    """An event in words for its audience, given the state just after it."""
    rulebook: Rulebook
    bots: Mapping[str, Bot[View]]
    """The first is the one that fills seats."""
    quick_start: Callable[["Table[State, View]", Random], None] = _start_with_two_bots
    """Fills a new table with bots around whoever has joined it, and starts the game."""
    glance: Callable[[View], Sequence[str]] = lambda _view: ()
    """A view in blocks of plain text. A terminal prints each when it changes."""
    public_view: Mapping[Any, str] = field(default_factory=dict)
    """For each type in a view, the members that the API describes. By default it describes them all."""
    name_of: Callable[[View, str], str] = lambda _view, _about: ""
    """In words, whom or what an ask is `about`."""
    stakes: Callable[[State, Roll, Seat], Sequence[str]] = lambda _state, _roll, _seat: ()
    """For a seat about to throw real dice: the modifiers and the target, as far as it may know them."""
    rollers: Mapping[str, str] = field(default_factory=dict)
    """The name of each roller that is no seat."""
    conversation: bool = False
    """Whether the table offers chat, whispers and a referee's notes."""
    questions: Questions = field(default_factory=Questions)
    """Its odds, simulation and study, for the lab."""
    levels: Mapping[str, str] = field(default_factory=dict)
    """What a table calls each bot, weakest first, where they differ in strength."""

    def __repr__(self) -> str:
        return self.slug

    @property
    def default_bot(self) -> str:
        return next(iter(self.bots))

    @cached_property
    def codec(self) -> EntryCodec:
        return EntryCodec((*TableEvent.__subclasses__(), *self.events))

    def opening(self) -> Position[State, View]:
        return Position(self, Roster(), self.rules.start())
