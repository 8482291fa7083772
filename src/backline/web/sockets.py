"""Taking each WebSocket straight to its endpoint.

Starlette's layers for errors would stay around a socket for as long as it is open, at several kilobytes
each and some time on every message. The endpoints answer their own faults.
"""

from collections.abc import Awaitable, Callable, Mapping

from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

Endpoint = Callable[[WebSocket], Awaitable[None]]


class Sockets:
    def __init__(self, app: ASGIApp, endpoints: Mapping[str, Endpoint]) -> None:
        self._app = app
        self._endpoints = [(compile_path(path)[0], endpoint) for path, endpoint in endpoints.items()]

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        for pattern, endpoint in self._endpoints if scope["type"] == "websocket" else ():
            if found := pattern.match(scope["path"]):
                scope["path_params"] = found.groupdict()
                return endpoint(WebSocket(scope, receive, send))
        return self._app(scope, receive, send)
