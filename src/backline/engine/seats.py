"""Who holds each seat, who hosts, the notes that stay with a seat, and whether play is paused."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Seat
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


class SeatRemoved(TableEvent, frozen=True):
    seat: Seat
    was: str


class HostAdded(TableEvent, frozen=True):
    device: str
    name: str = ""


class NotesSaved(TableEvent, frozen=True):
    seat: Seat
    notes: str


class PauseChanged(TableEvent, frozen=True):
    """It names nobody, and gives no reason."""

    paused: bool


class Roster(Struct, frozen=True):
    holders: Mapping[Seat, Holder] = {}
    hosts: frozenset[str] = frozenset()
    notes: Mapping[Seat, str] = {}
    paused: bool = False

    def seats_of(self, device: str | None) -> list[Seat]:
        return [seat for seat, held in self.holders.items() if held.device == device and not held.bot]

    def may_act(self, device: str, seat: Seat) -> bool:
        if seat == HOST:
            return device in self.hosts
        return seat == CROWD or seat in self.seats_of(device)

    def fold(self, event: TableEvent) -> "Roster":
        match event:
            case SeatTaken() | SeatHandedOver():
                return replace(self, holders={**self.holders, event.seat: event.holder})
            case SeatRemoved():
                return replace(self, holders={s: held for s, held in self.holders.items() if s != event.seat})
            case HostAdded():
                return replace(self, hosts=self.hosts | {event.device})
            case PauseChanged():
                return replace(self, paused=event.paused)
            case NotesSaved():
                return replace(self, notes={**self.notes, event.seat: event.notes})
        return self
