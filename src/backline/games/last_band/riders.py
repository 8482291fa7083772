"""A rider and their Battlebike."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from backline.engine.asks import Seat

RiderAdjective = Literal["Light", "Inventive", "Loony", "Raider", "Stingy"]
BikeAdjective = Literal["Industrial", "Flashy", "Expanded", "Mean", "Impervious"]
RIDER_ADJECTIVES: tuple[RiderAdjective, ...] = get_args(RiderAdjective)
BIKE_ADJECTIVES: tuple[BikeAdjective, ...] = get_args(BikeAdjective)

RiderId = str
"""The band's seat and the rider's place in it, such as "B3"."""

RIDERS_IN_A_BAND = 4
TANK = 40
EXPANSION = 4
FATAL_DOSES = 10
HITS_IGNORED = 2

Reason = Literal[
    "survival",
    "doses-gained",
    "fuel-lost",
    "fuel-taken",
    "doses-removed",
    "combo",
    "opponent-exploded",
    "ally-exploded",
    "song",
    "style",
    "correction",
]


class Recruit(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A rider as written on the band sheet."""

    name: str
    adjective: RiderAdjective
    bike: BikeAdjective

    @property
    def tank(self) -> int:
        return TANK + EXPANSION * (self.bike == "Expanded")


class Survival(Struct, frozen=True, omit_defaults=True, gc=False):
    """One rider's points for one round, and the percentages that made them."""

    rider: RiderId
    points: int
    light: int = 0
    movement: int = 0
    terrain: int = 0
    halved: bool = False


class Rider(Recruit, frozen=True):
    id: RiderId
    band: Seat
    fuel: int
    doses: int = 0
    shield: int = 0
    movement: int = 0
    """Steps of 10%, for this round only."""
    fuel_lost: int = 0
    hits_ignored: int = 0
    out: Literal["exploded", "irradiated"] | None = None
    score: int = 0
    points: Mapping[Reason, int] = {}
    last_survival: Survival | None = None

    @property
    def ignores_left(self) -> int:
        return HITS_IGNORED - self.hits_ignored if self.bike == "Impervious" else 0

    @property
    def overloaded(self) -> bool:
        return self.bike == "Expanded" and self.fuel_lost < EXPANSION


def mount(recruits: tuple[Recruit, ...], band: Seat) -> dict[RiderId, Rider]:
    """Fresh riders with full tanks."""
    riders = (
        Rider(recruit.name, recruit.adjective, recruit.bike, f"{band}{place}", band, recruit.tank)
        for place, recruit in enumerate(recruits, 1)
    )
    return {rider.id: rider for rider in riders}
