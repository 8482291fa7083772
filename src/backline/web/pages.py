"""A table's pages: the phone, the stage, the story and those that its game adds."""

import io

import segno
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from backline.web.devices import device_of
from backline.web.luck import luck, spreads
from backline.web.rendering import live_html, page
from backline.web.room import Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of, venue_of

STORY_PAGE = 400


def viewer_of(connection: HTTPConnection, *, on_stage: bool = False) -> Viewer:
    return Viewer(device_of(connection), on_stage, connection.query_params.get("seat"))


async def phone(request: Request) -> Response:
    return await _live_page(request, viewer_of(request))


async def stage(request: Request) -> Response:
    return await _live_page(request, viewer_of(request, on_stage=True))


async def story(request: Request) -> Response:
    room = await room_of(request)
    sight = Sight(room, viewer_of(request))
    lines = sight.story(struck=True)
    pages = [lines[start : start + STORY_PAGE] for start in range(0, len(lines), STORY_PAGE)] or [[]]
    numbers = {str(number): number for number in range(1, len(pages) + 1)}
    number = numbers.get(request.query_params.get("page", ""), len(pages))
    return page(
        "story.html", s=sight, screens=room.screens, lines=pages[number - 1], at=number, of=len(pages)
    )


async def dice(request: Request) -> Response:
    room = await room_of(request)
    sight = Sight(room, viewer_of(request))
    throws = list(sight.throws())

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
