"""Who holds each seat, and who hosts."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Seat
from backline.engine.log import Event


class Holder(Struct, frozen=True, omit_defaults=True):
    name: str
    device: str | None = None
    """The hash of a secret token, never the token."""
    bot: str | None = None


class SeatTaken(Event, frozen=True):
    seat: Seat
    holder: Holder


class SeatHandedOver(Event, frozen=True):
    seat: Seat
    holder: Holder
    was: str


class SeatRemoved(Event, frozen=True):
    seat: Seat
    was: str


class HostAdded(Event, frozen=True):
    device: str
    name: str = ""


SEAT_EVENTS = (SeatTaken, SeatHandedOver, SeatRemoved, HostAdded)


class Roster(Struct, frozen=True):
    holders: Mapping[Seat, Holder] = {}
    hosts: frozenset[str] = frozenset()

    def seats_of(self, device: str | None) -> list[Seat]:
        return [seat for seat, held in self.holders.items() if held.device == device and not held.bot]

    def may_act(self, device: str, seat: Seat) -> bool:
        if seat == HOST:
            return device in self.hosts
        return seat == CROWD or seat in self.seats_of(device)

    def fold(self, event: Event) -> "Roster":
        match event:
            case SeatTaken() | SeatHandedOver():
                return replace(self, holders={**self.holders, event.seat: event.holder})
            case SeatRemoved():
                return replace(self, holders={s: held for s, held in self.holders.items() if s != event.seat})
            case HostAdded():
                return replace(self, hosts=self.hosts | {event.device})
        return self
