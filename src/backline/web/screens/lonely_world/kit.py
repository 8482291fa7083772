"""What Lonely World's templates need besides the view. They know it as `s.kit`."""

from collections.abc import Iterable
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import asdict

from backline.engine.asks import Ask
from backline.engine.fields import OneOf, SomeOf
from backline.engine.log import Event
from backline.engine.text import signed
from backline.games.lonely_world.events import Died
from backline.games.lonely_world.odds import BANDS, TIER_NAMES, odds
from backline.games.lonely_world.open_moves import Term
from backline.games.lonely_world.people import Track
from backline.games.lonely_world.sheets import describe_gear, describe_hx, describe_modifier
from backline.games.lonely_world.stand_ins import StandIns, differences
from backline.games.lonely_world.state import Blow
from backline.games.lonely_world.view import CampaignView, Prospect, RollView
from backline.games.lonely_world.vocabulary import BLANK, Impose, Move, Pick, Result, Tier
from backline.web.screens.lonely_world.hx_web import hx_web, short_name

__all__ = [
    "BANDS",
    "TIER_NAMES",
    "describe_gear",
    "describe_hx",
    "describe_modifier",
    "hx_web",
    "short_name",
]

_ABOUT_A_ROLL = ("settle", "help", "pick", "whom", "tell", "mc-move", "threat", "amount", "defend")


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


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def itemised(terms: Iterable[Term]) -> str:
    return ", ".join(f"{term.label} {signed(term.amount)}" for term in terms)


def chances(bonus: int, *, advanced: bool) -> dict[Tier, int]:
    """In whole percent, for the tiers that can come up."""
    exact = asdict(odds(bonus, advanced=advanced))
    return {tier: round(100 * exact[tier]) for tier in BANDS if exact[tier]}


def to_hit(terms: Iterable[Term]) -> int:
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


def rolls_asked_about(view: CampaignView, prompts: Iterable[Ask]) -> list[int]:
    return [roll.id for ask in prompts if (roll := roll_of(view, ask))]


def roll_of(view: CampaignView, ask: Ask) -> RollView | None:
    return view.rolls.get(int(ask.about.split(".")[0])) if ask.kind in _ABOUT_A_ROLL else None


def results(move: Move) -> dict[Tier, Result]:
    tiers: dict[Tier, Result | None] = {
        "advanced": move.advanced,
        "strong": move.strong,
        "weak": move.weak,
        "miss": move.miss,
    }
    return {tier: result for tier, result in tiers.items() if result}


def particulars(result: Result) -> list[str]:
    """The first list that it picks from, or the condition that it leaves."""
    for step in result.steps:
        if isinstance(step, Pick):
            return [in_general(choice.text) for choice in step.options]
        if isinstance(step, Impose):
            return [
                in_general(step.text),
                *([f"{signed(step.amount)} for {step.claim}"] if step.claim else []),
            ]
    return []


def in_general(text: str) -> str:
    """A move's words before anyone in particular has made it."""
    filled = BLANK.sub(lambda blank: {"roller": "the roller", "target": "the other"}.get(blank[1], "…"), text)
    return filled[0].upper() + filled[1:]


def last_death(history: Iterable[Event], seat: str) -> Died | None:
    return next((event for event in history if isinstance(event, Died) and event.seat == seat), None)


def cells(view: CampaignView) -> dict[Track, int]:
    """How long each gauge is drawn. Supply and experience can run past the end."""
    limits = view.stand_ins
    return limits.tops | {"supply": 6, "experience": limits.marks_to_improve}


def house_rules(view: CampaignView, rule: str) -> list[str]:
    """Where this table's numbers differ from those in a rule."""
    return [words for dial, words in differences(StandIns(), view.stand_ins) if dial.rule == rule]


def harm_after(view: CampaignView, blow: Blow) -> tuple[int, int] | None:
    if survivor := view.survivors.get(blow.victim):
        return survivor.harm, min(survivor.harm + blow.harm, view.stand_ins.deadly_harm)
    npc = view.npcs.get(blow.victim)
    return (npc.harm, npc.harm + blow.harm) if npc else None


def loose_ends(view: CampaignView) -> list[str]:
    promises = (f"From {view.name(each.who)} to {view.name(each.to)}: {each.text}" for each in view.promises)
    return [*promises, *(f"{view.name(each.seat)} to answer: {each.text}" for each in view.questions)]
