"""Events and the entries that hold them. The log is the save."""

from collections.abc import Iterable
from typing import Any, ClassVar, Union

import msgspec
from msgspec import Struct

from backline.engine.asks import Command, Seat
from backline.engine.dice import Throw


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=True, gc=False):
    """A fact. Its class name and fields are part of the save format."""

    reveals: ClassVar[bool] = False
    """It brings a secret to light, so a player can't undo it alone."""
    lasting: ClassVar[bool] = False
    """No undo takes it back."""
    of_the_table: ClassVar[bool] = False

    audience: tuple[Seat, ...] | None = None
    """The seats that may know of it; `None` for everyone."""

    def seen_by(self, seat: Seat) -> bool:
        return self.audience is None or seat in self.audience


class TableEvent(Event, frozen=True, tag=lambda name: f"table.{name}"):
    """A fact about the table itself, which no game's rules fold. Its saved name can't clash with theirs."""

    lasting: ClassVar[bool] = True
    of_the_table: ClassVar[bool] = True


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """One command with all its automatic consequences."""

    seq: int
    command: Command
    events: tuple[Event, ...]
    throws: tuple[Throw, ...] = ()

    def seen_by(self, seat: Seat) -> bool:
        for event in self.events:  # noqa: SIM110 - `any` takes three times as long
            if event.audience is None or seat in event.audience:
                return True
        return False


class EntryCodec:
    """Entries to and from JSON, for one set of event types."""

    def __init__(self, events: Iterable[type[Event]]) -> None:
        any_event: Any = Union[tuple(events)]  # noqa: UP007 - built at run time
        fields: list[Any] = [
            ("seq", int),
            ("command", Command),
            ("events", tuple[any_event, ...]),
            ("throws", tuple[Throw, ...], ()),
        ]
        self._decoder = msgspec.json.Decoder(msgspec.defstruct("SavedEntry", fields))
        self.any_event = any_event

    def encode(self, entry: Entry) -> str:
        return msgspec.json.encode(entry).decode()

    def decode(self, saved: str | bytes) -> Entry:
        return Entry(*msgspec.structs.astuple(self._decoder.decode(saved)))
