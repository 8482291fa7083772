"""A program at a table: what its seat sees, and playing its commands."""

from collections.abc import Iterable

from starlette.requests import HTTPConnection

from backline.engine import asks
from backline.engine.asks import CROWD, HOST, Seat
from backline.engine.refusals import NotYourSeat
from backline.engine.story import StoryLine
from backline.web.api.messages import Command, Line, Offer, Played, Player, Prompt, Sight
from backline.web.devices import command_id, device_of
from backline.web.room import Room
from backline.web.venue import room_of


def seat_for(room: Room, device: str, asked: Seat | None) -> Seat:
    """The seat asked for, or else the device's first that is still in the game, or else the crowd."""
    position = room.table.position
    if asked is None:
        return min(position.roster.seats_of(device), key=lambda seat: position.part(seat).out, default=CROWD)
    if not position.roster.may_act(device, asked):
        raise NotYourSeat("That seat is not yours.")
    return asked


def sight_of(room: Room, device: str, seat: Seat) -> Sight:
    """The present. Programs don't wait for the beats of a reveal."""
    position = room.table.position
    roster = position.roster
    return Sight(
        position.game.slug,
        seat,
        roster.seats_of(device) + [HOST] * (device in roster.hosts),
        position.progress,
        room.paused,
        {
            each: Player(held.name, position.part(each).title, held.bot is not None)
            for each, held in roster.holders.items()
        },
        [Prompt(ask.id, ask.kind, ask.title, ask.about, ask.fields) for ask in position.prompts(seat)],
        [
            Offer(ask.id, ask.kind, ask.title, ask.about, ask.fields, ask.drastic)
            for ask in position.offers(seat, device)
        ],
        position.view(seat),
    )


def told(lines: Iterable[StoryLine]) -> list[Line]:
    return [Line(line.text, line.tone, line.struck) for line in lines]


async def play(connection: HTTPConnection, command: Command) -> Played:
    room, saved_id = await room_of(connection), command_id(connection, command.id)
    await room.submit(
        asks.Command(command.seat, command.action, command.answer, saved_id, device_of(connection))
    )
    return Played(command.id)
