"""What every songbook page needs: the book, the visitor's rights, and the table they came from."""

import asyncio
import re
from typing import Any
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse

from backline.engine.fields import Document
from backline.games.last_band import CATALOGUE, GAME
from backline.games.last_band.song_file import read_song
from backline.games.last_band.songs import Song
from backline.store.songbook import Page, Songbook
from backline.web.devices import device_of
from backline.web.rendering import page
from backline.web.screens import screens_of
from backline.web.screens.last_band import kit
from backline.web.venue import venue_of


def slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold())) or "song"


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
STYLE_FILE = Document("style", "A style file", _EXAMPLE_STYLE)
STARTERS = {slug(title): song for title, song in CATALOGUE.songs.items()}


def songbook_of(request: Request) -> Songbook:
    return venue_of(request).songbook


def may_change(request: Request, saved: Page) -> bool:
    return device_of(request) == saved.owner or venue_of(request).may_manage(device_of(request))


async def song_named(request: Request) -> Song:
    song_id = request.path_params["id"]
    if song_id in STARTERS:
        return STARTERS[song_id]
    saved = await asyncio.to_thread(songbook_of(request).page, "song", song_id)
    if saved is None:
        raise HTTPException(404, "That song is no longer in the songbook.")
    return read_song(saved.title, saved.toml)


def came_from(request: Request) -> dict[str, str]:
    """The table and seat that a chosen song goes to, if any."""
    table, seat = (request.query_params.get(name, "") for name in ("table", "seat"))
    return {"table": table, "seat": seat} if table.isalpha() and seat.isalpha() else {}


def songbook_page(request: Request, template: str, **context: Any) -> HTMLResponse:
    origin = came_from(request)
    query = f"?{urlencode(origin)}" if origin else ""
    shared: dict[str, Any] = {"screens": screens_of(GAME), "kit": kit, "origin": origin, "query": query}
    # With no table to go back to, singing a song starts one.
    may_sing = bool(origin) or venue_of(request).may_manage(device_of(request))
    return page(f"last_band/songbook/{template}", may_sing=may_sing, **shared, **context)
