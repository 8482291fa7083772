"""A table's rolls beside what fair dice would give."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from statistics import NormalDist

from msgspec import Struct

from backline.engine.dice import Throw

# Below this many of each face, a chi-squared test misleads.
_FEWEST_OF_EACH_FACE = 5


class Spread(Struct, frozen=True):
    """How one kind of die has fallen."""

    sides: int
    typed: bool
    counts: tuple[int, ...]

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.dice / self.sides

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.counts, 1)) / self.dice

    @property
    def enough(self) -> int:
        return _FEWEST_OF_EACH_FACE * self.sides

    @property
    def chance(self) -> float | None:
        """That fair dice fall at least this unevenly: chi-squared, by Wilson and Hilferty's approximation."""
        if self.dice < self.enough:
            return None
        freedom = self.sides - 1
        squares = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        variance = 2 / (9 * freedom)
        return 1 - NormalDist(1 - variance, math.sqrt(variance)).cdf(math.cbrt(squares / freedom))


class Luck(Struct, frozen=True):
    name: str
    dice: int
    total: int
    expected: float
    lower: float
    """The share of fair runs that would total less, by the normal approximation."""


def spreads(throws: Iterable[Throw]) -> list[Spread]:
    faces: defaultdict[tuple[int, bool], Counter[int]] = defaultdict(Counter)
    for throw in throws:
        faces[throw.sides, throw.typed].update(throw.faces)
    return [
        Spread(sides, typed, tuple(seen[face] for face in range(1, sides + 1)))
        for (sides, typed), seen in sorted(faces.items())
        if seen and sides > 1
    ]


def luck(throws: Iterable[Throw], name_of: Callable[[str], str]) -> list[Luck]:
    """For each roller, the luckiest first."""
    dice: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for throw in throws:
        dice[throw.roller] += [(face, throw.sides) for face in throw.faces if throw.sides > 1]
    return sorted((_luck(name_of(who), own) for who, own in dice.items() if own), key=lambda x: -x.lower)


def _luck(name: str, dice: list[tuple[int, int]]) -> Luck:
    total, expected = sum(face for face, _ in dice), sum((sides + 1) / 2 for _, sides in dice)
    deviation = math.sqrt(sum((sides**2 - 1) / 12 for _, sides in dice))
    return Luck(name, len(dice), total, expected, NormalDist(expected, deviation).cdf(total))
