"""What the riders still stand to score, and so what a hit, a Dose or a shield is worth to one band."""

from math import exp, inf

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.games.last_band.meanings import Change
from backline.games.last_band.riders import EXPANSION, FATAL_DOSES, Rider, RiderId
from backline.games.last_band.scoring import POINTS, survival
from backline.games.last_band.view import ShowView

# For each round, from the Lantern's 2d6.
_DRAIN = 4 / 36
_FALLOUT = 2 / 36
_LEAK = 7 / 36
_BLAST = 1 / 36

# Estimates.
_FUEL_SUNG_OFF = 1.5
"""What a band loses to lyrics in a round, while it has rivals."""
_FUEL_BACKFIRED = 0.5
_FUEL_IN_A_HIT = 5
_SHIELD_USED = 0.7
_UNLOADING = 0.25
"""The Fuel that an Expanded bike loses in a round while rivals leave it alone."""
_SHARPNESS = 1.5
"""The higher, the more a rider's life is set by the nearest of their ends alone."""
_CLOSE_RACE = 1000
"""A rival who is this many points further ahead matters e times as much."""


class Prospects:
    """Every worth is in points of the viewing band's lead over its rivals."""

    def __init__(self, view: ShowView) -> None:
        self._view, self.seat = view, view.seat
        self.rounds_left = view.last_round - view.round if view.last_round else inf
        self.living = {
            seat: riders
            for seat, band in view.bands.items()
            if (riders := [rider for rider in band.riders if not rider.out])
        }
        self.riders = {rider.id: rider for band in self.living.values() for rider in band}
        self._futures = {rider.id: self._future(rider) for rider in self.riders.values()}
        self._effects: dict[tuple[RiderId, Change, int], float] = {}
        self._stakes = {view.seat: 1.0, **self._rivals()}

    def becoming(self, rider: Rider, points: float = 0) -> float:
        """Of a rider scoring these points, and being left like this."""
        return self._stakes[rider.band] * (points + self._future(rider) - self._futures[rider.id])

    def losing(self, rider: Rider) -> float:
        return -self._stakes[rider.band] * self._futures[rider.id]

    def effect(self, rider: Rider, change: Change, amount: int) -> float:
        """Of one effect of the band's own line, with what its lead would score for it."""
        if (worth := self._effects.get((rider.id, change, amount))) is None:
            worth = self._effects[rider.id, change, amount] = (
                self._effect(rider, change, amount) if amount else 0.0
            )
        return worth

    def _effect(self, rider: Rider, change: Change, amount: int) -> float:
        after = affected(rider, change, amount)
        fuel, doses = max(0, rider.fuel - after.fuel), after.doses - rider.doses
        points = fuel * POINTS["fuel-lost"] + max(0, doses) * POINTS["doses-gained"]
        if change == "movement":
            points += survival(after, None).points - survival(rider, None).points
        elif change in ("applause", "booing"):
            points += amount if change == "applause" else -amount
        if rider.band == self.seat:
            credit = max(0, -doses) * POINTS["doses-removed"] + POINTS["ally-exploded"] * (not after.fuel)
        else:
            credit = fuel * POINTS["fuel-taken"] + POINTS["opponent-exploded"] * (not after.fuel)
        return self.becoming(after, points) + credit

    def _future(self, rider: Rider) -> float:
        if not rider.fuel or rider.doses >= FATAL_DOSES or not self.rounds_left:
            return 0.0
        company = len(self.living[rider.band])
        sung_off = _FUEL_SUNG_OFF if len(self.living) > 1 else _FUEL_BACKFIRED
        armour = rider.shield * _SHIELD_USED + rider.ignores_left * _FUEL_IN_A_HIT
        # One over the rounds until each way of going out, and a smooth minimum of those rounds.
        hazards = (
            ((_DRAIN + sung_off / company) / (rider.fuel + armour)) ** _SHARPNESS
            + ((_FALLOUT + _LEAK / company) / (FATAL_DOSES - rider.doses)) ** _SHARPNESS
            + (_BLAST / company) ** _SHARPNESS
            + self.rounds_left**-_SHARPNESS
        )
        rounds: float = hazards ** (-1 / _SHARPNESS)
        if rider.overloaded:
            rounds -= min(rounds, (EXPANSION - rider.fuel_lost + rider.shield) / _UNLOADING) / 2
        return rounds * POINTS["survival"] * (1.1 if rider.adjective == "Light" else 1)

    def _rivals(self) -> dict[Seat, float]:
        """They share a stake of −1, and most of it is on whoever is likeliest to win."""
        finals = {
            seat: self._view.bands[seat].score + sum(self._futures[rider.id] for rider in riders)
            for seat, riders in self.living.items()
            if seat != self.seat
        }
        threats = {seat: exp((final - max(finals.values())) / _CLOSE_RACE) for seat, final in finals.items()}
        return {seat: -threat / sum(threats.values()) for seat, threat in threats.items()}


def affected(rider: Rider, change: Change, amount: int) -> Rider:
    """The rider as one effect would leave them, were it the only one of the round."""
    match change:
        case "hostile":
            return (
                replace(rider, hits_ignored=rider.hits_ignored + 1)
                if rider.ignores_left
                else drained(rider, amount)
            )
        case "inspiring":
            return replace(rider, doses=max(0, rider.doses - amount))
        case "dosing":
            return replace(rider, doses=min(FATAL_DOSES, rider.doses + amount))
        case "movement":
            return replace(rider, movement=rider.movement + amount)
        case "safe":
            return replace(rider, shield=max(rider.shield, amount))
        case "stripping":
            return replace(rider, shield=max(0, rider.shield - amount))
        case "refuelling":
            return replace(rider, fuel=min(rider.tank, rider.fuel + amount))
    return rider


def drained(rider: Rider, amount: int) -> Rider:
    shielded = min(rider.shield, amount)
    fuel = min(rider.fuel, amount - shielded)
    return replace(
        rider, shield=rider.shield - shielded, fuel=rider.fuel - fuel, fuel_lost=rider.fuel_lost + fuel
    )
