"""The WebSocket on which a page is sent its latest view."""

import asyncio
import contextlib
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
            pushing = tasks.create_task(_push(socket, room, viewer))
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            pushing.cancel()
    finally:
        room.leave(viewer)


def has_room(room: Room, device: str, limits: Limits) -> bool:
    if sum(viewer.device == device for viewer in room.viewers) >= limits.pages_of_a_device:
        return False
    return len(room.viewers) < limits.watchers or room.table.position.roster.knows(device)


class _Page:
    """What one page has been sent."""

    def __init__(self, room: Room, viewer: Viewer) -> None:
        self._room, self._viewer = room, viewer
        self._canvas = Canvas(partial(live_html, room.screens))
        self._told = room.story.events_read

    def changes(self) -> dict[str, object]:
        message: dict[str, object] = {}
        sight = Sight(self._room, self._viewer)
        if fragments := self._canvas.update(sight):
            message["fragments"] = fragments
        if news := [line for line in sight.story(_LINES_READ_OUT) if line.number >= self._told]:
            message["news"], self._told = [line.text for line in news], news[-1].number + 1
        if self._viewer.cheers:
            message["cheers"] = list(self._viewer.cheers)
            self._viewer.cheers.clear()
        return message


async def _push(socket: WebSocket, room: Room, viewer: Viewer) -> None:
    """Each page draws the latest view in its own time, so a slow one holds nobody up.

    With no news it is sent only its heartbeat, on time: an early one would tell of a secret move.
    """
    page, clock = _Page(room, viewer), asyncio.get_running_loop().time
    heartbeat = clock() + HEARTBEAT_SECONDS
    while True:
        woken = await _wait(viewer.stale, until=heartbeat)
        if room.closed:
            await socket.close(NO_SUCH_TABLE)
            return
        message = page.changes() if woken else {}
        if message or not woken or clock() >= heartbeat:
            try:
                await socket.send_text(msgspec.json.encode(message).decode())
            except (WebSocketDisconnect, RuntimeError):
                return
            heartbeat = clock() + HEARTBEAT_SECONDS
        message.clear()


async def _wait(stale: asyncio.Event, until: float) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout_at(until):
            await stale.wait()
    woken = stale.is_set()
    stale.clear()
    return woken
