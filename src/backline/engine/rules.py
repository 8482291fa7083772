"""What the table needs of a game's rules. Rules are pure: no I/O, clock or random source."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Option
from backline.engine.log import Event

State = TypeVar("State")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)


class Draft(Generic[State]):
    """An entry being written. Recording an event folds it, so a rule always reads the latest state."""

    __slots__ = ("_fold", "_states", "_tell_the_table", "events", "state")

    def __init__(
        self,
        state: State,
        fold: Callable[[State, Event], State],
        tell_the_table: Callable[[Any], None],
        states: list[State],
    ) -> None:
        """The state after each event is added to `states`."""
        self.state = state
        self.events: list[Event] = []
        self._fold, self._tell_the_table, self._states = fold, tell_the_table, states

    def record(self, *events: Event) -> None:
        for event in events:
            if event.of_the_table:
                self._tell_the_table(event)
            else:
                self.state = self._fold(self.state, event)
            self.events.append(event)
            self._states.append(self.state)


class Progress(Struct, frozen=True, gc=False):
    phase: Literal["lobby", "playing", "over"]
    summary: str
    """For lists of saved tables, such as "Round 4 of 12"."""


class Part(Struct, frozen=True, gc=False):
    """What a seat plays in the game, as everyone knows it."""

    title: str
    removable: bool = False
    """It can vanish when its player leaves; otherwise a bot takes over."""
    out: bool = False
    """It has nothing left to play."""
    referee: bool = False
    """It runs the game and knows its secrets, so only a host may take it over from a bot."""
    delegated: bool = False
    """Its holder has asked the game's bot to play it for now."""


class Rules(Protocol[State, View_co]):
    def start(self) -> State:
        """An empty table."""

    def fold(self, state: State, event: Event, /) -> State:
        """Apply a fact, without judging it."""

    def prompts(self, state: State, seat: Seat, /) -> Sequence[Prompt]: ...

    def offers(self, state: State, seat: Seat, /) -> Sequence[Offer]: ...

    def decide(self, draft: Draft[State], ask: Ask, answer: Answer, /) -> None:
        """Record what a checked answer to an open prompt or offer does."""

    def advance(self, draft: Draft[State], /) -> None:
        """Record all that follows by itself, until a seat or the dice are needed."""

    def rolls(self, state: State, /) -> Sequence[Roll]:
        """The rolls that the game is waiting on."""

    def rolled(self, draft: Draft[State], roll: Roll, faces: Faces, /) -> None: ...

    def view(self, state: State, seat: Seat, /) -> View_co:
        """Built up from what this seat may see."""

    def progress(self, state: State, /) -> Progress: ...

    def roles(self, state: State, /) -> Sequence[Option]:
        """What a newcomer could join as now."""

    def add_seat(self, draft: Draft[State], role: str, /) -> Seat: ...

    def remove_seat(self, draft: Draft[State], seat: Seat, /) -> None: ...

    def part(self, state: State, seat: Seat, /) -> Part: ...
