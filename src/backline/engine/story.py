"""The log in words."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Undone
from backline.engine.table_story import narrate
from backline.engine.told import Told, Tone

if TYPE_CHECKING:
    from backline.engine.game import Game

__all__ = ["Story", "StoryLine", "Told", "Tone"]


class StoryLine(Struct, frozen=True):
    number: int
    """How many events came before its own. It counts secret ones, so it stays on the server."""
    seq: int
    """Its entry."""
    event: Event
    text: str
    tone: Tone
    struck: bool = False
    """It was undone."""


class Story:
    """Follows a log, and tells each seat the part that it may know."""

    def __init__(self, game: "Game[Any, Any]", log: Iterable[Entry] = ()) -> None:
        self._position = game.opening()
        self._lines: list[StoryLine] = []
        self.events_read = 0
        for entry in log:
            self.read(entry)

    def read(self, entry: Entry) -> None:
        position = self._position
        for event in entry.events:
            position = position.after((event,))
            if isinstance(event, Undone):
                self._strike(event.since)
            if isinstance(event, TableEvent):
                told = narrate(position, event)
            else:
                told = position.game.narrate(position.state, event)
            if told:
                self._lines.append(StoryLine(self.events_read, entry.seq, event, told.text, told.tone))
            self.events_read += 1
        self._position = replace(position, past=position.past.noting(entry, self._position.state))

    def latest_first(self, seat: Seat, before: int | None = None) -> Iterator[StoryLine]:
        """What the seat may know of the first `before` events, or of all."""
        end = len(self._lines) if before is None else bisect_left(self._lines, before, key=lambda x: x.number)
        return (line for at in reversed(range(end)) if (line := self._lines[at]).event.seen_by(seat))

    def tail(
        self, seat: Seat, count: int | None = None, before: int | None = None, *, struck: bool = False
    ) -> list[StoryLine]:
        """The last lines, oldest first. Those that were undone are left out unless asked for."""
        lines = (line for line in self.latest_first(seat, before) if struck or not line.struck)
        return list(islice(lines, count))[::-1]

    def _strike(self, since: int) -> None:
        start = bisect_left(self._lines, since, key=lambda line: line.seq)
        self._lines[start:] = [
            line if line.event.lasting else replace(line, struck=True) for line in self._lines[start:]
        ]
