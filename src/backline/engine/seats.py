"""Who holds each seat, who hosts, and all else about a table that no undo takes back."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Seat
from backline.engine.dice import Faces
from backline.engine.log import TableEvent


class Holder(Struct, frozen=True, omit_defaults=True):
    name: str
    device: str | None = None
    """The hash of a secret token, never the token."""
    bot: str | None = None


class SeatTaken(TableEvent, frozen=True):
    seat: Seat
    holder: Holder


class SeatHandedOver(TableEvent, frozen=True):
    seat: Seat
    holder: Holder
    was: str
    by_host: bool = False


class SeatRemoved(TableEvent, frozen=True):
    seat: Seat
    was: str
    by_host: bool = False


class HostAdded(TableEvent, frozen=True):
    device: str
    name: str = ""


class HostRemoved(TableEvent, frozen=True):
    device: str


class SeatClaimed(TableEvent, frozen=True):
    seat: Seat
    device: str
    role: str = ""


class ClaimClosed(TableEvent, frozen=True):
    device: str
    denied: bool = False


class SeatReclaimed(TableEvent, frozen=True):
    seats: tuple[Seat, ...]
    holder: Holder


class LockChanged(TableEvent, frozen=True):
    locked: bool


class RealDiceSet(TableEvent, frozen=True):
    on: bool


class RollAnswered(TableEvent, frozen=True):
    """A roll made while real dice are in use. It has a name and faces if they were typed."""

    lasting = False

    roller: str
    by: str = ""
    faces: Faces = ()


class StoodIn(TableEvent, frozen=True):
    """A host had the bot answer for someone."""

    lasting = False

    name: str


class Exported(TableEvent, frozen=True):
    """Someone who does not run the game has taken a copy of it, secrets and all."""

    by: str


class NotesSaved(TableEvent, frozen=True):
    seat: Seat
    notes: str


class PauseChanged(TableEvent, frozen=True):
    """It names nobody, and gives no reason."""

    paused: bool


class Claim(Struct, frozen=True):
    number: int
    seat: Seat
    role: str


class Roster(Struct, frozen=True):
    holders: Mapping[Seat, Holder] = {}
    hosts: frozenset[str] = frozenset()
    notes: Mapping[Seat, str] = {}
    paused: bool = False
    locked: bool = False
    claims: Mapping[str, Claim] = {}
    """By the device that waits for a host's word."""
    claims_made: int = 0
    denied: str | None = None
    """The last device to be turned down."""
    removed: str | None = None
    """The last device to be unseated by a host."""
    removed_from: Seat = ""
    """Its seat, if that is still in the game."""
    displaced: str | None = None
    """The last device whose seat was reclaimed on another."""
    left_to_bots: Mapping[Seat, str] = {}
    """Who last played each seat that a bot has taken over."""
    real_dice: bool = False
    rolls_answered: Mapping[str, int] = {}
    stand_ins: int = 0

    def name(self, seat: Seat) -> str:
        return self.holders[seat].name if seat in self.holders else "The host" if seat == HOST else "Someone"

    def person(self, seat: Seat) -> str:
        """Whose seat it is, though a bot may be minding it. Empty if it has only ever been a bot's."""
        holder = self.holders[seat]
        return self.left_to_bots.get(seat, "") if holder.bot else holder.name

    def knows(self, device: str) -> bool:
        return device in self.hosts or bool(self.seats_of(device))

    def admits(self, device: str | None) -> bool:
        return not self.locked or device is None or self.knows(device)

    def seats_of(self, device: str | None) -> list[Seat]:
        return [seat for seat, held in self.holders.items() if held.device == device and not held.bot]

    def may_act(self, device: str, seat: Seat) -> bool:
        if seat == HOST:
            return device in self.hosts
        return seat == CROWD or seat in self.seats_of(device)

    def fold(self, event: TableEvent) -> "Roster":
        return self._seated(event) or self._claimed(event) or self._set(event) or self

    def _seated(self, event: TableEvent) -> "Roster | None":
        match event:
            case SeatTaken():
                return self._holding({**self.holders, event.seat: event.holder}, event.holder.device)
            case SeatHandedOver():
                left = {**self.left_to_bots, event.seat: event.was} if event.holder.bot else self.left_to_bots
                roster = self._holding({**self.holders, event.seat: event.holder}, event.holder.device)
                return self._ousting(event, replace(roster, left_to_bots=left))
            case SeatReclaimed():
                holders = {**self.holders, **dict.fromkeys(event.seats, event.holder)}
                roster = self._holding(holders, event.holder.device)
                return replace(roster, displaced=self.holders[event.seats[0]].device or roster.displaced)
            case SeatRemoved():
                rest = {seat: held for seat, held in self.holders.items() if seat != event.seat}
                return self._ousting(event, self._holding(rest))
            case HostAdded():
                return replace(self, hosts=self.hosts | {event.device})
            case HostRemoved():
                return replace(self, hosts=self.hosts - {event.device})
        return None

    def _claimed(self, event: TableEvent) -> "Roster | None":
        match event:
            case SeatClaimed():
                claim = Claim(self.claims_made + 1, event.seat, event.role)
                return replace(self, claims={**self.claims, event.device: claim}, claims_made=claim.number)
            case ClaimClosed():
                rest = {device: claim for device, claim in self.claims.items() if device != event.device}
                return replace(self, claims=rest, denied=event.device if event.denied else None)
        return None

    def _set(self, event: TableEvent) -> "Roster | None":
        match event:
            case PauseChanged():
                return replace(self, paused=event.paused)
            case LockChanged():
                return replace(self, locked=event.locked)
            case RealDiceSet():
                return replace(self, real_dice=event.on)
            case RollAnswered():
                count = self.rolls_answered.get(event.roller, 0) + 1
                return replace(self, rolls_answered={**self.rolls_answered, event.roller: count})
            case StoodIn():
                return replace(self, stand_ins=self.stand_ins + 1)
            case NotesSaved():
                return replace(self, notes={**self.notes, event.seat: event.notes})
        return None

    def _ousting(self, event: SeatHandedOver | SeatRemoved, after: "Roster") -> "Roster":
        device = self.holders[event.seat].device
        seat = event.seat if isinstance(event, SeatHandedOver) else ""
        return replace(after, removed=device, removed_from=seat) if event.by_host and device else after

    def _holding(self, holders: Mapping[Seat, Holder], seated: str | None = None) -> "Roster":
        """A claim lapses when its maker sits down, or its seat changes hands."""
        claims = {
            device: claim
            for device, claim in self.claims.items()
            if device != seated and holders.get(claim.seat) == self.holders[claim.seat]
        }
        left = {seat: name for seat, name in self.left_to_bots.items() if seat in holders}
        sent_away = (self.denied, self.removed, self.displaced)
        denied, removed, displaced = (None if each == seated else each for each in sent_away)
        roster = replace(self, holders=holders, claims=claims, left_to_bots=left)
        return replace(roster, denied=denied, removed=removed, displaced=displaced)
