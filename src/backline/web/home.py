"""The pages outside any table: the games, their rules, and the ways in."""

import time
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from backline.engine.game import Game
from backline.engine.text import counted
from backline.games import UnknownGame, find_game, slugs
from backline.web.devices import device_of
from backline.web.forms import last, read_form
from backline.web.rendering import page
from backline.web.screens import screens_of
from backline.web.venue import room_of, starter_of, venue_of

NEWCOMER = "Player"


async def home(request: Request) -> Response:
    games = {slug: find_game(slug) for slug in slugs()}
    tables = await venue_of(request).tables_of(device_of(request))
    saved = [(table, _ago(table.played_at), device_of(request) in table.card.players) for table in tables]
    may_host = venue_of(request).may_manage(device_of(request))
    return page("home.html", games=games, screens_of=screens_of, saved=saved, may_host=may_host)


async def health(request: Request) -> Response:
    """It fails, with 503, when the database does not answer."""
    await venue_of(request).check_health()
    return JSONResponse({"status": "ok"})


async def become_owner(request: Request) -> Response:
    await venue_of(request).add_owner(device_of(request), request.query_params.get("key", ""))
    return RedirectResponse("/", 303)


async def join(request: Request) -> Response:
    room = await room_of(request, request.query_params.get("code", ""))
    return RedirectResponse(f"/t/{room.code}", 303)


async def new_table(request: Request) -> Response:
    way = last(await read_form(request), "way")
    name = NEWCOMER if way == "play-now" else None
    room = await venue_of(request).new_room(_game(request), starter_of(request), play_now_as=name)
    return RedirectResponse(f"/t/{room.code}{'/stage' if way == 'stage' else ''}", 303)


async def rulebook(request: Request) -> Response:
    game = _game(request)
    return page("rulebook.html", game=game, screens=screens_of(game))


async def rule(request: Request) -> Response:
    game = _game(request)
    if request.path_params["rule"] not in game.rulebook.rules:
        raise HTTPException(404, f"{game.title} has no such rule.")
    return page("rule.html", game=game, rule=game.rulebook.rules[request.path_params["rule"]])


def _game(request: Request) -> Game[Any, Any]:
    try:
        return find_game(request.path_params["game"])
    except UnknownGame as fault:
        raise HTTPException(404, str(fault)) from None


def _ago(then: float) -> str:
    for unit, seconds in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(time.time() - then) // seconds) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"
