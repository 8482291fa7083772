"""The four screens of one table, as programs or as pages."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from backline.engine.fields import Piece
from backline.engine.squares import Square
from backline.web.devices import COOKIE
from benchmarks.crowd.evenings import SCREENS, Evening, Tap, token


class Screens:
    def __init__(self, port: int, code: str, table: int, evening: Evening) -> None:
        self.port, self.code, self.table, self.evening = port, code, table, evening
        self.last_heard = 0.0
        """When the latest answer or update arrived, on any of them."""
        self.updates = self.bytes = 0
        self._sockets: list[ClientConnection] = []
        self._listening: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        for screen in range(SCREENS):
            path, headers = self._address(screen)
            url = f"ws://127.0.0.1:{self.port}{path}"
            socket = await connect(
                url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=None
            )
            await socket.recv()
            self._sockets.append(socket)
            self._listening.append(asyncio.create_task(self._listen(socket)))

    async def close(self) -> None:
        if any(task.done() for task in self._listening):
            raise RuntimeError(f"A socket to table {self.code} closed early.")
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await asyncio.gather(*self._listening)

    async def tap(self, number: int, tap: Tap) -> None:
        """Returns once the server says that it is saved."""
        raise NotImplementedError

    def _address(self, screen: int) -> tuple[str, dict[str, str]]:
        raise NotImplementedError

    def _is_an_update(self, message: bytes) -> bool:
        raise NotImplementedError

    def _lost(self) -> None:
        pass

    async def _listen(self, socket: ClientConnection) -> None:
        while True:
            try:
                message = await socket.recv(decode=False)
            except ConnectionClosed:
                return self._lost()
            if self._is_an_update(message):
                self.last_heard = time.perf_counter()
                self.updates += 1
                self.bytes += len(message)


class Programs(Screens):
    """Commands go up the JSON API's sockets."""

    _answer: asyncio.Future[bytes] | None = None

    async def tap(self, number: int, tap: Tap) -> None:
        self._answer = asyncio.get_running_loop().create_future()
        command = {"id": str(number), "seat": tap.seat, "action": tap.action, "answer": tap.answer}
        await self._sockets[tap.screen].send(msgspec.json.encode(command), text=True)
        if not (answer := await self._answer).startswith(b'{"type":"played"'):
            raise RuntimeError(f"{tap} was answered {answer.decode()}")
        self.last_heard = time.perf_counter()

    def _address(self, screen: int) -> tuple[str, dict[str, str]]:
        return f"/api/v1/tables/{self.code}/live", {"Authorization": f"Bearer {token(self.table, screen)}"}

    def _is_an_update(self, message: bytes) -> bool:
        if message.startswith(b'{"type":"changed"'):
            return True
        self._answered(message)
        return False

    def _lost(self) -> None:
        self._answered(b"by the socket closing")

    def _answered(self, message: bytes) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(message)


class Pages(Screens):
    """Commands are posted forms, on connections that are kept alive as a browser keeps them."""

    def __init__(self, port: int, code: str, table: int, evening: Evening) -> None:
        super().__init__(port, code, table, evening)
        self._lines: dict[int, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    async def tap(self, number: int, tap: Tap) -> None:
        fields = [(name, each) for name, value in tap.answer.items() for each in _as_a_form_has_it(value)]
        form = urlencode([("_id", number), ("_seat", tap.seat), ("_action", tap.action), *fields])
        request = (
            f"POST /t/{self.code}/do HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Origin: http://127.0.0.1:{self.port}\r\nCookie: {COOKIE}={token(self.table, tap.screen)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n\r\n{form}"
        ).encode()
        try:
            reply = await self._post(tap.screen, request)
        except (ConnectionError, asyncio.IncompleteReadError):
            self._lines.pop(tap.screen)[1].close()  # The server has closed it for being idle.
            reply = await self._post(tap.screen, request)
        if not reply.startswith(b"HTTP/1.1 204"):
            raise RuntimeError(f"{tap} was answered {reply.decode()}")
        self.last_heard = time.perf_counter()

    async def close(self) -> None:
        for _, writer in self._lines.values():
            writer.close()
        await super().close()

    async def _post(self, screen: int, request: bytes) -> bytes:
        """By hand, since an HTTP library would take longer over it than the server does."""
        if screen not in self._lines:
            self._lines[screen] = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._lines[screen]
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"content-length:")[2].split()
        return head + await reader.readexactly(int(length[0])) if length else head

    def _address(self, screen: int) -> tuple[str, dict[str, str]]:
        stage = "?stage" if screen >= self.evening.phones else ""
        return f"/t/{self.code}/live{stage}", {"Cookie": f"{COOKIE}={token(self.table, screen)}"}

    def _is_an_update(self, message: bytes) -> bool:
        return message != b"{}"


def _as_a_form_has_it(value: Any) -> Iterator[object]:
    match value:
        case bool():
            yield "yes" if value else ""
        case Square():
            yield value.name
        case [Piece(), *_]:
            yield msgspec.json.encode(value)
        case [*values]:
            for each in values:
                yield from _as_a_form_has_it(each)
        case _:
            yield value
