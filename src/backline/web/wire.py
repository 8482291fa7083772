"""uvicorn's WebSocket, with a way to write to it that needs no task.

Through ASGI each message wakes a task and passes four coroutines, which together cost more than most
commands do.
"""

from collections.abc import Callable

import msgspec
from starlette.types import Scope
from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

_encode = msgspec.json.Encoder().encode


class Wire(WebSocketsSansIOProtocol):
    when_drained: Callable[[], None] | None = None
    """Called when a reader that had fallen behind has caught up."""
    backed_up = False
    _fault: Exception | None = None

    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["state"]["wire"]
        return wire

    def put(self, message: object) -> None:
        """As JSON, at the next `flush`. If the other end has gone, its reader will hear of that."""
        if self.conn.state is State.OPEN and not self.disconnected:
            self.conn.send_text(_encode(message))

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

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a fifth of what an open socket holds."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()

    async def run_asgi(self) -> None:
        self.scope["state"]["wire"] = self
        try:
            await super().run_asgi()
        finally:
            del self.scope["state"]["wire"]  # Or the two would wait for the collector.
