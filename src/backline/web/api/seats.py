"""A program at a table: what its seat sees, and playing its commands."""

from collections.abc import Iterable
from itertools import chain
from typing import Self

from msgspec.structs import replace

from backline.engine import asks
from backline.engine.asks import CROWD, HOST, Seat
from backline.engine.refusals import NotYourSeat
from backline.engine.reuse import reused
from backline.engine.rules import Progress
from backline.engine.seating import Seating
from backline.engine.story import StoryLine
from backline.web.api.messages import Command, Edit, Line, Offer, Played, Player, Prompt, Sight
from backline.web.api.patches import patch_between, patch_between_asks
from backline.web.devices import command_id
from backline.web.room import Room


def seat_for(room: Room, device: str, asked: Seat | None) -> Seat:
    """The seat asked for, or else the device's first that is still in the game, or else the crowd."""
    position = room.table.position
    if asked is None:
        seats = position.roster.seats_of(device) or [CROWD]
        return min(seats, key=lambda seat: position.part(seat).out) if len(seats) > 1 else seats[0]
    if not position.roster.may_act(device, asked):
        raise NotYourSeat("That seat is not yours.")
    return asked


class Glimpse:
    """One seat's sight at present. Programs don't wait for the beats of a reveal.

    Its prompts and offers stay as the engine made them until they are sent, since few of them change.
    """

    __slots__ = ("_offers", "_outline", "_prompts", "_view", "seat")

    def __init__(self, room: Room, device: str, seat: Seat) -> None:
        position = room.table.position
        self.seat = seat
        self._outline = _outline(device, seat, position.seating, position.progress, room.paused)
        self._prompts, self._offers = position.prompts(seat), position.offers_by_source(seat, device)
        self._view = position.view(seat)

    def whole(self) -> Sight:
        prompts, offers = list(map(_prompt, self._prompts)), list(map(_offer, chain(*self._offers)))
        return replace(self._outline, prompts=prompts, offers=offers, view=self._view)

    def since(self, old: Self) -> list[Edit]:
        edits = [] if old._outline is self._outline else patch_between(old._outline, self._outline)
        if old._prompts != self._prompts:
            edits += patch_between_asks(old._prompts, self._prompts, "/prompts", _prompt)
        start = 0
        for was, now in zip(old._offers, self._offers, strict=True):
            if was is not now:
                edits += patch_between_asks(was, now, "/offers", _offer, start)
            start += len(now)
        return edits + patch_between(old._view, self._view, "/view")


@reused
def _outline(device: str, seat: Seat, seating: Seating, progress: Progress, paused: bool) -> Sight:
    roster, parts = seating.roster, seating.parts
    yours = roster.seats_of(device) + [HOST] * (device in roster.hosts)
    players = {
        each: Player(held.name, parts[each].title, held.bot is not None)
        for each, held in roster.holders.items()
    }
    return Sight(seating.game.slug, seat, yours, progress, paused, players, [], [], None)


def _prompt(ask: asks.Prompt) -> Prompt:
    return Prompt(ask.id, ask.kind, ask.title, ask.about, ask.fields)


def _offer(ask: asks.Offer) -> Offer:
    return Offer(ask.id, ask.kind, ask.title, ask.about, ask.fields, ask.drastic)


def told(lines: Iterable[StoryLine]) -> list[Line]:
    return [Line(line.text, line.tone, line.struck) for line in lines]


async def play(room: Room, device: str, command: Command) -> Played:
    await room.submit(
        asks.Command(command.seat, command.action, command.answer, command_id(device, command.id), device)
    )
    return Played(command.id)
