"""The suggested answers: rules of thumb from public facts. Standing orders and bots follow them."""

from backline.games.last_band.meanings import HARMFUL, Change
from backline.games.last_band.reading import is_opposing
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.state import Band, Place, Reading, Show

# Rough worths, in points of lead over the other bands.
_FUEL = 5
_DOSE = 12
_RIDER = 200
_POSITIVE: dict[Change, int] = {"movement": 5, "safe": 2, "refuelling": 5, "applause": 1}
_OTHER_HARM: dict[Change, int] = {"dosing": _DOSE, "stripping": 1, "booing": 1}


def where_to_aim(show: Show, band: Band, aims: list[tuple[str, Place]]) -> tuple[str, Place]:
    reading, adjective = band.turn.reading, show.riders[band.lead].adjective
    fuel, other_harm = reading.amounts.get("hostile", 0), _worth(reading, _OTHER_HARM)
    good, healing = _worth(reading, _POSITIVE), reading.amounts.get("inspiring", 0) * _DOSE

    def worth(aim: tuple[str, Place]) -> float:
        target, place = aim
        riders, opposing = show.living(place), is_opposing(band, place)
        raids = adjective == "Raider" and target in ("self", "us") and target in reading.targets
        harm = fuel * _FUEL if raids else _worth_of_harm(show, riders, fuel, other_harm, opposing=opposing)
        helps = good + (healing if healing and any(rider.doses for rider in riders) else 0)
        return harm + (-helps if opposing and adjective != "Stingy" else helps)

    return max(aims, key=worth)


def where_to_raid(show: Show, band: Band, reading: Reading, places: list[Place]) -> Place:
    fuel, other_harm = reading.amounts.get("hostile", 0), _worth(reading, _OTHER_HARM)

    def worth(place: Place) -> float:
        return _worth_of_harm(show, show.living(place), fuel, other_harm, opposing=is_opposing(band, place))

    return max(places, key=worth)


def who_to_help(riders: list[Rider], reading: Reading) -> Rider:
    if "inspiring" in reading.amounts and any(rider.doses for rider in riders):
        return max(riders, key=lambda rider: rider.doses)
    return min(riders, key=lambda rider: (rider.overloaded, rider.fuel + rider.shield))


def rank_for_share(riders: list[Rider], change: Change, *, own: bool) -> tuple[RiderId, ...]:
    """Who should get an odd point or a band's Dose removal, best first."""

    def need(rider: Rider) -> int:
        return rider.doses if change in ("inspiring", "dosing") else -(rider.fuel + rider.shield)

    neediest_first = own != (change in HARMFUL)
    return tuple([rider.id for rider in sorted(riders, key=need, reverse=neediest_first)])


def who_takes_the_dose(riders: list[Rider], *, most: bool) -> Rider:
    return (max if most else min)(riders, key=lambda rider: (rider.doses, rider.fuel))


def who_explodes(riders: list[Rider]) -> Rider:
    return min(riders, key=lambda rider: rider.fuel - 4 * rider.doses)


def _worth(reading: Reading, worths: dict[Change, int]) -> int:
    total = 0
    for change, amount in reading.amounts.items():
        total += worths.get(change, 0) * amount
    return total


def _worth_of_harm(show: Show, riders: list[Rider], fuel: int, other_harm: int, *, opposing: bool) -> float:
    harm = 0.0
    for rider in riders if fuel else ():
        harm += _harm(rider, fuel / len(riders))
    harm += other_harm
    # Among equals, hit whoever is winning.
    return harm + show.score(riders[0].band) / 10_000 if opposing else -harm


def _harm(rider: Rider, fuel: float) -> float:
    if rider.ignores_left:
        return 1.0
    lost = min(rider.fuel, max(0.0, fuel - rider.shield))
    # Fuel counts for more the nearer it leaves the bike to exploding.
    return lost * _FUEL * (1 + 1 / (1 + rider.fuel - lost)) + (_RIDER if lost == rider.fuel else 0)
