"""Playing a room's bots at a pace that people can follow."""

import asyncio
import contextlib
import logging
from typing import TYPE_CHECKING

from backline.engine.asks import Command, Seat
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
        position = self._room.table.position
        resting = not self._stopped and (self._task is None or self._task.done())
        if resting and position.seating.has_bots:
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
            take = self._room.playback.take
            await self._pause(seconds * self._pace)
            # People may have moved meanwhile, so the bot thinks again.
            fresh = self._plan(command.seat) if seconds else planned
            if fresh and fresh[0] <= seconds and take is self._room.playback.take:
                await self._submit(fresh[1])

    def _quickest(self) -> tuple[float, Command] | None:
        plans = (plan for seat in self._room.table.position.roster.holders if (plan := self._plan(seat)))
        return min(plans, key=lambda plan: plan[0], default=None)

    def _plan(self, seat: Seat) -> tuple[float, Command] | None:
        """A bot's next move and its pause. Bots don't play to an empty or paused room, or over a reveal."""
        room = self._room
        if not room.viewers or room.paused or room.reveal.holding:
            return None
        if (command := self._bots.command(room.table.position, seat)) is None:
            return None
        seconds = room.screens.bot_pause(room.table.position.ask(command))
        if seconds and (act := room.playback.act) and act.seat == seat:
            seconds = act.seconds
        return None if seconds and room.reveal.playing else (seconds, command)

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
