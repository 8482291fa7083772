"""The WebSocket on which a program follows one seat, and sends commands."""

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket

from backline.engine.seating import Seating
from backline.web.api import reading, seats
from backline.web.api.messages import Changed, Command, Opened, Played, Refused
from backline.web.api.refusals import FAULTS, refusal_of
from backline.web.courier import Follower
from backline.web.devices import device_of
from backline.web.limits import address_of
from backline.web.live import has_room
from backline.web.room import Room, Viewer
from backline.web.venue import room_of, venue_of
from backline.web.wire import Wire

PATH = "/tables/{code}/live"
OPENING_LINES = 20
_FIRST_PRIVATE_CLOSE_CODE = 4000


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    wire = Wire.of(socket.scope)
    try:
        reading.require_token(socket)
        room = await room_of(socket)
        if not has_room(room, device_of(socket), venue_of(socket).limits):
            raise HTTPException(429, "Too many pages and sockets are open at this table.")
        wire.carry_on(_Link(wire, room, socket).listen)
    except FAULTS as fault:
        await _turn_away(wire, fault)


async def _turn_away(wire: Wire, fault: Exception) -> None:
    status, refused = refusal_of(fault)
    wire.put(refused)
    await wire.close(_FIRST_PRIVATE_CLOSE_CODE + status)


class _Link(Follower):
    def __init__(self, wire: Wire, room: Room, socket: WebSocket) -> None:
        viewer = Viewer(device_of(socket), seat=socket.query_params.get("seat"), audible=False)
        super().__init__(wire, room, viewer)
        self._venue, self._address = venue_of(socket), address_of(socket)
        self._outcomes: list[Played | Refused] = []
        self._seating: Seating | None = None
        self._look()

    async def listen(self) -> None:
        lines = self.room.story.tail(self._glimpse.seat, OPENING_LINES, struck=True)
        self.wire.put(Opened(self._glimpse.whole(), seats.told(lines)))
        del lines
        try:
            with self._venue.courier.serving(self):
                while (frame := await self.wire.receive())["type"] == "websocket.receive":
                    self._outcomes.append(await self._play(frame.get("text") or frame.get("bytes") or ""))
                    self._venue.courier.call_on(self)
        except FAULTS as fault:
            self._put_outcomes()
            await _turn_away(self.wire, fault)

    def catch_up(self) -> None:
        """The outcome of a command follows the change, so that a program never acts on a stale sight."""
        if self.room.closed:
            raise HTTPException(404, "This table has been deleted.")
        if changed := self._news():
            self.wire.put(changed)
        if self._outcomes:
            self._put_outcomes()

    def _put_outcomes(self) -> None:
        for outcome in self._outcomes:
            self.wire.put(outcome)
        self._outcomes.clear()

    async def _play(self, sent: str | bytes) -> Played | Refused:
        parsed = None
        try:
            parsed = reading.parse(sent)
            self._venue.throttles.taps.spend(self.viewer.device)
            self._venue.throttles.taps_from_an_address.spend(self._address)
            return await seats.play(self.room, self.viewer.device, reading.convert(parsed, Command))
        except FAULTS as fault:
            _, refused = refusal_of(fault)
            if isinstance(parsed, dict) and isinstance(parsed.get("id"), str):
                refused.id = parsed["id"]
            return refused

    def _news(self) -> Changed | None:
        """Nothing if this seat knows of nothing new: even an empty message would tell of a secret."""
        room, shown, start = self.room, self._glimpse, self._events_read
        if room.table.position is self._position and room.paused == self._paused:
            return None
        self._look()
        patch, lines = self._glimpse.since(shown), room.story.since(start, self._glimpse.seat)
        return Changed(patch, seats.told(lines) if lines else []) if patch or lines else None

    def _look(self) -> None:
        room, device = self.room, self.viewer.device
        if (seating := room.table.position.seating) is not self._seating:
            self._seat, self._seating = seats.seat_for(room, device, self.viewer.seat), seating
        self._glimpse = seats.Glimpse(room, device, self._seat)
        self._position, self._paused = room.table.position, room.paused
        self._events_read = room.story.events_read
