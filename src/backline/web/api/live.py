"""The WebSocket on which a program follows one seat, and sends commands."""

import asyncio
import contextlib

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from backline.web.api import reading, seats
from backline.web.api.messages import Changed, Command, Opened, Played, Refused
from backline.web.api.refusals import FAULTS, refusal_of
from backline.web.devices import device_of
from backline.web.limits import address_of
from backline.web.live import has_room
from backline.web.room import Room, Viewer
from backline.web.venue import room_of, venue_of

PATH = "/tables/{code}/live"
OPENING_LINES = 20
_FIRST_PRIVATE_CLOSE_CODE = 4000


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            reading.require_token(socket)
            room = await room_of(socket)
            if not has_room(room, device_of(socket), venue_of(socket).limits):
                raise HTTPException(429, "Too many pages and sockets are open at this table.")
            await _Link(socket, room).run()
        except FAULTS as fault:
            status, refused = refusal_of(fault)
            await _send(socket, refused)
            await socket.close(_FIRST_PRIVATE_CLOSE_CODE + status)


class _Link:
    def __init__(self, socket: WebSocket, room: Room) -> None:
        self._socket, self._room = socket, room
        self._viewer = Viewer(device_of(socket), seat=socket.query_params.get("seat"), audible=False)
        self._in_order = asyncio.Lock()
        self._venue, self._address = venue_of(socket), address_of(socket)
        self._look()

    async def run(self) -> None:
        self._room.enter(self._viewer)
        try:
            lines = self._room.story.tail(self._glimpse.seat, OPENING_LINES, struck=True)
            await _send(self._socket, Opened(self._glimpse.whole(), seats.told(lines)))
            async with asyncio.TaskGroup() as tasks:
                pushing = tasks.create_task(self._push())
                await self._listen()
                pushing.cancel()
        except ExceptionGroup as faults:
            raise faults.exceptions[0] from None
        finally:
            self._room.leave(self._viewer)

    async def _push(self) -> None:
        """A slow program gets one patch for several commands, and holds nobody up."""
        while await self._viewer.stale.wait():
            self._viewer.stale.clear()
            if self._room.closed:
                raise HTTPException(404, "This table has been deleted.")
            await self._catch_up()

    async def _listen(self) -> None:
        while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
            outcome = await self._play(frame.get("text") or frame.get("bytes") or "")
            await self._catch_up(then=outcome)

    async def _play(self, sent: str | bytes) -> Played | Refused:
        parsed = None
        try:
            parsed = reading.parse(sent)
            self._venue.throttles.taps.spend(self._viewer.device)
            self._venue.throttles.taps_from_an_address.spend(self._address)
            return await seats.play(self._room, self._viewer.device, reading.convert(parsed, Command))
        except FAULTS as fault:
            _, refused = refusal_of(fault)
            if isinstance(parsed, dict) and isinstance(parsed.get("id"), str):
                refused.id = parsed["id"]
            return refused

    async def _catch_up(self, then: Played | Refused | None = None) -> None:
        """The outcome of a command follows the change, so that a program never acts on a stale sight."""
        async with self._in_order:
            try:
                if changed := self._news():
                    await _send(self._socket, changed)
            finally:
                if then:
                    await _send(self._socket, then)

    def _news(self) -> Changed | None:
        """Nothing if this seat knows of nothing new: even an empty message would tell of a secret."""
        room, shown, start = self._room, self._glimpse, self._events_read
        if room.table.position is self._position and room.paused == self._paused:
            return None
        self._look()
        patch, lines = self._glimpse.since(shown), room.story.since(start, self._glimpse.seat)
        return Changed(patch, seats.told(lines)) if patch or lines else None

    def _look(self) -> None:
        room, device = self._room, self._viewer.device
        self._glimpse = seats.Glimpse(room, device, seats.seat_for(room, device, self._viewer.seat))
        self._position, self._paused = room.table.position, room.paused
        self._events_read = room.story.events_read


async def _send(socket: WebSocket, message: Struct) -> None:
    text = msgspec.json.encode(message).decode()
    try:
        await socket.send_text(text)
    except RuntimeError:
        raise WebSocketDisconnect from None  # It is how uvicorn says that the other end has gone.
