"""Taking a move back. The log keeps both the move and its undoing, and only the game's state rewinds."""

import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from backline.engine.asks import HOST, Offer, Seat
from backline.engine.log import Entry, Event
from backline.engine.past import BotsReleased, Move, UndoAsked, Undone, UndoRefused
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.seats import Roster, StoodIn

if TYPE_CHECKING:
    from backline.engine.position import Position


class UndoOffer(Offer, frozen=True):
    since: int = 0
    """The entry that it would take back, with all after it. It counts secret ones, so it is never sent."""


def offers(position: "Position[Any, Any]", seat: Seat, *, in_charge: bool) -> Sequence[UndoOffer]:
    past = position.past
    found: tuple[UndoOffer, ...] = ()
    for move in reversed(past.moves):
        if (in_charge or move.seat == seat) and (move.in_the_open or move.entry.seen_by(seat)):
            found = _last_move(seat, position.roster, move.entry)
            break
    if in_charge and past.asked and (asked := past.move(past.asked)):
        found += (
            _offer("allow-undo", seat, "Undo it", asked.entry),
            _offer("refuse-undo", seat, "Let it stand", asked.entry),
        )
    if past.bots_held:
        found += (UndoOffer("release-bots", seat, "release-bots", "Let the bots play on"),)
    return found


def decide(position: "Position[Any, Any]", draft: Draft[Any], offer: UndoOffer, device: str | None) -> None:
    by = position.roster.name(offer.seat)
    if offer.kind == "release-bots":
        return draft.record(BotsReleased())
    if offer.kind == "refuse-undo":
        return draft.record(UndoRefused(by, position.roster.name(offer.about)))
    moves = [move for move in position.past.moves if move.entry.seq >= offer.since]
    if not (_is_in_charge(position, offer.seat) or device in position.roster.hosts or _is_harmless(moves)):
        return draft.record(UndoAsked(offer.since, by))
    draft.state = moves[0].before
    return draft.record(_undone(position, offer.seat, moves))


@reused
def _last_move(seat: Seat, roster: Roster, entry: Entry) -> tuple[UndoOffer]:
    return (_offer("undo", seat, f"Undo {_whose(roster, entry, seat) or 'my'} last move", entry),)


def _offer(kind: str, seat: Seat, title: str, entry: Entry) -> UndoOffer:
    """Its id names the move, so that a late tap never takes back another."""
    known = [event for event in entry.events if event.audience is None or seat in event.audience]
    mark = _mark(len(known) == len(entry.events), known)
    return UndoOffer(f"{kind}:{mark}", seat, kind, title, about=entry.command.seat, since=entry.seq)


@reused
def _mark(_all_of_them: bool, events: list[Event]) -> str:
    return f"{zlib.crc32(msgspec.json.encode(events)):x}"


def _whose(roster: Roster, entry: Entry, seat: Seat) -> str:
    """Empty for the seat's own. An answer given for someone who is away is theirs."""
    if type(first := entry.events[0]) is StoodIn:
        return f"{first.name}’s"
    if (mover := entry.command.seat) == seat:
        return ""
    return "the host’s" if mover == HOST else f"{roster.name(mover)}’s"


def _is_in_charge(position: "Position[Any, Any]", seat: Seat) -> bool:
    return seat == HOST or position.part(seat).referee


def _is_harmless(moves: Sequence[Move]) -> bool:
    """Nobody else has moved since, no die was rolled and nothing came to light."""
    first, *later = moves
    learnt = first.entry.throws or any(event.reveals for event in first.entry.events)
    return not (later or first.followed or learnt)


def _undone(position: "Position[Any, Any]", seat: Seat, moves: Sequence[Move]) -> Undone:
    first, audience = moves[0], _audience(seat, moves)
    rules, seats = position.game.rules, position.roster.holders
    # A prompt that is open on both sides of the undo keeps its id, and so its half-filled form.
    still_open = {
        f"{each} {prompt.id}": position.past.rename(prompt).id
        for each in seats
        for prompt in rules.prompts(position.state, each)
        if prompt in rules.prompts(first.before, each)
    }
    return Undone(
        first.entry.seq,
        position.roster.name(seat),
        _whose(position.roster, first.entry, seat),
        more=any(move.followed for move in moves) or any(move.entry.seen_by(HOST) for move in moves[1:]),
        dice=any(throw.audience is None for move in moves for throw in move.entry.throws),
        holds_bots=audience is None and any(map(position.bot_of, seats)),
        still_open=still_open,
        audience=audience,
    )


def _audience(seat: Seat, moves: Sequence[Move]) -> tuple[Seat, ...] | None:
    """Taking back a secret is as secret as it was."""
    audiences = [event.audience for move in moves for event in move.entry.events]
    if None in audiences or any(move.followed for move in moves):
        return None
    return tuple(sorted({seat, *(each for audience in audiences for each in audience or ())}))
