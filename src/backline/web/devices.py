"""Telling devices apart by a secret cookie, and keeping other sites from using it."""

import hashlib
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "backline_device"
_SHORTEST_TOKEN = 32
_LONGEST_A_BROWSER_KEEPS_IT = 400 * 24 * 3600
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def device_of(connection: HTTPConnection) -> str:
    """The hash of the device's token. The token itself is never kept."""
    device: str = connection.scope["device"]
    return device


class DeviceMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if _from_another_site(connection):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await JSONResponse({"error": "That came from another site."}, 403)(scope, receive, send)
        token = connection.cookies.get(COOKIE, "")
        if is_new := len(token) < _SHORTEST_TOKEN:
            token = secrets.token_urlsafe(32)
        scope["device"] = hashlib.sha256(token.encode()).hexdigest()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if is_new:
                    cookie = f"{COOKIE}={token}; Max-Age={_LONGEST_A_BROWSER_KEEPS_IT}; Path=/; HttpOnly"
                    headers.append("set-cookie", f"{cookie}; SameSite=Lax")
            await send(message)

        return await self._app(scope, receive, send_with_headers)


def _from_another_site(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin")
    if origin is None or connection.scope.get("method") in ("GET", "HEAD"):
        return False
    ours = (connection.headers.get("host"), urlsplit(connection.app.state.venue.url).netloc)
    return origin.partition("://")[2] not in ours
