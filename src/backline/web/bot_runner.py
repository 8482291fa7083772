"""Playing a room's bots at a pace that people can follow."""

import asyncio
import contextlib
import logging
from typing import TYPE_CHECKING

from backline.engine.asks import Command
from backline.engine.bots import Bots
from backline.engine.refusals import NotOffered
from backline.store.database import StoreError

if TYPE_CHECKING:
    from backline.web.room import Room

_log = logging.getLogger(__name__)
_SECONDS_BETWEEN_FAILED_SAVES = 3


class BotRunner:
    def __init__(self, room: "Room", pace: float) -> None:
        self._room = room
        self._pace = pace
        self._bots = Bots()
        self._hurry = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopped = False

    def wake(self) -> None:
        if not self._stopped and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def hurry(self) -> None:
        self._hurry.set()

    def stop(self) -> None:
        self._stopped = True
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while planned := self._quickest():
            seconds, command = planned
            await self._pause(seconds * self._pace)
            # People may have moved meanwhile, so the bot thinks again.
            fresh = self._bots.command(self._room.table.position, command.seat) if seconds else command
            if fresh and self._may_move() and self._seconds(fresh) <= seconds:
                await self._submit(fresh)

    def _may_move(self) -> bool:
        """Bots don't play to an empty or paused room, or over a reveal."""
        return bool(self._room.viewers) and not (self._room.paused or self._room.reveal.playing)

    def _quickest(self) -> tuple[float, Command] | None:
        position = self._room.table.position
        seats = position.roster.holders if self._may_move() else ()
        commands = (command for seat in seats if (command := self._bots.command(position, seat)))
        return min(((self._seconds(each), each) for each in commands), key=lambda pair: pair[0], default=None)

    def _seconds(self, command: Command) -> float:
        return self._room.screens.bot_pause(self._room.table.position.ask(command))

    async def _pause(self, seconds: float) -> None:
        self._hurry.clear()
        if seconds:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), seconds)

    async def _submit(self, command: Command) -> None:
        try:
            await self._room.submit_for_bot(command)
        except NotOffered:
            pass  # A person got in first.
        except StoreError as fault:
            _log.error("A bot's move at table %s was not saved. %s", self._room.code, fault)
            await asyncio.sleep(_SECONDS_BETWEEN_FAILED_SAVES)
