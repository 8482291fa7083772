"""The tiers of 2d6, and their exact chances."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct

from backline.games.lonely_world.vocabulary import Tier

BANDS: dict[Tier, str] = {"miss": "6−", "weak": "7–9", "strong": "10+", "advanced": "13+"}
TIER_NAMES: dict[Tier, str] = {
    "miss": "miss",
    "weak": "weak hit",
    "strong": "strong hit",
    "advanced": "advanced hit",
}


class Odds(Struct, frozen=True):
    """The tiers exclude each other, so these sum to 1."""

    miss: Fraction
    weak: Fraction
    strong: Fraction
    advanced: Fraction


def tier_of(total: int, *, advanced: bool) -> Tier:
    if total >= 13 and advanced:
        return "advanced"
    return "strong" if total >= 10 else "weak" if total >= 7 else "miss"


@cache
def odds(bonus: int, *, advanced: bool) -> Odds:
    ways = Counter(tier_of(sum(faces) + bonus, advanced=advanced) for faces in product(range(1, 7), repeat=2))
    return Odds(*(Fraction(ways[tier], 36) for tier in BANDS))
