"""What a page can send: a command, a skip, a pause, a replay or a cheer."""

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.asks import Command
from backline.engine.text import tidy
from backline.web.cheers import CHEERS
from backline.web.devices import device_of
from backline.web.forms import answer_from, last, read_form
from backline.web.venue import room_of

LONGEST_COMMAND_ID = 64


async def do(request: Request) -> Response:
    room, form = await room_of(request), await read_form(request)
    command_id = last(form, "_id")
    if not 0 < len(command_id) <= LONGEST_COMMAND_ID or command_id != tidy(command_id):
        raise HTTPException(400, f"A command needs an _id of 1 to {LONGEST_COMMAND_ID} plain characters.")
    command = Command(last(form, "_seat"), last(form, "_action"), id=command_id, device=device_of(request))
    if not room.table.has_played(command):
        await room.submit(replace(command, answer=answer_from(form, room.table.position.ask(command))))
    return JSONResponse({})


async def skip(request: Request) -> Response:
    (await room_of(request)).skip(device_of(request))
    return JSONResponse({})


async def pause(request: Request) -> Response:
    room = await room_of(request)
    room.pause(paused=last(await read_form(request), "paused") == "yes")
    await room.save_pause()
    return JSONResponse({})


async def again(request: Request) -> Response:
    (await room_of(request)).play_again(device_of(request))
    return JSONResponse({})


async def cheer(request: Request) -> Response:
    room, icon = await room_of(request), last(await read_form(request), "icon")
    if icon not in CHEERS:
        raise HTTPException(422, f"The cheers are: {', '.join(CHEERS)}.")
    roster = room.table.position.roster
    names = [roster.holders[seat].name for seat in roster.seats_of(device_of(request))]
    room.cheer(icon, names[0] if names else "")
    return JSONResponse({})
