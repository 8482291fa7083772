"""Owning a table: taking a copy of it, bringing one in, and deleting it."""

import asyncio
import logging

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from backline.engine.asks import HOST
from backline.engine.seats import Exported
from backline.store import exports
from backline.store.faults import StoreError
from backline.store.store import SavedTable
from backline.web.devices import device_of
from backline.web.forms import read_body
from backline.web.rendering import page
from backline.web.room import Room
from backline.web.venue import Venue, room_of, starter_of, venue_of

_log = logging.getLogger(__name__)


async def options(request: Request) -> Response:
    """It works for a damaged table too, which can still be deleted."""
    venue, device, table = venue_of(request), device_of(request), await _own_table(request)
    room, damage = None, ""
    try:
        room = await venue.room(table.code)
    except StoreError as fault:
        damage = str(fault)
    return page(
        "save.html",
        table=table,
        game=room and room.table.game,
        damage=damage,
        is_referee=room and _is_referee(room, device),
        is_host=_is_host(venue, table, device),
        may_delete=_may_delete(venue, table, device),
    )


async def export(request: Request) -> Response:
    room, device = await room_of(request), device_of(request)
    if not _is_referee(room, device):
        if not (room.is_host(device) or device in venue_of(request).owners):
            raise HTTPException(403, "An export holds every secret, so only a host or the referee gets one.")
        roster = room.table.position.roster
        await room.record(Exported(roster.name(next(iter(roster.seats_of(device)), HOST))))
    game, log = room.table.game, room.table.log.copy()
    file = await asyncio.to_thread(exports.write_export, game, log)
    _log.info("Table %s has been exported.", room.code)
    headers = {"content-disposition": f'attachment; filename="{game.slug}-{room.code}.json"'}
    return Response(file, headers=headers | {"cache-control": "no-store"}, media_type="application/json")


async def bring_in(request: Request) -> Response:
    host = starter_of(request)
    try:
        room = await venue_of(request).import_room(await read_body(request, exports.LARGEST), host)
    except exports.BadExport as fault:
        raise HTTPException(422, str(fault)) from None
    _log.info("Table %s has been imported: %s.", room.code, room.table.game.title)
    return JSONResponse({"code": room.code}, 201)


async def delete(request: Request) -> Response:
    venue, table = venue_of(request), await _own_table(request)
    if not _may_delete(venue, table, device_of(request)):
        who = "its host" if venue.is_open else "whoever runs this server"
        raise HTTPException(403, f"Only {who} can delete this table.")
    await venue.rooms.delete(table.code)
    _log.info("Table %s has been deleted.", table.code)
    return RedirectResponse("/", 303)


async def _own_table(request: Request) -> SavedTable:
    """Someone else's table is refused like one that isn't there, so that this is no way to guess codes."""
    venue, device = venue_of(request), device_of(request)
    table = await venue.saved_table(request.path_params["code"])
    if table and (_is_host(venue, table, device) or device in table.card.players):
        return table
    raise HTTPException(404 if device in venue.owners else 403, "None of your tables has that code.")


def _is_host(venue: Venue, table: SavedTable, device: str) -> bool:
    return device in venue.owners or device in table.card.hosts


def _may_delete(venue: Venue, table: SavedTable, device: str) -> bool:
    return venue.may_manage(device) and _is_host(venue, table, device)


def _is_referee(room: Room, device: str) -> bool:
    position = room.table.position
    return any(position.part(seat).referee for seat in position.roster.seats_of(device))
