"""The WebSocket on which a page is sent its latest view."""

import asyncio
import contextlib

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from backline.store.database import StoreError
from backline.web.pages import viewer_of
from backline.web.rendering import live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of

HEARTBEAT_SECONDS = 3
NO_SUCH_TABLE = 4404


async def connect(socket: WebSocket) -> None:
    await socket.accept()
    try:
        room = await room_of(socket)
    except (HTTPException, StoreError):
        return await socket.close(NO_SUCH_TABLE)
    viewer = viewer_of(socket, on_stage="stage" in socket.query_params)
    room.enter(viewer)
    try:
        async with asyncio.TaskGroup() as tasks:
            pushing = tasks.create_task(_push(socket, room, viewer))
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            pushing.cancel()
    finally:
        room.leave(viewer)


async def _push(socket: WebSocket, room: Room, viewer: Viewer) -> None:
    """Each page draws the latest view in its own time, so a slow one holds nobody up."""
    shown = None
    while True:
        woken = await _wait(viewer.stale)
        message: dict[str, object] = {}
        if woken and (html := live_html(room.screens, Sight(room, viewer))) != shown:
            message["html"] = shown = html
        if viewer.cheers:
            message["cheers"] = list(viewer.cheers)
            viewer.cheers.clear()
        try:
            await socket.send_json(message)
        except (WebSocketDisconnect, RuntimeError):
            return


async def _wait(stale: asyncio.Event) -> bool:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await stale.wait()
    woken = stale.is_set()
    stale.clear()
    return woken
