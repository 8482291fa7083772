"""The API's requests. Both the routes and the OpenAPI file are made from this one list."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from backline.games import UnknownGame, find_game
from backline.web.api import reading, seats
from backline.web.api.messages import Command, NewTable, OwnerKey, Played, Sight, Story, Table
from backline.web.api.visits import visit
from backline.web.devices import device_of
from backline.web.forms import read_body
from backline.web.venue import room_of, starter_of, venue_of

STORY_PAGE = 500


class SeatQuery(Struct):
    seat: Annotated[
        str | None,
        Meta(
            description="One of your seats, `host` or `crowd`. By default your first seat, or else `crowd`."
        ),
    ] = None


class StoryQuery(SeatQuery):
    start: Annotated[int, Meta(ge=0, le=10**9, description="How many lines to skip.")] = 0


async def become_owner(request: Request, body: OwnerKey) -> None:
    """Make this token an owner of the server, who may start and list tables."""
    await venue_of(request).add_owner(device_of(request), body.key)


async def list_tables(request: Request) -> list[Table]:
    """List the saved tables, the latest played first."""
    saved = await venue_of(request).tables_of(_manager(request))
    return [Table(each.code, each.game, each.card.progress) for each in saved]


async def start_table(request: Request, body: NewTable) -> Table:
    """Start a table, with this token as its host."""
    _manager(request)
    try:
        game = find_game(body.game)
    except UnknownGame as fault:
        raise HTTPException(404, str(fault)) from None
    room = await venue_of(request).new_room(game, starter_of(request))
    return Table(room.code, game.slug, room.table.position.progress)


async def get_sight(request: Request, query: SeatQuery) -> Sight:
    """Get all that one seat sees and may do."""
    room, device = await room_of(request), device_of(request)
    visit(room, device)
    return seats.Glimpse(room, device, seats.seat_for(room, device, query.seat)).whole()


async def get_story(request: Request, query: StoryQuery) -> Story:
    """Get up to 500 lines of the story, as one seat knows it."""
    room = await room_of(request)
    telling = room.story.telling(seats.seat_for(room, device_of(request), query.seat))
    return Story(seats.told(telling.lines(query.start, STORY_PAGE)), len(telling))


async def play_command(request: Request, body: Command) -> Played:
    """Answer a prompt or take an offer. It is on disk before this returns."""
    return await seats.play(await room_of(request), device_of(request), body)


def _manager(request: Request) -> str:
    if not venue_of(request).may_manage(device_of(request)):
        raise HTTPException(403, "Only the server's owner may do that. Send its key to /api/v1/owners first.")
    return device_of(request)


@dataclass
class Operation:
    """Its function's `body`, `query` and result are read and written by their types."""

    method: str
    path: str
    function: Callable[..., Awaitable[Any]]
    status: int = 200

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    async def respond(self, request: Request) -> Response:
        reading.require_token(request)
        given = {}
        if "query" in self.types:
            given["query"] = reading.convert(dict(request.query_params), self.types["query"], strict=False)
        if "body" in self.types:
            parsed = reading.parse(await read_body(request, reading.LARGEST_MESSAGE))
            given["body"] = reading.convert(parsed, self.types["body"])
        if (result := await self.function(request, **given)) is None:
            return Response(status_code=self.status)
        return Response(msgspec.json.encode(result), self.status, media_type="application/json")


OPERATIONS = (
    Operation("POST", "/owners", become_owner, 204),
    Operation("GET", "/tables", list_tables),
    Operation("POST", "/tables", start_table, 201),
    Operation("GET", "/tables/{code}", get_sight),
    Operation("GET", "/tables/{code}/story", get_story),
    Operation("POST", "/tables/{code}/commands", play_command),
)


def routes() -> list[Route]:
    """One for each path, so that a wrong method is told all the right ones."""
    paths: dict[str, dict[str, Operation]] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method] = operation
    return [
        Route(path, partial(_dispatch, methods), methods=list(methods)) for path, methods in paths.items()
    ]


async def _dispatch(methods: dict[str, Operation], request: Request) -> Response:
    return await methods["GET" if request.method == "HEAD" else request.method].respond(request)
