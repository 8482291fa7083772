"""The log in words."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.seats import HostAdded, SeatHandedOver, SeatRemoved, SeatTaken
from backline.engine.talk import Said

if TYPE_CHECKING:
    from backline.engine.game import Game
    from backline.engine.position import Position

Tone = Literal["heading", "voice", "plain", "good", "bad", "loud", "aside", "secret"]


class Told(Struct, frozen=True):
    text: str
    tone: Tone = "plain"


class StoryLine(Struct, frozen=True):
    number: int
    """How many events came before its own. It counts secret ones, so it stays on the server."""
    event: Event
    text: str
    tone: Tone


class Story:
    """Follows a log, and tells each seat the part that it may know."""

    def __init__(self, game: "Game[Any, Any]", log: Iterable[Entry] = ()) -> None:
        self._position = game.opening()
        self._lines: list[StoryLine] = []
        self.events_read = 0
        for entry in log:
            self.read(entry)

    def read(self, entry: Entry) -> None:
        for event in entry.events:
            self._position = self._position.after((event,))
            if told := _narrate(self._position, event):
                self._lines.append(StoryLine(self.events_read, event, told.text, told.tone))
            self.events_read += 1

    def latest_first(self, seat: Seat, before: int | None = None) -> Iterator[StoryLine]:
        """What the seat may know of the first `before` events, or of all."""
        end = len(self._lines) if before is None else bisect_left(self._lines, before, key=lambda x: x.number)
        return (line for at in reversed(range(end)) if (line := self._lines[at]).event.seen_by(seat))

    def tail(self, seat: Seat, count: int | None = None, before: int | None = None) -> list[StoryLine]:
        return list(islice(self.latest_first(seat, before), count))[::-1]


def _narrate(position: "Position[Any, Any]", event: Event) -> Told | None:
    match event:
        case Said() if event.whispered_to:
            return Told(f"{event.speaker} whispers to {event.whispered_to}: {event.text}", "secret")
        case Said():
            return Told(event.text) if event.narration else Told(f"{event.speaker}: {event.text}", "voice")
        case SeatTaken():
            return Told(f"{_who(event)} joins.", "aside")
        case SeatHandedOver():
            return Told(
                f"{_who(event)} takes over {position.part(event.seat).title} from {event.was}.", "aside"
            )
        case SeatRemoved():
            return Told(f"{event.was} leaves.", "aside")
        case HostAdded():
            return Told(f"{event.name} can now host.", "aside") if event.name else None
    return None if isinstance(event, TableEvent) else position.game.narrate(position.state, event)


def _who(event: SeatTaken | SeatHandedOver) -> str:
    return "A bot" if event.holder.bot else event.holder.name
