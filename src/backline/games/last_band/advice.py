"""The suggested answers: rules of thumb from public facts. Standing orders and bots follow them."""

from backline.games.last_band.meanings import Effect
from backline.games.last_band.reading import Reading, is_opposing
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.state import Band, Place, Show

# Rough worths, in points of lead over the other bands.
_FUEL = 5
_RIDER = 200
_POSITIVE: dict[Effect, int] = {"inspiring": 12, "movement": 5, "safe": 2}


def worth_of_aim(show: Show, band: Band, reading: Reading, target: str, place: Place) -> float:
    adjective = show.riders[band.lead].adjective
    fuel = reading.amounts.get("hostile", 0)
    raided = adjective == "Raider" and target in ("self", "us") and target in reading.targets
    worth = fuel * _FUEL if raided else worth_of_hit(show, band, place, fuel)
    dosed = any(rider.doses for rider in show.living(place))
    good = sum(
        _POSITIVE[effect] * amount
        for effect, amount in reading.amounts.items()
        if effect != "hostile" and (dosed or effect != "inspiring")
    )
    return worth + (-good if is_opposing(show, band, place) and adjective != "Stingy" else good)


def worth_of_hit(show: Show, band: Band, place: Place, fuel: int) -> float:
    riders = show.living(place)
    harm = sum(_harm(rider, fuel / len(riders)) for rider in riders)
    if not is_opposing(show, band, place):
        return -harm
    # Among equals, hit whoever is winning.
    return harm + show.score(riders[0].band) / 10_000


def who_to_help(riders: list[Rider], reading: Reading) -> Rider:
    if "inspiring" in reading.amounts and any(rider.doses for rider in riders):
        return max(riders, key=lambda rider: rider.doses)
    return min(riders, key=lambda rider: (rider.overloaded, rider.fuel + rider.shield))


def rank_for_share(riders: list[Rider], effect: Effect, *, own: bool) -> tuple[RiderId, ...]:
    """Who should get an odd point or a band's Dose removal, best first."""

    def need(rider: Rider) -> int:
        return rider.doses if effect == "inspiring" else -(rider.fuel + rider.shield)

    neediest_first = own != (effect == "hostile")
    return tuple(rider.id for rider in sorted(riders, key=need, reverse=neediest_first))


def who_takes_the_dose(riders: list[Rider], *, most: bool) -> Rider:
    return (max if most else min)(riders, key=lambda rider: (rider.doses, rider.fuel))


def who_explodes(riders: list[Rider]) -> Rider:
    return min(riders, key=lambda rider: rider.fuel - 4 * rider.doses)


def _harm(rider: Rider, fuel: float) -> float:
    if rider.ignores_left:
        return 1.0 if fuel else 0.0
    lost = min(rider.fuel, max(0.0, fuel - rider.shield))
    # Fuel counts for more the nearer it leaves the bike to exploding.
    return lost * _FUEL * (1 + 1 / (1 + rider.fuel - lost)) + (_RIDER if lost == rider.fuel else 0)
