"""The WebSocket on which a page is sent its latest view."""

import asyncio
import contextlib
import time
from functools import partial

import msgspec
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from backline.store.database import StoreError
from backline.web.canvas import Canvas
from backline.web.limits import Limits
from backline.web.pages import viewer_of
from backline.web.rendering import live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of, venue_of

HEARTBEAT_SECONDS = 3
NO_SUCH_TABLE = 4404
TOO_MANY_PAGES = 4429
_LINES_READ_OUT = 8


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    try:
        room = await room_of(socket)
    except (HTTPException, StoreError):
        return await socket.close(NO_SUCH_TABLE)
    viewer = viewer_of(socket, on_stage="stage" in socket.query_params)
    if not has_room(room, viewer.device, venue_of(socket).limits):
        return await socket.close(TOO_MANY_PAGES)
    room.enter(viewer)
    try:
        async with asyncio.TaskGroup() as tasks:
            page = _Page(room, viewer)
            sending = [tasks.create_task(each(socket, page)) for each in (_push, _beat)]
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            for each in sending:
                each.cancel()
    finally:
        room.leave(viewer)


def has_room(room: Room, device: str, limits: Limits) -> bool:
    if sum(viewer.device == device for viewer in room.viewers) >= limits.pages_of_a_device:
        return False
    return len(room.viewers) < limits.watchers or room.table.position.roster.knows(device)


class _Page:
    """What one page has been sent."""

    def __init__(self, room: Room, viewer: Viewer) -> None:
        self.room, self.viewer = room, viewer
        self.sent_at = time.monotonic()
        self._canvas = Canvas(partial(live_html, room.screens))
        self._told = room.story.events_read

    def changes(self) -> dict[str, object]:
        message: dict[str, object] = {}
        sight = Sight(self.room, self.viewer)
        if fragments := self._canvas.update(sight):
            message["fragments"] = fragments
        if news := sight.story_since(self._told)[-_LINES_READ_OUT:]:
            message["news"], self._told = [line.text for line in news], news[-1].number + 1
        if self.viewer.cheers:
            message["cheers"], self.viewer.cheers = self.viewer.cheers, ()
        return message


async def _push(socket: WebSocket, page: _Page) -> None:
    """Each page draws the latest view in its own time, so a slow one holds nobody up."""
    while await page.viewer.stale.wait():
        page.viewer.stale.clear()
        if page.room.closed:
            return await socket.close(NO_SUCH_TABLE)
        await _send(socket, page, page.changes())
    return None


async def _beat(socket: WebSocket, page: _Page) -> None:
    """With no news a page is sent only its heartbeat, on time: an early one would tell of a secret move."""
    while True:
        if (wait := page.sent_at + HEARTBEAT_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        else:
            await _send(socket, page, {}, even_if_empty=True)


async def _send(socket: WebSocket, page: _Page, message: object, *, even_if_empty: bool = False) -> None:
    if message or even_if_empty:
        page.sent_at = time.monotonic()
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(msgspec.json.encode(message).decode())
