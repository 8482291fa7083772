"""Coming back on another device: a player names their seat, and a host says that it is really them."""

from collections.abc import Iterator
from typing import Any

from backline.engine.asks import CROWD, HOST, Offer, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.refusals import NotOffered
from backline.engine.rules import Draft
from backline.engine.seats import ClaimClosed, Holder, Roster, SeatClaimed, SeatReclaimed

MOST_CLAIMS = 12


class ClaimOffer(Offer, frozen=True):
    pass


def offers(roster: Roster, seat: Seat, device: str | None) -> Iterator[ClaimOffer]:
    if seat == HOST:
        for claim in roster.claims.values():
            name, number = roster.person(claim.seat), str(claim.number)
            yield ClaimOffer(f"approve:{number}", HOST, "approve", f"Yes, that’s {name}", about=number)
            yield ClaimOffer(f"deny:{number}", HOST, "deny", "No", about=number)
    elif seat == CROWD and device in roster.claims:
        yield ClaimOffer("withdraw-claim", CROWD, "withdraw-claim", "Cancel")
    elif seat == CROWD and device and _may_knock(roster, device) and (people := _others(roster, device)):
        who = OneOf("seat", "Who are you?", people)
        yield ClaimOffer("reclaim", CROWD, "reclaim", "Played here before?", (who,))


def decide(roster: Roster, draft: Draft[Any], offer: ClaimOffer, seat: Seat, device: str) -> None:
    if offer.kind == "reclaim":
        return claim(roster, draft, seat, device)
    if offer.kind == "withdraw-claim":
        return draft.record(ClaimClosed(device))
    claimant, found = next(each for each in roster.claims.items() if str(each[1].number) == offer.about)
    if offer.kind == "deny":
        return draft.record(ClaimClosed(claimant, denied=True))
    return _hand_back(roster, draft, found.seat, claimant)


def claim(roster: Roster, draft: Draft[Any], seat: Seat, device: str, role: str = "") -> None:
    """`role` is what they would join as, should they turn out to be someone else of that name."""
    if device in roster.hosts and not role:
        return _hand_back(roster, draft, seat, device)
    if len(roster.claims) >= MOST_CLAIMS:
        raise NotOffered(
            f"{MOST_CLAIMS} people are waiting for the host already. Ask the host to answer them."
        )
    return draft.record(SeatClaimed(seat, device, role))


def namesake(roster: Roster, name: str, device: str | None) -> Seat | None:
    """A name that is here already is most likely its owner on another phone."""
    if device is None or roster.seats_of(device):
        return None
    seats = (seat for seat, held in roster.holders.items() if held.device)
    return next((seat for seat in seats if roster.name(seat).casefold() == name.casefold()), None)


def _may_knock(roster: Roster, device: str) -> bool:
    """A locked room still lets its own people back in, but not one who has just been sent away."""
    return roster.admits(device) or device not in (roster.denied, roster.removed)


def _others(roster: Roster, device: str) -> tuple[Option, ...]:
    """One for each person, however many seats they hold."""
    people: dict[tuple[str, str | None], Seat] = {}
    for seat, held in roster.holders.items():
        if roster.person(seat) and held.device != device and not (held.bot and roster.seats_of(device)):
            people.setdefault((roster.person(seat), held.device), seat)
    return tuple(Option(seat, name) for (name, _), seat in people.items())


def _hand_back(roster: Roster, draft: Draft[Any], seat: Seat, device: str) -> None:
    holder, name = roster.holders[seat], roster.person(seat)
    seats = tuple(
        each for each, held in roster.holders.items() if held == holder and roster.person(each) == name
    )
    draft.record(SeatReclaimed(seats, Holder(name, device)))
