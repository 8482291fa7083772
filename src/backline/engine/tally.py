"""Sums over many games. They are exact, so the order in which games are added never shows."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import inf, sqrt

from msgspec import Struct

Exact = int | Fraction
Readings = Mapping[str, Exact]
"""What one game measured, by name. It leaves out what it has nothing to say about."""

CONFIDENCE = 0.95
_Z = 1.959963984540054
"""That much of a normal distribution lies within this many standard deviations of its mean."""


class Estimate(Struct, frozen=True):
    """A mean over some games, with its confidence interval."""

    value: float
    low: float
    high: float
    games: int


class Sums(Struct, frozen=True):
    games: int = 0
    total: Exact = 0
    squares: Exact = 0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.games + other.games, self.total + other.total, self.squares + other.squares)

    def share(self) -> Estimate | None:
        """For readings from 0 to 1. Wilson's interval stays honest when all of them are alike."""
        if not (games := self.games):
            return None
        share = float(self.total / games)
        centre = (share * games + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(games * share * (1 - share) + _Z**2 / 4) / (games + _Z**2)
        low, high = max(0.0, centre - reach), min(1.0, centre + reach)
        return Estimate(share, min(low, share), max(high, share), games)

    def mean(self, scale: Exact = 1, least: float = -inf, most: float = inf) -> Estimate | None:
        """`None` before there are two readings, since one says nothing of their spread.

        A few games can put it, or its interval, beyond what is possible: from `least` to `most`.
        """
        if (games := self.games) < 2:
            return None
        mean = Fraction(self.total, games)
        reach = _Z * abs(float(scale)) * sqrt((self.squares - mean * self.total) / (games - 1) / games)
        value = float(mean * scale)
        value, low, high = (
            float(min(max(each, least), most)) for each in (value, value - reach, value + reach)
        )
        return Estimate(value, low, high, games)


class Tally(Struct, frozen=True):
    """Its size depends on what is measured, never on how many games were played."""

    games: int = 0
    sums: Mapping[str, Sums] = {}

    @classmethod
    def of(cls, games: Iterable[Readings]) -> "Tally":
        count, sums = 0, dict[str, Sums]()
        for readings in games:
            count += 1
            for name, reading in readings.items():
                sums[name] = sums.get(name, _NOTHING) + Sums(1, reading, reading * reading)
        return cls(count, sums)

    def __getitem__(self, name: str) -> Sums:
        return self.sums.get(name, _NOTHING)

    def __add__(self, other: "Tally") -> "Tally":
        added = {name: self[name] + sums for name, sums in other.sums.items()}
        return Tally(self.games + other.games, {**self.sums, **added})


_NOTHING = Sums()
