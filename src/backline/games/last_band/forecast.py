"""What a line is worth to a band: the best aim for every way that the dice can fall."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from itertools import product

from msgspec import Struct

from backline.engine.dice import Faces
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
        for roll, ways in _rolls(dice).items():
            found[Outcome.of(read_dice(song, line, roll, doubled=doubled))] += ways
        _outcomes_by_line[key] = found
    return found


@cache
def _rolls(dice: int) -> Counter[Faces]:
    return Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))


class Forecast:
    """For one decision. It weighs each effect alone, since the rivals' aims are secret."""

    def __init__(self, prospects: Prospects) -> None:
        self._prospects, self._seat, self._bands = prospects, prospects.seat, prospects.living
        self._parts: dict[tuple[Part, Place], float] = {}
        self._rankings: dict[tuple[Part, Part, str], list[tuple[float, Place]]] = {}
        self._aims: dict[tuple[Outcome, str | None, RiderId], float] = {}
        own, riders = [rider.id for rider in self._bands[self._seat]], prospects.riders
        self._reach: dict[str, list[Place]] = {
            "us": [self._seat],
            "them": [seat for seat in self._bands if seat != self._seat],
            "ours": own,
            "enemy": [each for each in riders if each not in own],
            "anywhere": [*self._bands, *riders],
        }
        self._opposing = {*self._reach["them"], *self._reach["enemy"]}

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
            hostile_at = self._ranked(outcome.hostile, (), "anywhere")[0][1]
        if lead.adjective == "Stingy" and place in self._opposing:
            help_at = self._ranked((), outcome.positive, "ours")[0][1]
        worth = self.part(outcome.hostile, hostile_at) + self.part(outcome.positive, help_at)
        if outcome.siphons and lead.bike == "Mean" and hostile_at in self._opposing:
            worth += _SIPHON
        return worth + POINTS["combo"] * outcome.combo

    def best(self, part: Part, places: Iterable[Place]) -> Place:
        return max(places, key=lambda place: self.part(part, place))

    def part(self, part: Part, place: Place) -> float:
        if not part:
            return 0.0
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
            aims = [
                self.aim(outcome, lead, target, place)
                for target in targets
                for place in self._shortlist(outcome, lead, target)
            ]
            if not aims and lead.adjective == "Stingy":
                aims = [self._ranked((), outcome.positive, "ours")[0][0]]
            worth = self._aims[outcome, assumed, lead.id] = max(aims, default=0.0)
        return worth

    def _shortlist(self, outcome: Outcome, lead: Rider, target: str) -> list[Place]:
        """Of the places that a target reaches, the best on each side."""
        if target in ("self", "us"):
            return [lead.id if target == "self" else self._seat]
        given_away = () if lead.adjective == "Stingy" else outcome.positive
        best = self._ranked(outcome.hostile, given_away, "them" if target == "them" else "enemy")[:1]
        if target == "other":
            best += [
                each for each in self._ranked(outcome.hostile, outcome.positive, "ours") if each[1] != lead.id
            ][:1]
        return [place for _, place in best]

    def _ranked(self, hostile: Part, positive: Part, among: str) -> list[tuple[float, Place]]:
        if (ranking := self._rankings.get((hostile, positive, among))) is None:
            worths = [(self.part(hostile, at) + self.part(positive, at), at) for at in self._reach[among]]
            ranking = self._rankings[hostile, positive, among] = sorted(worths, reverse=True)
        return ranking
