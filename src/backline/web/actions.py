"""What a page can send: a command, a skip, a pause, a replay or a cheer."""

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from backline.engine.asks import Command
from backline.engine.text import tidy
from backline.web.cheers import CHEERS
from backline.web.devices import command_id, device_of
from backline.web.forms import answer_from, last, read_form
from backline.web.room import Room
from backline.web.venue import room_of

LONGEST_COMMAND_ID = 64


async def do(request: Request) -> Response:
    room, form = await room_of(request), await read_form(request)
    sent = last(form, "_id")
    if not 0 < len(sent) <= LONGEST_COMMAND_ID or sent != tidy(sent):
        raise HTTPException(400, f"A command needs an _id of 1 to {LONGEST_COMMAND_ID} plain characters.")
    device = device_of(request)
    command = Command(last(form, "_seat"), last(form, "_action"), id=command_id(device, sent), device=device)
    if not room.table.has_played(command):
        await room.submit(replace(command, answer=answer_from(form, room.table.position.ask(command))))
    return Response(status_code=204)


async def skip(request: Request) -> Response:
    (await room_of(request)).skip(device_of(request))
    return Response(status_code=204)


async def pause(request: Request) -> Response:
    room = await _unlocked_room(request)
    room.pause(paused=last(await read_form(request), "paused") == "yes")
    await room.save_pause()
    return Response(status_code=204)


async def again(request: Request) -> Response:
    (await room_of(request)).play_again(device_of(request))
    return Response(status_code=204)


async def cheer(request: Request) -> Response:
    room, icon = await _unlocked_room(request), last(await read_form(request), "icon")
    if icon not in CHEERS:
        raise HTTPException(422, f"The cheers are: {', '.join(CHEERS)}.")
    roster = room.table.position.roster
    names = [roster.holders[seat].name for seat in roster.seats_of(device_of(request))]
    room.cheer(icon, names[0] if names else "")
    return Response(status_code=204)


async def _unlocked_room(request: Request) -> Room:
    room = await room_of(request)
    if not room.table.position.roster.admits(device_of(request)):
        raise HTTPException(403, "This room is locked. Ask the host to unlock it.")
    return room
