"""The log in words. Only the latest lines are kept at hand, and the rest are packed away."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from backline.engine.asks import Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Undone
from backline.engine.table_story import narrate
from backline.engine.talk import Said
from backline.engine.told import Tone

if TYPE_CHECKING:
    from backline.engine.game import Game
    from backline.engine.position import Position

_LINES_A_PAGE = 32
_FEWEST_AT_HAND = 48
_MOST_WHISPERS = 20
_PUBLIC_LINES_A_WHISPER_LASTS = 300


class StoryLine(Struct, frozen=True, gc=False):
    number: int
    """How many events came before its own. It counts secret ones, so it stays on the server."""
    seq: int
    """Its entry."""
    event: Event
    text: str
    tone: Tone
    struck: bool = False
    """It was undone."""


class _Page(Struct, frozen=True, gc=False):
    first_number: int
    last_seq: int
    packed: bytes
    public_lines: int
    private_lines: Mapping[Seat, int]
    """With these counts, a seat's nth line is found without unpacking the pages before it."""


class _Whisper(Struct, frozen=True, gc=False):
    line: StoryLine
    public_lines_before: int


class Bookmark(Struct, frozen=True, gc=False):
    """All that a story knows, from which it can go on."""

    position: "Position[Any, Any]"
    events_read: int = 0
    public_lines: int = 0
    pages: tuple[_Page, ...] = ()
    lines: tuple[StoryLine, ...] = ()
    whispers: Mapping[Seat, tuple[_Whisper, ...]] = {}


class Telling:
    """What one seat knew at one moment, undone lines included. The story may go on while it is read."""

    def __init__(self, at: Bookmark, seat: Seat, before: int) -> None:
        self._game, self._seat = at.position.game, seat
        self._pages = [page for page in at.pages if page.first_number < before]
        # The moment may fall within the last of them.
        latest = [*(_unpack(self._game, self._pages.pop()) if self._pages else ()), *at.lines]
        self._latest = [line for line in latest if line.number < before and line.event.seen_by(seat)]

    def __len__(self) -> int:
        return sum(map(self._lines_in, self._pages)) + len(self._latest)

    def __iter__(self) -> Iterator[StoryLine]:
        return self._after(0)

    def lines(self, start: int, count: int) -> list[StoryLine]:
        return list(islice(self._after(start), count))

    def _after(self, skip: int) -> Iterator[StoryLine]:
        for page in self._pages:
            if skip < (count := self._lines_in(page)):
                yield from [line for line in _unpack(self._game, page) if line.event.seen_by(self._seat)][
                    skip:
                ]
            skip = max(0, skip - count)
        yield from self._latest[skip:]

    def _lines_in(self, page: _Page) -> int:
        return page.public_lines + page.private_lines.get(self._seat, 0)


