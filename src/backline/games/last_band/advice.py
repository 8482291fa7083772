"""The suggested answers: rules of thumb from public facts. Standing orders and bots follow them."""

from backline.games.last_band.meanings import HARMFUL, Change
from backline.games.last_band.reading import Reading, is_opposing
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.state import Band, Place, Show

# Rough worths, in points of lead over the other bands.
_FUEL = 5
_RIDER = 200
_POSITIVE: dict[Change, int] = {"inspiring": 12, "movement": 5, "safe": 2, "refuelling": 5, "applause": 1}
_OTHER_HARM: dict[Change, int] = {"dosing": 12, "stripping": 1, "booing": 1}


def worth_of_aim(show: Show, band: Band, reading: Reading, target: str, place: Place) -> float:
    adjective = show.riders[band.lead].adjective
    if adjective == "Raider" and target in ("self", "us") and target in reading.targets:
        worth: float = reading.amounts.get("hostile", 0) * _FUEL
    else:
        worth = worth_of_harm(show, band, place, reading)
    dosed = any(rider.doses for rider in show.living(place))
    good = sum(
        _POSITIVE.get(change, 0) * amount
        for change, amount in reading.amounts.items()
        if dosed or change != "inspiring"
    )
    return worth + (-good if is_opposing(show, band, place) and adjective != "Stingy" else good)


def worth_of_harm(show: Show, band: Band, place: Place, reading: Reading) -> float:
    riders = show.living(place)
    harm = sum(_harm(rider, reading.amounts.get("hostile", 0) / len(riders)) for rider in riders)
    harm += sum(_OTHER_HARM.get(change, 0) * amount for change, amount in reading.amounts.items())
    if not is_opposing(show, band, place):
        return -harm
    # Among equals, hit whoever is winning.
    return harm + show.score(riders[0].band) / 10_000


def who_to_help(riders: list[Rider], reading: Reading) -> Rider:
    if "inspiring" in reading.amounts and any(rider.doses for rider in riders):
        return max(riders, key=lambda rider: rider.doses)
    return min(riders, key=lambda rider: (rider.overloaded, rider.fuel + rider.shield))


def rank_for_share(riders: list[Rider], change: Change, *, own: bool) -> tuple[RiderId, ...]:
    """Who should get an odd point or a band's Dose removal, best first."""

    def need(rider: Rider) -> int:
        return rider.doses if change in ("inspiring", "dosing") else -(rider.fuel + rider.shield)

    neediest_first = own != (change in HARMFUL)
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
