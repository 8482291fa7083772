"""A roll's sum and chances, before the dice."""

from functools import lru_cache
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import asdict

from backline.engine.asks import Ask
from backline.engine.fields import OneOf, SomeOf
from backline.games.lonely_world.odds import BANDS, odds
from backline.games.lonely_world.open_moves import Term, total
from backline.games.lonely_world.view import CampaignView, Prospect
from backline.games.lonely_world.vocabulary import Tier


class Addend(Struct, frozen=True):
    """A term that counts while `field` has `value`; with no field, always."""

    term: Term
    field: str = ""
    value: str = ""
    counts: bool = True


class Forecast(Struct, frozen=True):
    """All that a form can add to its roll, so that the odds can follow the form without asking the server."""

    addends: list[Addend]
    bonus: int
    reach: range
    key: str


def chances(bonus: int, *, advanced: bool) -> dict[Tier, int]:
    """In whole percent, for the tiers that can come up."""
    exact = asdict(odds(bonus, advanced=advanced))
    return {tier: round(100 * exact[tier]) for tier in BANDS if exact[tier]}


@lru_cache(256)
def to_hit(terms: tuple[Term, ...]) -> int:
    return round(100 * (1 - odds(total(terms), advanced=False).miss))


def terms_against(prospect: Prospect, target: str) -> tuple[Term, ...]:
    return prospect.terms.get(target) or prospect.terms.get("", ())


def forecast(view: CampaignView, prospect: Prospect, ask: Ask) -> Forecast:
    fields = {field.name: field for field in ask.fields}
    aim, claims = fields.get("target"), fields.get("claims")
    addends = [Addend(term) for term in prospect.terms.get("", ())]
    if not addends and isinstance(aim, OneOf):
        addends = [
            Addend(terms[0], "target", who, who == aim.default) for who, terms in prospect.terms.items()
        ]
        addends += map(Addend, prospect.terms[aim.options[0].value][1:])
    for option in claims.options if isinstance(claims, SomeOf) else ():
        claim = Term(option.label, view.conditions[int(option.value)].amount)
        addends.append(Addend(claim, "claims", option.value, counts=False))
    fixed = total(each.term for each in addends if not each.field)
    hx = [each.term.amount for each in addends if each.field == "target"] or [0]
    claimable = [each.term.amount for each in addends if each.field == "claims"]
    least = fixed + min(hx) + sum(amount for amount in claimable if amount < 0)
    most = fixed + max(hx) + sum(amount for amount in claimable if amount > 0)
    key = sha256(repr((ask.id, addends, prospect.advanced)).encode()).hexdigest()[:12]
    return Forecast(addends, total(each.term for each in addends if each.counts), range(least, most + 1), key)
