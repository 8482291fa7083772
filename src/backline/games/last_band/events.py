"""The facts of a Disbanding. These classes are the save format."""

from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.dice import Faces
from backline.engine.log import Event
from backline.games.last_band.meanings import Change
from backline.games.last_band.riders import Reason, RiderId, Survival
from backline.games.last_band.songs import Line, Song
from backline.games.last_band.state import (
    Condition,
    Hit,
    Lineup,
    Orders,
    Place,
    Reading,
    Settings,
    Term,
    Veto,
)

Correctable = Literal["fuel", "doses", "shield", "score"]


class BandAdded(Event, frozen=True):
    seat: Seat


class BandRemoved(Event, frozen=True):
    seat: Seat


class BandFormed(Event, frozen=True):
    seat: Seat
    lineup: Lineup


class SongBrought(Event, frozen=True):
    seat: Seat
    song: Song


class SongVetoed(Event, frozen=True):
    title: str
    veto: Veto


class SetListChanged(Event, frozen=True):
    seat: Seat
    set_list: tuple[Song, ...]


class SettingsChanged(Event, frozen=True):
    settings: Settings


class OrdersGiven(Event, frozen=True):
    seat: Seat
    orders: Orders


class ShowStarted(Event, frozen=True):
    last_round: int | None


class RoundStarted(Event, frozen=True):
    round: int
    order: tuple[Seat, ...]
    condition: Condition | None = None


class SongStarted(Event, frozen=True):
    seat: Seat
    title: str
    repeated: bool = False


class Cued(Event, frozen=True):
    seat: Seat
    lead: RiderId
    improvised: Line | None = None


class LeadChanged(Event, frozen=True):
    seat: Seat
    lead: RiderId


class LineSentBack(Event, frozen=True):
    seat: Seat


class RuledGibberish(Event, frozen=True):
    seat: Seat


class PassedOver(Event, frozen=True):
    seat: Seat


class Sang(Event, frozen=True):
    seat: Seat
    really: bool
    """It was sung, and not just recited."""
    gibberish: bool
    dice: tuple[Term, ...]


class Rolled(Event, frozen=True):
    seat: Seat
    faces: Faces
    reading: Reading


class AimChosen(Event, frozen=True):
    seat: Seat
    choice: str
    picks: tuple[str, ...]


class AimLocked(Event, frozen=True):
    seat: Seat


class AimWithdrawn(Event, frozen=True):
    seat: Seat


class Landing(Struct, frozen=True, gc=False):
    """Where all of one kind of change from a line went."""

    change: Change
    amount: int
    faces: tuple[int, ...]
    """Of the different phrases that gave it."""
    at: Place | None


class LineRevealed(Event, frozen=True):
    reveals = True

    seat: Seat
    lead: RiderId
    landings: tuple[Landing, ...]


class DosesRemoved(Event, frozen=True):
    by: Seat
    rider: RiderId
    doses: int


class MovementGained(Event, frozen=True):
    rider: RiderId
    steps: int


class Shielded(Event, frozen=True):
    rider: RiderId
    shield: int
    """Its new size."""


class ShieldStripped(Event, frozen=True):
    rider: RiderId
    stripped: int


class Refuelled(Event, frozen=True):
    rider: RiderId
    fuel: int


class HitsIncoming(Event, frozen=True):
    hits: tuple[Hit, ...]


class CoversChosen(Event, frozen=True):
    seat: Seat
    covers: dict[str, RiderId]


class HitCovered(Event, frozen=True):
    by: str
    rider: RiderId
    flashy: RiderId


class HitIgnored(Event, frozen=True):
    by: Seat
    rider: RiderId


class HitLanded(Event, frozen=True):
    by: str
    rider: RiderId
    fuel: int
    shielded: int = 0


class Siphoned(Event, frozen=True):
    lead: RiderId
    rider: RiderId
    gained: int


class Exploded(Event, frozen=True):
    rider: RiderId


class Scored(Event, frozen=True):
    rider: RiderId
    reason: Reason
    points: int


class Survived(Event, frozen=True):
    riders: tuple[Survival, ...]


class LanternRolled(Event, frozen=True):
    faces: Faces
    next_condition: Condition | None = None


class VictimChosen(Event, frozen=True):
    seat: Seat
    rider: RiderId


class DosesGained(Event, frozen=True):
    by: str
    rider: RiderId
    doses: int


class Irradiated(Event, frozen=True):
    rider: RiderId


class RoundEnded(Event, frozen=True):
    scores: dict[Seat, int]


class ShowEnded(Event, frozen=True):
    winners: tuple[Seat, ...]


class LastRoundCalled(Event, frozen=True):
    round: int


class FastForwarded(Event, frozen=True):
    seat: Seat


class Corrected(Event, frozen=True):
    rider: RiderId
    what: Correctable
    was: int
    now: int
    reason: str = ""


class RematchCalled(Event, frozen=True):
    pass
