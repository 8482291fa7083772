"""The songbook's contents: saving, exporting, removing and singing what is there."""

import asyncio
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.asks import Command
from backline.engine.fields import Document
from backline.engine.refusals import NotOffered
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songs import Song
from backline.games.last_band.styles import read_style
from backline.store.songbook import Kind
from backline.web.devices import device_of
from backline.web.forms import field_value, last, read_form
from backline.web.home import NEWCOMER
from backline.web.screens.last_band.songbook.context import (
    STARTERS,
    came_from,
    may_change,
    slug,
    song_named,
    songbook_of,
    songbook_page,
)
from backline.web.screens.last_band.songbook.editor import LARGEST_EDIT, edited
from backline.web.venue import room_of, starter_of, venue_of

_EXAMPLE_STYLE = """\
name = "Polka"

[[effect]]
name = "Beer"
fuel = 4
doses = 1
cues = ["beer", "barrel", "cheers"]

[[effect]]
name = "Heckle"
score = -20
cues = ["boo", "get off"]
"""
_STYLE_FILE = Document("style", "A style file", _EXAMPLE_STYLE)
_KINDS: dict[str, Kind] = {"song": "song", "style": "style"}


def contents(request: Request) -> Response:
    book = songbook_of(request)
    songs = [
        (each.id, read_song(each.title, each.toml), may_change(request, each)) for each in book.pages("song")
    ]
    styles = [
        (each.id, read_style(each.title, each.toml), may_change(request, each))
        for each in book.pages("style")
    ]
    return songbook_page(
        request, "contents.html", songs=songs, starters=STARTERS, styles=styles, field=_STYLE_FILE
    )


async def save(request: Request) -> Response:
    """Someone else's song, or a starter song, is saved as a copy."""
    form, book = await read_form(request, LARGEST_EDIT), songbook_of(request)
    song = (await asyncio.to_thread(edited, form, book)).draft.song
    saved = await asyncio.to_thread(book.page, "song", last(form, "id"))
    if saved and may_change(request, saved):
        song_id = saved.id
        await asyncio.to_thread(book.rewrite, song_id, song.title, write_song(song))
    else:
        song_id = await asyncio.to_thread(book.add, "song", song.title, write_song(song), device_of(request))
    return JSONResponse({"id": song_id})


async def export(request: Request) -> Response:
    song = await song_named(request)
    disposition = f"attachment; filename*=UTF-8''{quote(slug(song.title))}.toml"
    return Response(
        write_song(song), media_type="application/toml", headers={"content-disposition": disposition}
    )


async def sing(request: Request) -> Response:
    """Put it at the top of a band's set list or, with no table to go back to, play it now against bots."""
    song, venue, device = await song_named(request), venue_of(request), device_of(request)
    if not (origin := came_from(request)):

        def bring(table: Table[Any, Any]) -> None:
            table.play(_bringing(song, table.position.roster.seats_of(device)[0], device))

        room = await venue.new_room(GAME, starter_of(request), play_now_as=NEWCOMER, prepare=bring)
        return JSONResponse({"next": f"/t/{room.code}"})
    room = await room_of(request, origin["table"])
    try:
        await room.submit(_bringing(song, origin["seat"], device))
    except NotOffered:
        raise NotOffered(
            "Your band has begun its set. The song is in the songbook, ready for the rematch."
        ) from None
    return JSONResponse({"next": f"/t/{room.code}?seat={quote(origin['seat'])}"})


async def add_style(request: Request) -> Response:
    file = _STYLE_FILE.check(field_value(_STYLE_FILE, (await read_form(request)).get("style", [])))
    style = read_style(file.name, file.text)
    await asyncio.to_thread(songbook_of(request).add, "style", style.name, file.text, device_of(request))
    return JSONResponse({})


def remove(request: Request) -> Response:
    book, kind = songbook_of(request), _KINDS.get(request.path_params["kind"])
    if kind and (saved := book.page(kind, request.path_params["id"])):
        if not may_change(request, saved):
            raise HTTPException(403, "Only whoever added it, or the host of this server, can remove it.")
        book.remove(saved.id)
    return JSONResponse({})


def _bringing(song: Song, seat: str, device: str) -> Command:
    return Command(seat, "bring", {"song": {"name": song.title, "text": write_song(song)}}, device=device)
