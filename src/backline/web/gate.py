"""What every request passes first: is it meant for this server, from our own pages, at a sane rate?"""

import ipaddress
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from backline.web import errors
from backline.web.api import refusals
from backline.web.devices import device_of
from backline.web.limits import address_of
from backline.web.venue import venue_of

_LOCAL_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] != "lifespan":
                _check(HTTPConnection(scope))
        except HTTPException as fault:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            explain = refusals.explain if scope["path"].startswith("/api/") else errors.explain
            return await (await explain(Request(scope), fault))(scope, receive, send)
        return await self._app(scope, receive, send)


def _check(connection: HTTPConnection) -> None:
    venue, host = venue_of(connection), connection.headers.get("host", "")
    ours = urlsplit(venue.url)
    if host != ours.netloc and not _is_ours(host, ours.hostname):
        raise HTTPException(
            421, "Backline doesn't answer to that name. To use it, start Backline with --url."
        )
    if connection.scope.get("method") in ("GET", "HEAD"):
        return
    origin = connection.headers.get("origin")
    if origin is not None and origin.partition("://")[2] not in (host, ours.netloc):
        raise HTTPException(403, "That came from another site.")
    venue.throttles.taps.spend(device_of(connection))
    venue.throttles.taps_from_an_address.spend(address_of(connection))


def _is_ours(host: str, own_name: str | None) -> bool:
    """A web site could point a name of its own at this computer, but not an address or a local name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name != own_name and "." in name and not name.endswith(_LOCAL_ENDINGS):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
