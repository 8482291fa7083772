"""A table's pages: the phone, the stage, the story and those that its game adds."""

import asyncio
import io
import math
import re
from itertools import islice

import segno
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from backline.engine.dice import Throw
from backline.engine.story import Telling
from backline.web.devices import device_of
from backline.web.luck import luck, spreads
from backline.web.rendering import live_html, page
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of, venue_of

STORY_PAGE = 400
_THROWS_A_TURN = 32


def viewer_of(connection: HTTPConnection, *, on_stage: bool = False) -> Viewer:
    return Viewer(device_of(connection), on_stage, connection.query_params.get("seat"))


def number_asked(request: Request, name: str, most: int) -> int | None:
    """From the query, if it is from 1 to `most`."""
    asked = request.query_params.get(name, "")
    return int(asked) if re.fullmatch(r"[1-9][0-9]{0,8}", asked) and int(asked) <= most else None


def telling_of(room: Room, sight: Sight) -> Telling:
    """It ends where the page's own story does, so that it can't spoil a reveal."""
    last = sight.story(1, struck=True)
    return room.story.telling(sight.seat, last[0].number + 1 if last else 0)


async def phone(request: Request) -> Response:
    return await _live_page(request, viewer_of(request))


async def stage(request: Request) -> Response:
    return await _live_page(request, viewer_of(request, on_stage=True))


async def story(request: Request) -> Response:
    room = await room_of(request)
    sight = Sight(room, viewer_of(request))
    telling = telling_of(room, sight)
    pages = math.ceil(len(telling) / STORY_PAGE) or 1
    number = number_asked(request, "page", pages) or pages
    lines = telling.lines((number - 1) * STORY_PAGE, STORY_PAGE)
    return page("story.html", s=sight, screens=room.screens, lines=lines, at=number, of=pages)


async def dice(request: Request) -> Response:
    room = await room_of(request)
    sight = Sight(room, viewer_of(request))
    throws, unread = list[Throw](), sight.throws()
    while more := list(islice(unread, _THROWS_A_TURN)):
        throws += more
        await asyncio.sleep(0)  # It reads the whole log, and other tables must not wait for that.

    def name_of(roller: str) -> str:
        if (player := sight.players.get(roller)) is None:
            return sight.game.rollers.get(roller, "The table, or someone who left")
        return player.part if player.bot else player.name

    return page(
        "dice.html", s=sight, screens=room.screens, spreads=spreads(throws), luck=luck(throws, name_of)
    )


async def game_page(request: Request) -> Response:
    room, name = await room_of(request), request.path_params["page"]
    sight = Sight(room, viewer_of(request))
    find = room.screens.pages.get(name)
    subject = find(sight, request.query_params.get("about", "")) if find else None
    if subject is None and "x-already-open" in request.headers:
        return Response(status_code=204)  # Taking an offer often ends it, and that is no fault.
    if subject is None:
        raise HTTPException(404)
    return page(f"{room.screens.folder}/pages/{name}.html", s=sight, screens=room.screens, subject=subject)


async def qr_code(request: Request) -> Response:
    drawing = io.BytesIO()
    segno.make((await room_of(request)).url, micro=False).save(drawing, "svg", light="#fff", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


async def _live_page(request: Request, viewer: Viewer) -> Response:
    room = await room_of(request)
    if viewer.device in venue_of(request).owners:
        await room.add_host(viewer.device)
    sight = Sight(room, viewer)
    return page("table/page.html", s=sight, screens=room.screens, live=Markup(live_html(room.screens, sight)))
