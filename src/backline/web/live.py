"""The WebSocket on which a page is sent its latest view."""

import asyncio
import time
from functools import partial

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket

from backline.store.database import StoreError
from backline.web.canvas import Canvas
from backline.web.courier import Courier, Follower
from backline.web.limits import Limits
from backline.web.pages import viewer_of
from backline.web.rendering import live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of, venue_of
from backline.web.wire import Wire

HEARTBEAT_SECONDS = 3
NO_SUCH_TABLE = 4404
TOO_MANY_PAGES = 4429
_LINES_READ_OUT = 8


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    wire, venue = Wire.of(socket.scope), venue_of(socket)
    try:
        room = await room_of(socket)
    except (HTTPException, StoreError):
        return await wire.close(NO_SUCH_TABLE)
    viewer = viewer_of(socket, on_stage="stage" in socket.query_params)
    if not has_room(room, viewer.device, venue.limits):
        return await wire.close(TOO_MANY_PAGES)
    return wire.carry_on(partial(_Page(wire, room, viewer).listen, venue.courier))


def has_room(room: Room, device: str, limits: Limits) -> bool:
    if sum(viewer.device == device for viewer in room.viewers) >= limits.pages_of_a_device:
        return False
    return len(room.viewers) < limits.watchers or room.table.position.roster.knows(device)


class _Page(Follower):
    """What one page has been sent."""

    def __init__(self, wire: Wire, room: Room, viewer: Viewer) -> None:
        super().__init__(wire, room, viewer)
        self._canvas = Canvas(partial(live_html, room.screens))
        self._told = room.story.events_read
        self._sent_at = time.monotonic()

    async def listen(self, courier: Courier) -> None:
        self._beat()
        try:
            with courier.serving(self):
                while (await self.wire.receive())["type"] != "websocket.disconnect":
                    pass
        except HTTPException:
            await self.wire.close(NO_SUCH_TABLE)
        finally:
            self._heartbeat.cancel()

    def catch_up(self) -> None:
        if self.room.closed:
            raise HTTPException(404)
        message: dict[str, object] = {}
        sight = Sight(self.room, self.viewer)
        if fragments := self._canvas.update(sight):
            message["fragments"] = fragments
        if news := sight.story_since(self._told)[-_LINES_READ_OUT:]:
            message["news"], self._told = [line.text for line in news], news[-1].number + 1
        if self.viewer.cheers:
            message["cheers"], self.viewer.cheers = self.viewer.cheers, ()
        if message:
            self.wire.put(message)
            self._sent_at = time.monotonic()

    def _beat(self) -> None:
        """With no news a page is sent only this, on time: an early one would tell of a secret move."""
        if (now := time.monotonic()) >= self._sent_at + HEARTBEAT_SECONDS:
            self._sent_at = now
            if not self.wire.backed_up:
                self.wire.put({})
                self.wire.flush()
        wait = self._sent_at + HEARTBEAT_SECONDS - now
        self._heartbeat = asyncio.get_running_loop().call_later(wait, self._beat)
