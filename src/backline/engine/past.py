"""What a table remembers of its recent moves, so that they can be undone."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress, count
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, Prompt, Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.seats import SeatHandedOver, SeatRemoved, SeatTaken

# Saved undos reach this far back, so these may grow but never shrink. Only moves made in the open count
# towards the first, or an undo that lapsed would tell of a secret.
OPEN_MOVES_REMEMBERED = 20
MOST_MOVES_REMEMBERED = 100
_LASTING = attrgetter("lasting")
_IN_THE_OPEN = attrgetter("in_the_open")


class Undone(TableEvent, frozen=True):
    since: int
    """The first entry that is taken back. So is all play after it."""
    by: str
    whose: str
    """Such as "Ada’s"; empty for their own move."""
    more: bool = False
    dice: bool = False
    holds_bots: bool = False
    still_open: dict[str, str] = {}  # noqa: RUF012 - a Struct copies it
    """The id that each surviving prompt keeps, by its seat and the id that the rules give it."""


class UndoAsked(TableEvent, frozen=True):
    since: int
    by: str


class UndoRefused(TableEvent, frozen=True):
    by: str
    asker: str


class BotsReleased(TableEvent, frozen=True):
    pass


_BARRIERS = (Undone, SeatTaken, SeatRemoved)
"""No entry with one of these can be undone."""


class ForgottenMove(LookupError):
    """An undo names a move that is not among those remembered."""


class Move(Struct, frozen=True, gc=False):
    """An entry in which a person changed the game."""

    seat: Seat
    entry: Entry
    before: Any
    """The game's state."""
    in_the_open: bool
    followed: bool = False
    """A bot, or the table itself, has played since."""


class Past(Struct, frozen=True, gc=False):
    moves: tuple[Move, ...] = ()
    undos: int = 0
    still_open: Mapping[str, str] = {}
    bots_held: bool = False
    asked: int = 0
    """The entry that a player has asked to undo."""

    def move(self, seq: int) -> Move | None:
        return next((move for move in self.moves if move.entry.seq == seq), None)

    def rename(self, prompt: Prompt) -> Prompt:
        """The rules would use an id again after an undo, and a late tap must not answer the new prompt."""
        if not self.undos:
            return prompt
        kept = self.still_open.get(f"{prompt.seat} {prompt.id}")
        return replace(prompt, id=kept or f"{prompt.id}~{self.undos}")

    def state_before(self, undone: Undone) -> Any:
        if move := self.move(undone.since):
            return move.before
        raise ForgottenMove(f"entry {undone.since} is not there to be undone")

    def fold(self, event: TableEvent) -> "Past":
        match event:
            case Undone():
                moves = tuple(move for move in self.moves if move.entry.seq < event.since)
                return Past(moves, self.undos + 1, event.still_open, self.bots_held or event.holds_bots)
            case UndoAsked():
                return replace(self, asked=event.since)
            case UndoRefused():
                return replace(self, asked=0)
            case BotsReleased() | SeatHandedOver():
                return replace(self, bots_held=False)
            case SeatTaken() | SeatRemoved():
                # An earlier state has other seats, so there is no going back to it.
                return Past((), self.undos, self.still_open)
        return self

    def noting(self, entry: Entry, before: Any) -> "Past":
        """Remember an entry whose events have been folded, if it is a move."""
        lasting = list(filter(_LASTING, entry.events))
        if not entry.command.bot and len(lasting) == len(entry.events):
            return self
        if entry.command.bot or (lasting and any(isinstance(event, _BARRIERS) for event in lasting)):
            if not self.moves or self.moves[-1].followed:
                return self
            return replace(self, moves=(*self.moves[:-1], replace(self.moves[-1], followed=True)))
        move = Move(entry.command.seat, entry, before, entry.seen_by(CROWD))
        moves = (*self.moves[1 - MOST_MOVES_REMEMBERED :], move)
        in_the_open = list(compress(count(), map(_IN_THE_OPEN, moves)))
        if len(in_the_open) > OPEN_MOVES_REMEMBERED:
            moves = moves[in_the_open[1] :]
        if not move.in_the_open:
            return replace(self, moves=moves)
        # Whoever plays on no longer wants their undo.
        lapses = self.asked and (asked := self.move(self.asked)) and asked.seat == move.seat
        return replace(self, moves=moves, bots_held=False, asked=0 if lapses else self.asked)


def rules_id(prompt_id: str) -> str:
    """A prompt's id as the rules gave it, before any undo renamed it."""
    return prompt_id.partition("~")[0]


def standing(latest_first: Iterable[Entry]) -> Iterator[tuple[Event, bool]]:
    """Every event, latest first, and whether it still stands."""
    undone_from: int | None = None
    for entry in latest_first:
        for event in reversed(entry.events):
            yield event, event.lasting or undone_from is None or entry.seq < undone_from
            if isinstance(event, Undone):
                undone_from = min(event.since, undone_from or event.since)
