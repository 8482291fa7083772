"""The songbook's contents: saving, exporting, removing and singing what is there."""

import asyncio
from typing import Any
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.asks import Command
from backline.engine.refusals import NotOffered
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band.song_file import read_song, shelved, write_song
from backline.games.last_band.songs import Song
from backline.games.last_band.styles import read_style
from backline.store.songbook import Kind
from backline.web.devices import device_of
from backline.web.forms import field_value, read_form
from backline.web.home import NEWCOMER
from backline.web.screens.last_band.songbook.context import (
    STARTERS,
    STYLE_FILE,
    came_from,
    may_change,
    slug,
    song_named,
    songbook_of,
    songbook_page,
)
from backline.web.screens.last_band.songbook.editor import LARGEST_EDIT
from backline.web.screens.last_band.songbook.taps import edited
from backline.web.venue import room_of, starter_of, venue_of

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
        request, "contents.html", songs=songs, starters=STARTERS, styles=styles, style_file=STYLE_FILE
    )


async def save(request: Request) -> Response:
    """Someone else's song, or a starter song, is saved as a copy."""
    form, book = await read_form(request, LARGEST_EDIT), songbook_of(request)

    def work() -> str:
        editor, pages = edited(form, book), book.pages("song")
        saved = next((page for page in pages if page.id == editor.id and may_change(request, page)), None)
        others = {page.title.casefold(): page for page in pages if page is not saved}
        # Only a new song that this device has saved before can be the same as one on the shelf.
        own = () if saved else [page.id for page in pages if page.owner == device_of(request)]
        shelf = {title: page.toml if page.id in own else "" for title, page in others.items()}
        song = shelved(editor.draft.song, shelf)
        if saved is None:
            return book.add("song", song.title, write_song(song), device_of(request))
        book.rewrite(saved, song.title, write_song(song))
        return saved.id

    return JSONResponse({"id": await asyncio.to_thread(work)})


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
    file = STYLE_FILE.check(field_value(STYLE_FILE, (await read_form(request)).get("style", [])))
    style = read_style(file.name, file.text)
    book, device = songbook_of(request), device_of(request)
    return JSONResponse({"id": await asyncio.to_thread(book.add, "style", style.name, file.text, device)})


def remove(request: Request) -> Response:
    book, kind = songbook_of(request), _KINDS.get(request.path_params["kind"])
    if kind == "song" and request.path_params["id"] in STARTERS:
        raise HTTPException(403, "Starter songs come with Backline, and can't be removed.")
    if kind and (saved := book.page(kind, request.path_params["id"])):
        if not may_change(request, saved):
            raise HTTPException(403, "Only whoever added it, or the host of this server, can remove it.")
        book.remove(saved.id)
    return JSONResponse({})


def _bringing(song: Song, seat: str, device: str) -> Command:
    return Command(seat, "bring", {"song": {"name": song.title, "text": write_song(song)}}, device=device)
