"""What a line is worth to a band: the best aim for every way that the dice can fall."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import product

from msgspec import Struct

from backline.games.last_band.meanings import HARMFUL, Change
from backline.games.last_band.prospects import Prospects
from backline.games.last_band.reading import read_dice
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.scoring import POINTS
from backline.games.last_band.songs import FACES, Line, Song
from backline.games.last_band.state import Place, Reading

Part = tuple[tuple[Change, int], ...]

_SIPHON = 15
_MOST_LINES_REMEMBERED = 2000
_outcomes_by_line: dict[Hashable, Counter["Outcome"]] = {}


class Outcome(Struct, frozen=True, cache_hash=True):
    """All that matters about a roll."""

    hostile: Part
    positive: Part
    targets: tuple[str, ...]
    combo: bool
    siphons: bool

    @classmethod
    def of(cls, reading: Reading) -> "Outcome":
        return cls(
            tuple(each for each in reading.amounts.items() if each[0] in HARMFUL),
            tuple(each for each in reading.amounts.items() if each[0] not in HARMFUL),
            reading.targets,
            combo=len({face for faces in reading.faces.values() for face in faces}) > 1,
            siphons=len(reading.faces.get("hostile", ())) > 1,
        )


def outcomes(song: Song, line: Line, dice: int, *, doubled: bool) -> Counter[Outcome]:
    """In how many ways the dice give each."""
    meanings = (song.meanings(line).get(face) or "" for face in FACES)
    key = (tuple(sorted(meanings)), song.style and repr(song.style), dice, doubled)
    if (found := _outcomes_by_line.get(key)) is None:
        if len(_outcomes_by_line) >= _MOST_LINES_REMEMBERED:
            _outcomes_by_line.clear()
        found = Counter()
        for roll, ways in Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice)).items():
            found[Outcome.of(read_dice(song, line, roll, doubled=doubled))] += ways
        _outcomes_by_line[key] = found
    return found


class Forecast:
    """For one decision. It weighs each effect alone, since the rivals' aims are secret."""

    def __init__(self, prospects: Prospects) -> None:
        self._prospects, self._seat, self._bands = prospects, prospects.seat, prospects.living
        self._parts: dict[tuple[Part, Place], float] = {}
        self._aims: dict[tuple[Outcome, str | None, RiderId], float] = {}

    def line(self, song: Song, rolls: Counter[Outcome], lead: Rider) -> int:
        """In thousandths of a point, so that the order of adding up can't break a tie."""
        total = 0
        for outcome, ways in rolls.items():
            if outcome.hostile or outcome.positive:
                total += ways * round(1000 * self._best_aim(outcome, song.assumed, lead))
        return total // rolls.total()

    def aim(self, outcome: Outcome, lead: Rider, target: str, place: Place) -> float:
        """With the best answers to whatever would be asked next."""
        hostile_at = help_at = place
        if lead.adjective == "Raider" and target in ("self", "us") and target in outcome.targets:
            hostile_at = self.best(outcome.hostile, (*self._bands, *self._prospects.riders))
        if lead.adjective == "Stingy" and self._is_opposing(place):
            help_at = self.best(outcome.positive, self._own())
        worth = self.part(outcome.hostile, hostile_at) + self.part(outcome.positive, help_at)
        if outcome.siphons and lead.bike == "Mean" and self._is_opposing(hostile_at):
            worth += _SIPHON
        return worth + POINTS["combo"] * outcome.combo

    def best(self, part: Part, places: Iterable[Place]) -> Place:
        return max(places, key=lambda place: self.part(part, place))

    def part(self, part: Part, place: Place) -> float:
        if (worth := self._parts.get((part, place))) is None:
            worth = self._parts[part, place] = sum(self._landing(place, *each) for each in part)
        return worth

    def odd_point(self, rider: Rider, change: Change, amount: int) -> float:
        """Of this rider getting one of the points left over when their band shares an effect."""
        even = amount // len(self._bands[rider.band])
        return self._prospects.effect(rider, change, even + 1) - self._prospects.effect(rider, change, even)

    def _landing(self, place: Place, change: Change, amount: int) -> float:
        effect = self._prospects.effect
        if place not in self._bands:
            return effect(self._prospects.riders[place], change, amount)
        riders = self._bands[place]
        if change == "inspiring":
            return max(effect(rider, change, amount) for rider in riders)
        even, odd = divmod(amount, len(riders))
        odd_points = sorted(self.odd_point(rider, change, amount) for rider in riders) if odd else []
        return sum(effect(rider, change, even) for rider in riders) + sum(odd_points[len(riders) - odd :])

    def _best_aim(self, outcome: Outcome, assumed: str | None, lead: Rider) -> float:
        if (worth := self._aims.get((outcome, assumed, lead.id))) is None:
            targets = outcome.targets or ((assumed,) if assumed else ())
            aims = [self.aim(outcome, lead, each, at) for each in targets for at in self._reach(each, lead)]
            if not aims and lead.adjective == "Stingy":
                aims = [self.part(outcome.positive, place) for place in self._own()]
            worth = self._aims[outcome, assumed, lead.id] = max(aims, default=0.0)
        return worth

    def _reach(self, target: str, lead: Rider) -> Iterable[Place]:
        match target:
            case "self":
                return (lead.id,)
            case "us":
                return (self._seat,)
            case "other":
                return [each for each in self._prospects.riders if each != lead.id]
        return filter(self._is_opposing, self._bands if target == "them" else self._prospects.riders)

    def _own(self) -> Iterator[RiderId]:
        return (rider.id for rider in self._bands[self._seat])

    def _is_opposing(self, place: Place) -> bool:
        return (place if place in self._bands else self._prospects.riders[place].band) != self._seat
