"""The server's rooms, and who owns it."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from random import SystemRandom
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from backline.engine.asks import CROWD, Command
from backline.engine.dice import Dice, LiveDice
from backline.engine.game import Game
from backline.engine.seats import HostAdded
from backline.engine.table import Table
from backline.lab.forecaster import Forecaster
from backline.store.database import StoreError
from backline.store.exports import read_export
from backline.store.store import SavedTable, Store
from backline.web.courier import Courier
from backline.web.devices import device_of
from backline.web.limits import Limits, Throttles, address_of
from backline.web.room import Room
from backline.web.rooms import Rooms

_log = logging.getLogger(__name__)


class Venue:
    def __init__(
        self,
        store: Store,
        url: str,
        *,
        is_open: bool = False,
        limits: Limits | None = None,
        pace: float = 1,
        dice: Dice | None = None,
    ) -> None:
        """`pace` stretches reveals and bots' pauses; at 0 there are none."""
        self.url = url
        self.is_open = is_open
        self.limits = limits or Limits()
        self.throttles = Throttles(self.limits)
        self.owner_key = secrets.token_urlsafe(16)
        self.owners = store.owners()
        self.songbook = store.songbook
        self.forecaster = Forecaster()
        self.courier = Courier()
        self._store = store
        self._dice = dice or LiveDice()
        self.rooms = Rooms(store, self._dice, url, pace)

    def may_manage(self, device: str) -> bool:
        """Whether it may start tables and change the whole songbook."""
        return self.is_open or device in self.owners

    async def room(self, code: str) -> Room:
        code = code.strip().upper()
        if (room := await self.rooms.find(code)) is None:
            raise HTTPException(
                404,
                f"No table has the code “{code[:16]}”. Check the letters, or ask the host if it was deleted.",
            )
        return room

    async def new_room(
        self,
        game: Game[Any, Any],
        host: str,
        *,
        play_now_as: str | None = None,
        prepare: Callable[[Table[Any, Any]], None] = lambda _table: None,
    ) -> Room:
        table = Table(game, self._dice)
        table.commit(table.propose_fact(HostAdded(host)))
        if play_now_as:
            table.play(Command(CROWD, "join", {"name": play_now_as}, device=host))
            prepare(table)
            game.quick_start(table, SystemRandom())
        room = await self.rooms.add(table)
        _log.info("Table %s has started: %s.", room.code, game.title)
        room.playback.rewind()
        return room

    async def import_room(self, file: bytes, host: str) -> Room:
        table, story, _ = await asyncio.to_thread(read_export, file, self._dice)
        story.read(table.commit(table.propose_fact(HostAdded(host))), table.position)
        return await self.rooms.add(table, story)

    async def saved_table(self, code: str) -> SavedTable | None:
        return await asyncio.to_thread(self._store.saved_table, code.strip().upper())

    async def tables_of(self, device: str) -> list[SavedTable]:
        """Those that it hosts or plays at; all of them for an owner."""
        tables = await asyncio.to_thread(self._store.saved_tables)
        return [each for each in tables if device in self.owners | each.card.hosts | each.card.players]

    async def add_owner(self, device: str, key: str) -> None:
        if device in self.owners:
            return
        if not secrets.compare_digest(key.encode(), self.owner_key.encode()):
            raise HTTPException(403, "That host link is out of date. Use the one in Backline's terminal.")
        await asyncio.to_thread(self._store.add_owner, device)
        self.owners.add(device)
        _log.info("A browser has opened the host link.")

    async def check_health(self) -> None:
        await asyncio.to_thread(self._store.owners)

    async def close(self) -> None:
        self.forecaster.close()
        await self.rooms.close()
        self._store.close()


def venue_of(connection: HTTPConnection) -> Venue:
    venue: Venue = connection.app.state.venue
    return venue


async def room_of(connection: HTTPConnection, code: str | None = None) -> Room:
    """Once an address has guessed too often a right guess is refused too, or the refusal would tell."""
    venue, address, device = venue_of(connection), address_of(connection), device_of(connection)
    try:
        room = await venue.room(connection.path_params["code"] if code is None else code)
    except (HTTPException, StoreError):
        if device not in venue.owners:
            venue.throttles.wrong_codes.spend(address)
        raise
    if not (device in venue.owners or room.table.position.roster.knows(device)):
        venue.throttles.wrong_codes.check(address)
    room.memo.use()
    return room


def starter_of(connection: HTTPConnection) -> str:
    """The device, if it may start a table now."""
    venue, device = venue_of(connection), device_of(connection)
    if not venue.may_manage(device):
        raise HTTPException(
            403, "Only the host starts tables here. To host, open the link in Backline's terminal."
        )
    if device not in venue.owners:
        venue.throttles.new_tables.spend(address_of(connection))
    return device
