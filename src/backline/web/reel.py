"""The steps of a replay, and bookmarks from which to reach any of them without folding the whole log."""

import asyncio
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from backline.engine.asks import CROWD
from backline.engine.game import Game
from backline.engine.log import Entry
from backline.engine.packed_log import PackedLog
from backline.engine.story import Bookmark, Story
from backline.engine.table import Table
from backline.web.screens import screens_of

_ENTRIES_A_BOOKMARK = 128
_ENTRIES_A_TURN = 32


class Still(Struct, frozen=True, gc=False):
    """One step: a beat of an entry's reveal, or else the table once the entry is over."""

    seq: int
    beat: int | None
    told_from: int
    """How many events the steps before it have shown."""


class Reel:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.stills: list[Still] = []
        self.lobby_stills = 0
        self._beats = screens_of(game).beats
        self._story, self._log = Story(game), PackedLog(game.codec)
        self._bookmarks: list[tuple[Bookmark, PackedLog]] = []

    async def catch_up(self, table: Table[Any, Any]) -> None:
        """A few entries at a time, so that other tables play on. Callers at the same time share the work."""
        while entries := table.log[len(self._log) : len(self._log) + _ENTRIES_A_TURN]:
            for entry in entries:
                self._read(entry)
            await asyncio.sleep(0)

    def before(self, seq: int, table: Table[Any, Any]) -> tuple[Table[Any, Any], Story]:
        """A copy of the table as it was before this entry, and its story."""
        bookmark, start = self._bookmarks[(seq - 1) // _ENTRIES_A_BOOKMARK]
        story, log = Story(table.game, at=bookmark), start.copy()
        for entry in self._log[len(log) : seq - 1]:
            story.read(entry)
            log.append(entry)
        return Table.resumed(story.position, table.dice, log, ()), story

    def _read(self, entry: Entry) -> None:
        if len(self._log) % _ENTRIES_A_BOOKMARK == 0:
            self._bookmarks.append((self._story.bookmark(), self._log.copy()))
        start = self._story.events_read
        self._story.read(entry)
        self._log.append(entry)
        # Only entries that the crowd was told of, so that counting steps reveals nothing.
        if (last := next(self._story.latest_first(CROWD), None)) and last.seq == entry.seq:
            self.stills += self._stills_of(entry, start)
        if self._story.position.progress.phase == "lobby":
            self.lobby_stills = len(self.stills)

    def _stills_of(self, entry: Entry, start: int) -> Iterator[Still]:
        shown = 0
        for number, beat in enumerate(self._beats(entry.events)):
            yield Still(entry.seq, number, start + shown)
            shown = beat.end
        if any(event.seen_by(CROWD) for event in entry.events[shown:]):
            yield Still(entry.seq, None, start + shown)
