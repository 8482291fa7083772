"""Which tables are in memory: each is opened when it is asked for, and put away when it falls idle."""

import asyncio
import time
from typing import Any

from backline.engine.dice import Dice
from backline.engine.story import Story
from backline.engine.table import Table
from backline.store.keeper import Keeper
from backline.store.opening import Opened
from backline.store.scribe import Scribe
from backline.store.store import Store
from backline.web.room import Room

IDLE_SECONDS = 60.0


class Rooms:
    def __init__(self, store: Store, dice: Dice, url: str, pace: float) -> None:
        self.open: dict[str, Room] = {}
        self._store, self._dice, self._url, self._pace = store, dice, url, pace
        self._scribe = Scribe(store)
        self._opening: dict[str, asyncio.Task[Room | None]] = {}
        self._sweeping: asyncio.Task[None] | None = None

    async def find(self, code: str) -> Room | None:
        if (room := self.open.get(code)) and not room.closed:
            room.last_used = time.monotonic()
            return room
        # After a restart every phone asks at once, and one reading serves them all.
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._opening[code])

    async def add(self, table: Table[Any, Any], story: Story | None = None) -> Room:
        """Save a new table, and open it."""

        story = story or Story(table.game, table.log)
        code = await asyncio.to_thread(self._store.create, table.log, table.position)
        table.pack()
        await self._put_away(code)  # The command line may have deleted a table that had this code.
        return self._admit(code, Opened(table, story, 0))

    async def delete(self, code: str) -> None:
        await asyncio.to_thread(self._store.delete, code)
        if opening := self._opening.get(code):
            await asyncio.wait([opening])
        await self._put_away(code)

    async def close(self) -> None:
        if self._sweeping:
            self._sweeping.cancel()
        for code in list(self.open):
            await self._put_away(code)
        await self._scribe.close()

    async def _load(self, code: str) -> Room | None:
        try:
            opened = await asyncio.to_thread(self._store.load, code, self._dice)
        finally:
            del self._opening[code]
        if (room := self.open.get(code)) and not room.closed:
            return room  # It was being created meanwhile.
        return self._admit(code, opened) if opened else None

    def _admit(self, code: str, opened: Opened) -> Room:
        keeper = Keeper(code, self._scribe, opened.snapshot_at)
        room = Room(code, opened.table, keeper, f"{self._url}/t/{code}", self._pace, opened.story)
        self.open[code] = room
        keeper.snapshot_if_due(room.table, room.story)
        if self._sweeping is None or self._sweeping.done():
            self._sweeping = asyncio.create_task(self._sweep())
        return room

    async def _put_away(self, code: str) -> None:
        if room := self.open.pop(code, None):
            await room.close()

    async def _sweep(self) -> None:
        while self.open:
            await asyncio.sleep(IDLE_SECONDS / 4)
            for code in list(self.open):
                if code in self.open and self.open[code].idle_seconds > IDLE_SECONDS:
                    await self._put_away(code)
