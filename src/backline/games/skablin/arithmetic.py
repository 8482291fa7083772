"""Every bonus, itemised, and what a d20 must show."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from backline.engine.text import signed
from backline.games.skablin.fighters import Fighter, Stat
from backline.games.skablin.instruments import (
    DISARMED_DIE,
    DRUMMERS_DEFENSE,
    DRUMS_AURA,
    STYLE_DICE,
    Style,
)
from backline.games.skablin.state import Gig

D20 = 20
PAR = 10


class Term(Struct, frozen=True, gc=False):
    label: str
    value: int | None
    """`None` is an enemy's number, which players see as "?"."""
    secret: bool = False

    def __str__(self) -> str:
        return f"{'+?' if self.value is None else signed(self.value)} {self.label}"


Sum = tuple[Term, ...]


class Contest(Struct, frozen=True, gc=False):
    """A d20 plus `bonus`, against 10 plus `against`."""

    bonus: Sum
    against: Sum = ()
    ties_win: bool = False
    """A check needs 10 or more; an attack or a defense needs more than its mark."""
    low_wins: bool = False
    """Defense as printed: beating the mark is what gets you hurt."""

    def won_by(self, face: int) -> bool:
        bonus, against = total(self.bonus), total(self.against)
        assert bonus is not None and against is not None, "a masked contest has no result"  # noqa: PT018
        beats = face + bonus >= PAR + against if self.ties_win else face + bonus > PAR + against
        return beats != self.low_wins

    @property
    def chance(self) -> Fraction | None:
        """Of the roller getting what they want; `None` if it depends on a "?"."""
        return _chance(self)

    @property
    def public(self) -> "Contest":
        return Contest(masked(self.bonus), masked(self.against), self.ties_win, self.low_wins)


@lru_cache(256)
def _chance(contest: Contest) -> Fraction | None:
    if total(contest.bonus + contest.against) is None:
        return None
    return Fraction(sum(map(contest.won_by, range(1, D20 + 1))), D20)


def total(terms: Sum) -> int | None:
    values = [term.value for term in terms if term.value is not None]
    return sum(values) if len(values) == len(terms) else None


def masked(terms: Sum) -> Sum:
    return tuple(Term(term.label, None, secret=True) if term.secret else term for term in terms)


def is_backed(gig: Gig, fighter: Fighter, drummers: Iterable[Fighter]) -> bool:
    return any(
        each.side == fighter.side and each.id != fighter.id and gig.nearby(each, fighter) for each in drummers
    )


def drummers(gig: Gig) -> list[Fighter]:
    return [each for each in gig.standing() if each.playing and each.instrument == "Drum Kit"]


def attack(gig: Gig, fighter: Fighter) -> Sum:
    return attack_of(fighter, backed=is_backed(gig, fighter, drummers(gig)))


def attack_of(fighter: Fighter, *, backed: bool) -> Sum:
    own = Term("Attack", fighter.stats.attack, secret=not fighter.seat)
    return (own, Term("band's drums" if fighter.seat else "enemy drums", DRUMS_AURA)) if backed else (own,)


def defense(fighter: Fighter) -> Sum:
    own = Term("Defense", fighter.stats.defense, secret=not fighter.seat)
    return (own, Term("Drum Kit", DRUMMERS_DEFENSE)) if fighter.plays("Drum Kit") else (own,)


def check(fighter: Fighter, stat: Stat) -> Contest:
    return Contest((Term(stat.capitalize(), fighter.stats.of(stat)),), ties_win=True)


def target_defends(attacker: Fighter, target: Fighter) -> bool:
    """When an enemy attacks a player, the player rolls. Otherwise the attacker does."""
    return attacker.side == "enemies" and target.side == "band"


def blow(gig: Gig, attacker: Fighter, target: Fighter) -> Contest:
    if target_defends(attacker, target):
        return Contest(defense(target), attack(gig, attacker), low_wins=gig.settings.defense_as_printed)
    return Contest(attack(gig, attacker), defense(target))


def damage_die(attacker: Fighter, style: Style) -> int:
    return DISARMED_DIE if attacker.disarmed else STYLE_DICE.get(style, attacker.stats.die)


def known_die(attacker: Fighter, style: Style) -> int | None:
    """An enemy's own die is one of its stats, and so a secret."""
    secret = style == "strike" and not (attacker.seat or attacker.disarmed)
    return None if secret else damage_die(attacker, style)
