"""The exact chance that one fighter kills another first."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from msgspec import Struct

Damage = Mapping[int, Fraction]
"""The chance of each amount, 0 included."""


class Exchange(Struct, frozen=True):
    """A round of a duel, from the character's side."""

    dealt: Damage
    taken: Damage
    """On a defense that leaves the enemy armed."""
    taken_disarming: Damage
    """On one that costs the enemy its next turn. The two together sum to 1."""

    @property
    def endless(self) -> bool:
        return self.dealt[0] == 1 == self.taken[0] + self.taken_disarming[0]


def blow(lands: Fraction, misses: Fraction, die: int) -> Damage:
    return {0: misses, **dict.fromkeys(range(1, die + 1), lands / die)}


def both(one: Damage, other: Damage) -> Damage:
    total: dict[int, Fraction] = {}
    for first, chance in one.items():
        for second, also in other.items():
            total[first + second] = total.get(first + second, 0) + chance * also
    return total


def chance_to_win(exchange: Exchange, ours: int, theirs: int, *, we_start: bool) -> Fraction:
    """Works up from 1 Health each. A round in which nobody is hurt leads back to itself, and is solved for.

    Each pair of Healths has three chances: on our turn, on theirs, and on ours before a turn that they lose.
    They are kept as numerators over one great denominator, since reducing long fractions is slow.
    """
    if exchange.endless:
        return Fraction(0)
    (dealt,), our_ways = _whole(exchange.dealt)
    (taken, disarming), their_ways = _whole(exchange.taken, exchange.taken_disarming)
    miss, safe, safe_disarming = (each.pop(0, 0) for each in (dealt, taken, disarming))
    onward = our_ways**2 * their_ways - miss * safe * our_ways - miss**2 * safe_disarming
    # Each wound adds at most this factor to a denominator, so every division below is exact.
    step = onward * their_ways * our_ways
    certain = step ** (ours + theirs)
    our_turn, their_turn, free_turn = (Counter[tuple[int, int]]() for _ in range(3))

    def after_our_hit(then: Counter[tuple[int, int]], us: int, them: int) -> int:
        return sum(ways * (then[us, them - by] if by < them else certain) for by, ways in dealt.items())

    for us in range(1, ours + 1):
        for them in range(1, theirs + 1):
            hit, free_hit = after_our_hit(their_turn, us, them), after_our_hit(our_turn, us, them)
            hurt = sum(ways * our_turn[us - by, them] for by, ways in taken.items())
            hurt += sum(ways * free_turn[us - by, them] for by, ways in disarming.items())
            now = (our_ways * (their_ways * hit + miss * hurt) + miss * safe_disarming * free_hit) // onward
            our_turn[us, them] = now
            free_turn[us, them] = free = (miss * now + free_hit) // our_ways
            their_turn[us, them] = (safe * now + safe_disarming * free + hurt) // their_ways
    return Fraction((our_turn if we_start else their_turn)[ours, theirs], certain)


def _whole(*parts: Damage) -> tuple[list[dict[int, int]], int]:
    """As numbers of equally likely ways, and how many there are in all."""
    ways = lcm(*(chance.denominator for part in parts for chance in part.values()))
    return [{by: int(chance * ways) for by, chance in part.items() if chance} for part in parts], ways
