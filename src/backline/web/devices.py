"""Telling devices apart by a secret cookie."""

import hashlib
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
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
_RAW = [(name.encode(), value.encode()) for name, value in _HEADERS.items()]


def bearer_token(connection: HTTPConnection) -> str:
    """What a program sends in place of the cookie. Empty if there is none, or it is too short."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and len(token.strip()) >= _SHORTEST_TOKEN else ""


def device_of(connection: HTTPConnection) -> str:
    """The hash of the device's token. The token itself is never kept."""
    device: str = connection.scope["device"]
    return device


def command_id(device: str, sent: str) -> str:
    """The id to save for one that a device made up, so that nobody can use up another's."""
    return hashlib.blake2s(f"{device} {sent}".encode(errors="replace"), digest_size=12).hexdigest()


def _token_in(connection: HTTPConnection) -> str:
    return bearer_token(connection) or connection.cookies.get(COOKIE, "")


class DeviceMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        token = _token_in(HTTPConnection(scope))
        if is_new := len(token) < _SHORTEST_TOKEN:
            token = secrets.token_urlsafe(32)
        scope["device"] = hashlib.sha256(token.encode()).hexdigest()
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(each for each in _RAW if each[0] not in own)]
                if is_new:
                    secure = "; Secure" if scope["scheme"] == "https" else ""
                    cookie = f"{COOKIE}={token}; Max-Age={_LONGEST_A_BROWSER_KEEPS_IT}; Path=/; HttpOnly"
                    MutableHeaders(scope=message).append("set-cookie", f"{cookie}; SameSite=Lax{secure}")
            await send(message)

        return await self._app(scope, receive, send_with_headers)