class Story:
    """Follows a log, and tells each seat the part that it may know."""

    def __init__(self, game: "Game[Any, Any]", log: Iterable[Entry] = (), at: Bookmark | None = None) -> None:
        """With a bookmark, `log` is what follows it."""
        at = at or Bookmark(game.opening())
        self.position = at.position
        self.events_read = at.events_read
        self._public_lines = at.public_lines
        self._pages = list(at.pages)
        self._lines = list(at.lines)
        self._whispers = dict(at.whispers)
        self._recents: dict[Seat, list[StoryLine]] = {}
        self._any_struck = False
        for entry in log:
            self.read(entry)

    def bookmark(self) -> Bookmark:
        pages, lines = tuple(self._pages), tuple(self._lines)
        return Bookmark(self.position, self.events_read, self._public_lines, pages, lines, {**self._whispers})

    def read(
        self, entry: Entry, reached: "Position[Any, Any] | None" = None, states: Sequence[Any] = ()
    ) -> None:
        """Given the position that the entry has `reached`, and the `states` on the way, it shares those."""
        position = self.position
        game, state = position.game, position.state
        for at, event in enumerate(entry.events):
            if isinstance(event, TableEvent):
                if isinstance(event, Undone):
                    self._strike(event.since)
                position = replace(position, state=state).after((event,))
                state, told = position.state, narrate(position, event)
            else:
                state = states[at] if states else game.rules.fold(state, event)
                told = game.narrate(state, event)
            if told:
                self._add(StoryLine(self.events_read, entry.seq, event, told.text, told.tone))
            self.events_read += 1
        self.position = reached or replace(
            position, state=state, past=position.past.noting(entry, self.position.state)
        )
        while len(self._lines) >= _FEWEST_AT_HAND + _LINES_A_PAGE:
            self._pack()

    def latest_first(self, seat: Seat, before: int | None = None) -> Iterator[StoryLine]:
        """What the seat may know of the first `before` events, or of all."""
        end = self.events_read if before is None else before
        for lines in self._pages_latest_first(end):
            yield from (line for line in reversed(lines) if line.number < end and line.event.seen_by(seat))

    def tail(
        self, seat: Seat, count: int | None = None, before: int | None = None, *, struck: bool = False
    ) -> list[StoryLine]:
        """The last lines, oldest first. Those that were undone are left out unless asked for."""
        if before is None and count is not None:
            recent = self._recent(seat)
            if not struck and self._any_struck:
                recent = [line for line in recent if not line.struck]
            if len(recent) >= count or not self._pages:
                return recent[max(0, len(recent) - count) :]
        lines = (line for line in self.latest_first(seat, before) if struck or not line.struck)
        return list(islice(lines, count))[::-1]

    def since(self, start: int, seat: Seat) -> list[StoryLine]:
        """What the seat may know after the first `start` events, oldest first."""
        found = []
        for line in reversed(self._lines):
            if line.number < start:
                break
            if (audience := line.event.audience) is None or seat in audience:
                found.append(line)
        else:
            found = list(takewhile(lambda line: line.number >= start, self.latest_first(seat)))
        return found[::-1]

    def telling(self, seat: Seat, before: int | None = None) -> Telling:
        """What the seat may know of the first `before` events, or of all, to be read from any line on."""
        return Telling(self.bookmark(), seat, self.events_read if before is None else before)

    def whispers(self, seat: Seat, before: int | None = None) -> list[StoryLine]:
        """The recent ones to and from this seat, oldest first."""
        if seat not in self._whispers:
            return []
        stale = self._public_lines - _PUBLIC_LINES_A_WHISPER_LASTS
        recent = (each.line for each in self._whispers[seat] if each.public_lines_before > stale)
        return [line for line in recent if before is None or line.number < before]

    def _recent(self, seat: Seat) -> list[StoryLine]:
        """Those of the lines at hand that the seat may know."""
        if (lines := self._recents.get(seat)) is None:
            lines = self._recents[seat] = [line for line in self._lines if line.event.seen_by(seat)]
            self._any_struck = any(line.struck for line in self._lines)
        return lines

    def _add(self, line: StoryLine) -> None:
        self._lines.append(line)
        for seat, lines in self._recents.items():
            if line.event.audience is None or seat in line.event.audience:
                lines.append(line)
        if line.event.audience is None:
            self._public_lines += 1
        elif isinstance(line.event, Said):
            for seat in line.event.audience:
                earlier = self._whispers.get(seat, ())[1 - _MOST_WHISPERS :]
                self._whispers[seat] = (*earlier, _Whisper(line, self._public_lines))

    def _strike(self, since: int) -> None:
        self._recents.clear()
        while self._pages and self._pages[-1].last_seq >= since:
            self._lines[:0] = _unpack(self.position.game, self._pages.pop())
        self._lines = [
            line if line.seq < since or line.event.lasting else replace(line, struck=True)
            for line in self._lines
        ]

    def _pages_latest_first(self, before: int) -> Iterator[list[StoryLine]]:
        pages = reversed(self._pages)
        yield self._lines
        yield from (_unpack(self.position.game, page) for page in pages if page.first_number < before)

    def _pack(self) -> None:
        self._recents.clear()
        lines, self._lines = self._lines[:_LINES_A_PAGE], self._lines[_LINES_A_PAGE:]
        packed = zlib.compress(msgspec.json.encode([astuple(line) for line in lines]), 1)
        secrets = [line.event.audience for line in lines if line.event.audience is not None]
        private = dict(Counter(seat for audience in secrets for seat in set(audience)))
        self._pages.append(_Page(lines[0].number, lines[-1].seq, packed, len(lines) - len(secrets), private))


def _unpack(game: "Game[Any, Any]", page: _Page) -> list[StoryLine]:
    return [StoryLine(*row) for row in _page_decoder(game).decode(zlib.decompress(page.packed))]


@cache
def _page_decoder(game: "Game[Any, Any]") -> msgspec.json.Decoder[Any]:
    row: Any = tuple.__class_getitem__((int, int, game.codec.any_event, str, str, bool))
    return msgspec.json.Decoder(list[row])
