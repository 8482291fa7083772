"""The offers that every table makes: joining, leaving, bots, hosting and the lock."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from backline.engine import claims
from backline.engine.asks import CROWD, HOST, Answer, Offer, Seat
from backline.engine.fields import OneOf, Option, Text
from backline.engine.rules import Draft, Part
from backline.engine.seats import (
    Holder,
    HostAdded,
    HostRemoved,
    LockChanged,
    Roster,
    SeatHandedOver,
    SeatRemoved,
    SeatTaken,
)

if TYPE_CHECKING:
    from backline.engine.game import Game
    from backline.engine.position import Position

NAME = Text("name", "Your name", longest=24)
BOT_NAME = "Bot"


class SeatingOffer(Offer, frozen=True):
    """An offer that the table answers, not the game."""


class Seating(Struct, frozen=True):
    """All that the table's own offers rest on, undo apart. Play seldom changes it."""

    game: "Game[Any, Any]"
    roster: Roster
    parts: Mapping[Seat, Part]
    roles: Sequence[Option]
    over: bool

    @property
    def has_bots(self) -> bool:
        return any(held.bot or self.parts[seat].delegated for seat, held in self.roster.holders.items())


def leaving_offers(seating: Seating, seat: Seat) -> Iterator[SeatingOffer]:
    if _can_leave(seating.parts[seat], seating.roster.holders[seat]):
        yield SeatingOffer("leave", seat, "leave", "Leave the game", about=seat)


def decide(
    position: "Position[Any, Any]", draft: Draft[Any], offer: SeatingOffer, answer: Answer, device: str | None
) -> None:
    rules, holders = position.game.rules, position.roster.holders
    match offer.kind:
        case "join":
            _join(position, draft, answer["name"], answer["role"], device)
        case "join-anyway":
            holder = _person(position, position.roster.person(offer.about), device)
            draft.record(SeatTaken(rules.add_seat(draft, answer["role"]), holder))
        case "add-bot":
            draft.record(
                SeatTaken(rules.add_seat(draft, answer["role"]), Holder(BOT_NAME, bot=answer["bot"]))
            )
        case "take-over":
            _take_over(position, draft, answer["name"], answer["seat"], device)
        case "leave" | "unseat":
            _unseat(position, draft, offer.about, by_host=offer.kind == "unseat")
            if offer.kind == "unseat":
                _dismiss_host(position, draft, offer.about, device)
        case "lock" | "unlock":
            draft.record(LockChanged(offer.kind == "lock"))
        case "share-hosting":
            holder = holders[offer.about]
            draft.record(HostAdded(holder.device or "", holder.name))


def _join(
    position: "Position[Any, Any]", draft: Draft[Any], name: str, role: str, device: str | None
) -> None:
    roster, holder = position.roster, _person(position, name, device)
    if device and holder in roster.holders.values():
        return  # Sending the form twice from one phone must not seat its owner twice.
    if device and (own := claims.namesake(roster, name, device)):
        claims.claim(roster, draft, own, device, role)
    else:
        draft.record(SeatTaken(position.game.rules.add_seat(draft, role), holder))


def _take_over(
    position: "Position[Any, Any]", draft: Draft[Any], name: str, seat: Seat, device: str | None
) -> None:
    if device and (own := claims.namesake(position.roster, name, device)):
        claims.claim(position.roster, draft, own, device)
    else:
        draft.record(SeatHandedOver(seat, _person(position, name, device), BOT_NAME))


def _person(position: "Position[Any, Any]", name: str, device: str | None) -> Holder:
    """A second Cat becomes "Cat 2": nobody is turned away, and the stage can tell them apart."""
    taken = {each.name.casefold() for each in position.roster.holders.values() if each.device != device}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return Holder(next(each for each in names if each.casefold() not in taken), device)


def crowd_offers(seating: Seating, device: str | None) -> Iterator[SeatingOffer]:
    if not seating.roster.admits(device):
        return
    if role := _role(seating):
        yield SeatingOffer("join", CROWD, "join", "Join", (NAME, role))
        if (claim := seating.roster.claims.get(device or "")) and claim.role:
            asked = (
                replace(role, default=claim.role)
                if claim.role in (each.value for each in role.options)
                else role
            )
            title = f"I’m a different {seating.roster.name(claim.seat)}"
            yield SeatingOffer("join-anyway", CROWD, "join-anyway", title, (asked,), about=claim.seat)
    may_referee = device is None or device in seating.roster.hosts
    free = tuple(
        Option(seat, part.title)
        for seat, holder in seating.roster.holders.items()
        if holder.bot and not (part := seating.parts[seat]).out and (may_referee or not part.referee)
    )
    if free and _has_a_spare_player(seating, device):
        seats = OneOf("seat", "Take over", free, free[0].value)
        yield SeatingOffer("take-over", CROWD, "take-over", "Take over from a bot", (NAME, seats))


def host_offers(seating: Seating) -> Iterator[SeatingOffer]:
    if role := _role(seating):
        labels = seating.game.levels or {name: name.capitalize() for name in seating.game.bots}
        bots = tuple(Option(name, label) for name, label in labels.items())
        bot = OneOf("bot", "Bot", bots, seating.game.default_bot)
        yield SeatingOffer("add-bot", HOST, "add-bot", "Add a bot", (bot, role))
    kind = "unlock" if seating.roster.locked else "lock"
    yield SeatingOffer(kind, HOST, kind, f"{kind.capitalize()} the room")
    for seat, holder in seating.roster.holders.items():
        if _can_leave(seating.parts[seat], holder):
            title = "Remove" if seating.parts[seat].removable else "Hand to a bot"
            yield SeatingOffer(f"unseat:{seat}", HOST, "unseat", title, about=seat)
        if holder.device and holder.device not in seating.roster.hosts:
            yield SeatingOffer(f"share-hosting:{seat}", HOST, "share-hosting", "Make host", about=seat)


def _role(seating: Seating) -> OneOf | None:
    roles = tuple(seating.roles)
    return OneOf("role", "Play as", roles, roles[0].value) if roles else None


def _can_leave(part: Part, holder: Holder) -> bool:
    return part.removable or not (part.out or holder.bot)


def _has_a_spare_player(seating: Seating, device: str | None) -> bool:
    """Someone still playing may not take a second seat, and with it that seat's secrets."""
    seats = seating.roster.seats_of(device)
    playing = [seat for seat in seats if not seating.parts[seat].out]
    return not playing or len(playing) < len({seating.roster.holders[seat].name for seat in seats})


def _unseat(position: "Position[Any, Any]", draft: Draft[Any], seat: Seat, *, by_host: bool) -> None:
    was = position.roster.holders[seat].name
    if position.part(seat).removable:
        position.game.rules.remove_seat(draft, seat)
        draft.record(SeatRemoved(seat, was, by_host))
    else:
        draft.record(SeatHandedOver(seat, Holder(BOT_NAME, bot=position.game.default_bot), was, by_host))


def _dismiss_host(position: "Position[Any, Any]", draft: Draft[Any], seat: Seat, by: str | None) -> None:
    """Whoever is removed from their last seat by another host can no longer host."""
    roster = position.roster
    device = roster.holders[seat].device
    if device and device != by and device in roster.hosts and roster.seats_of(device) == [seat]:
        draft.record(HostRemoved(device))
