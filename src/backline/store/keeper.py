"""Keeping one open table saved: each entry, its listing, and a snapshot now and then."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from backline.engine.log import Entry
from backline.engine.packed_log import PackedLog
from backline.engine.story import Bookmark, Story
from backline.engine.table import Step, Table
from backline.store.cards import Card, card_of
from backline.store.scribe import Scribe
from backline.store.snapshots import freeze
from backline.store.store import Write

ENTRIES_A_SNAPSHOT = 200
_SECONDS_A_LISTING_MAY_LAG = 30
_log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, code: str, scribe: Scribe, snapshot_at: int = 0) -> None:
        self._code, self._scribe, self._store = code, scribe, scribe.store
        self._card: Card | None = None
        self._listed_at = 0.0
        self._snapshot_at = snapshot_at
        self._snapshotting: asyncio.Task[None] | None = None

    async def save(self, step: Step[Any, Any], then: Callable[[Step[Any, Any]], None]) -> None:
        """Once it is on the disk, `then` is called, even if whoever asked has been cancelled meanwhile."""
        card, now = card_of(step.position), time.monotonic()
        relist = card != self._card or now - self._listed_at > _SECONDS_A_LISTING_MAY_LAG
        self._card = None  # Should the write fail, there is no knowing which card is saved.
        write = Write.of(self._code, step.entry, step.position.game, card if relist else None)
        receipt = self._scribe.write(write)
        try:
            await receipt
        finally:
            if receipt.done() and not receipt.exception():
                self._card, self._listed_at = card, now if relist else self._listed_at
                then(replace(step, saved=write.body))

    async def missed(self, table: Table[Any, Any]) -> list[Entry] | None:
        """Saved entries that the table lacks, as when a commit's reply was lost; `None` if it was deleted."""
        saved = await asyncio.to_thread(self._store.entries_after, self._code, len(table.log) - 1)
        entries = [table.game.codec.decode(body) for body in saved]
        return entries[1:] if entries[:1] == table.log[-1:] else None

    def snapshot_if_due(self, table: Table[Any, Any], story: Story) -> None:
        log = table.log
        if len(log) - self._snapshot_at < ENTRIES_A_SNAPSHOT or not isinstance(log, PackedLog):
            return
        if self._snapshotting is None or self._snapshotting.done():
            self._snapshot_at = len(log)
            work = asyncio.to_thread(self._snapshot, story.bookmark(), len(log), log.checksum)
            self._snapshotting = asyncio.create_task(work)

    async def close(self) -> None:
        if self._snapshotting:
            await self._snapshotting

    def _snapshot(self, bookmark: Bookmark, seq: int, checksum: int) -> None:
        try:
            self._store.keep(self._code, freeze(bookmark, seq, checksum))
        except Exception as fault:
            _log.info("Table %s has no new snapshot, and will be slower to open. %s", self._code, fault)
