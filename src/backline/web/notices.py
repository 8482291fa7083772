"""What a page is told about the table itself: who is knocking, what was undone, who holds up the game."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import Offer
from backline.engine.past import Undone, UndoRefused
from backline.engine.position import Position
from backline.engine.reuse import reused
from backline.engine.seats import Claim, Holder, Roster

if TYPE_CHECKING:
    from backline.web.sight import Player, Sight

_SINCE = attrgetter("since")


class Notices(Struct, frozen=True):
    claim: Claim | None
    claimed_name: str
    denied: bool
    removed: bool
    successor: Holder | None
    """In the seat that this device was removed from."""
    displaced: bool
    locked_out: bool
    real_dice: bool
    knocks: Sequence[tuple[str, str]]
    """For a host: the name that each claimant gives, and the number of their claim."""
    undo: Offer | None = None
    """A host who plays has two, and means the later."""
    undo_asker: "Player | None" = None
    just_undone: str = ""
    missed: Sequence["Player"] = ()
    """For a host: those who are away while the game waits on them."""
    rollers: Sequence[str] = ()
    """The names of those whose real dice are awaited, in rolls made in the open."""


def notices_for(sight: "Sight", now: Position[Any, Any], device: str) -> Notices:
    undos, last = sight.offers_by_kind.get("undo"), sight.last_line
    asked = now.past.move(now.past.asked) if now.past.asked else None
    return replace(
        _from_the_roster(device, now.roster),
        undo=max(undos, key=_SINCE) if undos else None,
        undo_asker=sight.players.get(asked.seat) if asked else None,
        just_undone=last.text if last and isinstance(last.event, (Undone, UndoRefused)) else "",
        missed=_missed(sight, now) if sight.is_host else (),
        rollers=_rollers(now) if now.roster.real_dice and not sight.moment else (),
    )


@reused
def _from_the_roster(device: str, roster: Roster) -> Notices:
    claim, claims = roster.claims.get(device), roster.claims.values() if device in roster.hosts else ()
    return Notices(
        claim,
        roster.person(claim.seat) if claim else "",
        denied=roster.denied == device and not roster.knows(device),
        removed=roster.removed == device,
        successor=roster.holders.get(roster.removed_from) if roster.removed == device else None,
        displaced=roster.displaced == device,
        locked_out=not roster.admits(device),
        real_dice=roster.real_dice,
        knocks=[(roster.person(each.seat), str(each.number)) for each in claims],
    )


def _missed(sight: "Sight", now: Position[Any, Any]) -> Sequence["Player"]:
    missed = [each for each in sight.players.values() if each.away and now.prompts(each.seat)]
    return missed if missed and now.progress.phase == "playing" else ()


def _rollers(now: Position[Any, Any]) -> Sequence[str]:
    seats = (roll.roller for roll in now.game.rules.rolls(now.state) if roll.audience is None)
    return tuple(
        dict.fromkeys(now.roster.name(each) if each in now.roster.holders else "anyone" for each in seats)
    )
