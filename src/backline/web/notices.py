"""What a page is told about the table itself: who is knocking, what was undone, who holds up the game."""

import weakref
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from backline.engine.asks import Offer
from backline.engine.past import Undone, UndoRefused
from backline.engine.position import Position

if TYPE_CHECKING:
    from backline.web.sight import Player, Sight

_SINCE = attrgetter("since")


class Notices:
    def __init__(self, sight: "Sight", position: Position[Any, Any], device: str) -> None:
        self._sight: Sight = weakref.proxy(sight)  # Or each would wait for the collector.
        self._position, self._roster = position, position.roster
        self.claim = self._roster.claims.get(device)
        self.denied = self._roster.denied == device and not self._roster.knows(device)
        self.removed = self._roster.removed == device
        self.locked_out = not self._roster.admits(device)
        self.real_dice = self._roster.real_dice

    @property
    def claimed_name(self) -> str:
        return self._roster.person(self.claim.seat) if self.claim else ""

    @property
    def undo(self) -> Offer | None:
        """A host who plays has two, and means the later."""
        return max(self._sight.offers_of("undo"), key=_SINCE, default=None)

    @property
    def knocks(self) -> list[tuple[str, str]]:
        """For a host: the name that each claimant gives, and the number of their claim."""
        claims = self._roster.claims.values() if self._sight.is_host else ()
        return [(self._roster.person(claim.seat), str(claim.number)) for claim in claims]

    @property
    def undo_asker(self) -> "Player | None":
        past = self._position.past
        move = past.move(past.asked) if past.asked else None
        return self._sight.players.get(move.seat) if move else None

    @property
    def just_undone(self) -> str:
        last = self._sight.last_line
        return last.text if last and isinstance(last.event, (Undone, UndoRefused)) else ""

    @property
    def missed(self) -> list["Player"]:
        """For a host: those who are away while the game waits on them."""
        if not self._sight.is_host or self._position.progress.phase != "playing":
            return []
        away = (each for each in self._sight.players.values() if each.away)
        return [each for each in away if self._position.prompts(each.seat)]

    @property
    def rollers(self) -> list[str]:
        """The names of those whose real dice are awaited, in rolls made in the open."""
        if not self.real_dice or self._sight.moment:
            return []
        rolls = self._position.game.rules.rolls(self._position.state)
        seats = (roll.roller for roll in rolls if roll.audience is None)
        names = (self._roster.name(seat) if seat in self._roster.holders else "anyone" for seat in seats)
        return list(dict.fromkeys(names))
