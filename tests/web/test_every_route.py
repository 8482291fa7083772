"""Every route, tried as every role. A new route fails here until someone says who may use it."""

import html
import re

import pytest

from backline.web.devices import COOKIE
from tests.web.test_songbook import hidden, saved_by, wav

pytestmark = pytest.mark.anyio

ROLES = ("stranger", "player", "host", "owner")
ANYONE, THE_TABLES_PEOPLE, HOSTS, OWNERS = ROLES, ROLES[1:], ROLES[2:], ROLES[3:]
API = "/api/v1"
ALLOWED = {
    "GET /": ANYONE,
    "GET /health": ANYONE,
    "GET /host": OWNERS,
    "GET /join": ANYONE,
    "POST /games/{game}/tables": OWNERS,
    "GET /games/{game}/rules": ANYONE,
    "GET /games/{game}/rules/{rule}": ANYONE,
    "POST /import": OWNERS,
    "GET /t/{code}": ANYONE,
    "GET /t/{code}/stage": ANYONE,
    "GET /t/{code}/story": ANYONE,
    "GET /t/{code}/dice": ANYONE,
    "GET /t/{code}/replay": ANYONE,
    "GET /t/{code}/journal.md": ANYONE,
    "GET /t/{code}/qr.svg": ANYONE,
    "GET /t/{code}/pages/{page}": ANYONE,
    "GET /t/{code}/chances": (),
    "GET /t/{code}/save": THE_TABLES_PEOPLE,
    "POST /t/{code}/export": HOSTS,
    "POST /t/{code}/do": ("player",),
    "POST /t/{code}/skip": ANYONE,
    "POST /t/{code}/pause": ANYONE,
    "POST /t/{code}/again": ANYONE,
    "POST /t/{code}/cheer": ANYONE,
    "GET /songbook": ANYONE,
    "GET /songbook/new": ANYONE,
    "POST /songbook/read": ANYONE,
    "POST /songbook/edit": ANYONE,
    "POST /songbook/proposals": ANYONE,
    "POST /songbook/songs": ANYONE,
    "GET /songbook/songs/{id}": ANYONE,
    "GET /songbook/songs/{id}/export": ANYONE,
    "POST /songbook/songs/{id}/sing": OWNERS,
    "POST /songbook/styles": ANYONE,
    "POST /songbook/recordings": ANYONE,
    "GET /songbook/recordings/{sha256}": ANYONE,
    "GET /fonts/{name}.ttf": ANYONE,
    "GET /icons/{name}.svg": ANYONE,
    f"GET {API}/openapi.json": ANYONE,
    f"POST {API}/owners": OWNERS,
    f"GET {API}/tables": OWNERS,
    f"POST {API}/tables": OWNERS,
    f"GET {API}/tables/{{code}}": ("player",),
    f"GET {API}/tables/{{code}}/story": ("player",),
    f"POST {API}/tables/{{code}}/commands": ("player",),
    # Last, since they take away what the others use.
    "POST /songbook/{kind}s/{id}/remove": OWNERS,
    "POST /t/{code}/delete": OWNERS,
}


def http_routes(routes, under=""):
    for route in routes:
        yield from http_routes(getattr(route, "routes", ()), under + route.path)
        yield from (f"{verb} {under}{route.path}" for verb in getattr(route, "methods", ()) if verb != "HEAD")


async def test_every_route_is_listed(party):
    assert set(http_routes(party.app.routes)) == ALLOWED.keys()


@pytest.mark.parametrize("role", ROLES)
async def test_a_role_may_use_its_routes_and_is_refused_the_rest(party, role):
    await party.host.do("host", "settings", rounds="1")
    await party.host.do("host", "share-hosting:B")
    await party.play_until(lambda at: at.progress.phase == "over")
    device = {"stranger": party.device(), "player": party.ada, "host": party.ben, "owner": party.host}[role]
    names, sent = await good_requests(party, device)
    bearer = {"authorization": f"Bearer {device.cookies[COOKIE]}"}
    outcomes = {}
    for route in ALLOWED:
        verb, path = route.split()
        address = path.format(**names, name="bungee" if "fonts" in path else "tv")
        reply = await device.request(verb, address, headers=bearer, **sent.get(route, {}))
        outcomes[route] = "allowed" if reply.status_code < 400 else f"{reply.status_code}"
    expected = {route: "allowed" if role in roles else "403" for route, roles in ALLOWED.items()}
    # It is the SMM's alone, and this game has none: test_chances.py tries it at a Skablin table.
    assert outcomes == expected | {"GET /t/{code}/chances": "404"}


async def good_requests(party, device):
    """What to put in each address, and what to send, so that only the role can be at fault."""
    songwriter, room = party.device(), await party.room()
    draft = hidden(await device.post("/songbook/read", content="I hate you\nWe run home"))
    recording = (await songwriter.post("/songbook/recordings", content=wav())).json()["recording"]
    names = {"code": party.code, "game": "last-band", "rule": "lantern", "page": "band", "kind": "song"}
    names |= {"id": await saved_by(songwriter), "sha256": recording}
    style = re.search(
        r"(?s)<textarea name=\"style\".*?>(.*?)</textarea>", (await device.get("/songbook")).text
    )
    undo = next(each.id for each in room.table.position.offers("A") if each.kind == "undo")
    as_ada = {"params": {"seat": "A"}}
    return names, {
        "GET /host": {"params": {"key": "a guess"}},
        "GET /join": {"params": {"code": party.code}},
        "POST /import": {"content": (await party.host.post(f"/t/{party.code}/export")).content},
        "GET /t/{code}/pages/{page}": {"params": {"about": "A"}},
        "POST /t/{code}/do": {"data": {"_id": "1", "_seat": "A", "_action": undo}},
        "POST /t/{code}/cheer": {"data": {"icon": "flame"}},
        "POST /songbook/read": {"content": "I hate you"},
        "POST /songbook/edit": {"data": draft},
        "POST /songbook/proposals": {"data": {"text": "I hate you"}},
        "POST /songbook/songs": {"data": draft},
        "POST /songbook/styles": {"data": {"style": ["style.toml", html.unescape(style[1])]}},
        "POST /songbook/recordings": {"content": wav()},
        f"POST {API}/owners": {"json": {"key": "a guess"}},
        f"POST {API}/tables": {"json": {"game": "skablin"}},
        f"GET {API}/tables/{{code}}": as_ada,
        f"GET {API}/tables/{{code}}/story": as_ada,
        f"POST {API}/tables/{{code}}/commands": {"json": {"id": "2", "seat": "A", "action": undo}},
    }
