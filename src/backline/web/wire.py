"""uvicorn's WebSocket, with a way to write to it that needs no task.

Through ASGI each message wakes a task and passes four coroutines, which together cost more than most
commands do.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from starlette.types import Scope
from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

_encode = msgspec.json.Encoder().encode


class _Inbox(list[ASGIReceiveEvent]):
    """All that uvicorn uses of a queue, with one reader, in a fortieth of the memory."""

    __slots__ = ("_arrival", "_loop")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._arrival: asyncio.Future[None] | None = None

    def put_nowait(self, message: ASGIReceiveEvent) -> None:
        self.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def empty(self) -> bool:
        return not self

    async def get(self) -> ASGIReceiveEvent:
        if not self:
            self._arrival = self._loop.create_future()
            await self._arrival
        return self.pop(0)


class Wire(WebSocketsSansIOProtocol):
    when_drained: Callable[[], None] | None = None
    """Called when a reader that had fallen behind has caught up."""
    backed_up = False
    _fault: Exception | None = None
    _conversation: Callable[[], Awaitable[None]] | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.queue = _Inbox(self.loop)  # type: ignore[assignment]

    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["state"]["wire"]
        return wire

    def put(self, message: object) -> None:
        """As JSON, at the next `flush`. If the other end has gone, its reader will hear of that."""
        if self.conn.state is State.OPEN and not self.disconnected:
            text = _encode(message)
            self.conn.writes += (_header(len(text)), text)

    def flush(self) -> None:
        if (frames := self.conn.data_to_send()) and not self.transport.is_closing():
            self.transport.write(b"".join(frames))

    def interrupt(self, fault: Exception) -> None:
        """Whoever reads the socket gets this in place of its next message."""
        self._fault = self._fault or fault
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1011})

    async def receive(self) -> ASGIReceiveEvent:
        """Nothing is taken from one who isn't reading the answers."""
        if self.backed_up:
            await self.writable.wait()
        message = await super().receive()
        if fault := self._fault:
            self._fault = None
            raise fault
        return message

    def pause_writing(self) -> None:
        super().pause_writing()
        self.backed_up = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.backed_up = False
        if self.when_drained:
            self.when_drained()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every message, at two system calls each. Here one may wait."""
        if self.read_paused or not self.queue.empty():
            return super().send_receive_event_to_app()
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False
        return None

    def carry_on(self, conversation: Callable[[], Awaitable[None]]) -> None:
        """This runs once the endpoint has returned, and the socket stays open for it.

        Each of the server's layers would otherwise stay in memory meanwhile, and be passed by every message.
        """
        self._conversation = conversation

    async def close(self, code: int) -> None:
        self.flush()
        with contextlib.suppress(OSError, RuntimeError):  # Either means that it has gone already.
            await self.send({"type": "websocket.close", "code": code, "reason": ""})

    async def run_asgi(self) -> None:
        app, self.scope["state"]["wire"] = self.app, self

        async def app_then_conversation(scope: Any, receive: Any, send: Any) -> None:
            try:
                await app(scope, receive, send)
            finally:
                del scope["state"]["wire"]  # Or the two would wait for the collector.
            if conversation := self._conversation:
                self._conversation = None
                scope.clear()
                self.request.headers.clear()
                self.response.headers.clear()
                await conversation()

        self.app = app_then_conversation
        try:
            await super().run_asgi()
        finally:
            self.app = app


def _header(length: int) -> bytes:
    """Of a server's whole, uncompressed text frame (RFC 6455, 5.2). The library's way is slow."""
    if length < 126:
        return bytes((0x81, length))
    return b"\x81\x7e" + length.to_bytes(2) if length < 2**16 else b"\x81\x7f" + length.to_bytes(8)
