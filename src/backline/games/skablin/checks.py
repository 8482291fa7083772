"""Checks: d20 plus the stat that the SMM names, and 10 or more succeeds."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Roll
from backline.engine.fields import OneOf, Option, SomeOf, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.skablin import arithmetic
from backline.games.skablin import events as e
from backline.games.skablin.deeds import ask_ruling, smm_offer
from backline.games.skablin.state import Check, Gig

STAT_OPTIONS = (
    Option("strength", "Strength", "Lifting, smashing"),
    Option("dexterity", "Dexterity", "Dodging, sneaking"),
    Option("mind", "Mind", "Wits, nerve"),
)


@reused
def _calling(smm: Seat | None, band: tuple[Option, ...]) -> Offer:
    return smm_offer(
        smm,
        "call-check",
        "Call a check",
        SomeOf("who", "Who rolls?", band, 1, len(band), (band[0].value,) if len(band) == 1 else ()),
        OneOf("stat", "Stat", STAT_OPTIONS, "strength"),
        Text("reason", "What for? (optional)", 200, optional=True),
    )


def smm_offers(gig: Gig) -> Iterator[Offer]:
    if band := gig.options("band"):
        yield _calling(gig.smm, band)
    for check in gig.checks.values():
        if not check.rolling:
            yield smm_offer(
                gig.smm, "roll-for", f"Roll for {gig.fighters[check.fighter].name}", about=str(check.id)
            )


def prompts(gig: Gig, seat: Seat) -> Iterator[Prompt]:
    for check in gig.checks.values():
        if gig.fighters[check.fighter].seat == seat and not check.rolling:
            title = f"{check.stat.capitalize()} check"
            yield Prompt(f"check:{check.id}", seat, "check", title, about=str(check.id))


def call(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    for who in answer["who"]:
        draft.record(e.CheckCalled(Check(draft.state.next_id, who, answer["stat"], answer["reason"])))


def rolls(gig: Gig) -> Iterator[Roll]:
    for check in gig.checks.values():
        if check.rolling:
            yield Roll(
                gig.seat_of(gig.fighters[check.fighter]),
                1,
                arithmetic.D20,
                f"check:{check.id}",
                f"{check.stat.capitalize()} check",
            )


def rolled(draft: Draft[Gig], roll: Roll, face: int) -> e.CheckRolled:
    check = draft.state.checks[int(roll.about.removeprefix("check:"))]
    fighter = draft.state.fighters[check.fighter]
    contest = arithmetic.check(fighter, check.stat)
    result = e.CheckRolled(check, fighter.name, face, contest, contest.won_by(face))
    draft.record(result)
    return result


def refer_to_smm(draft: Draft[Gig], result: e.CheckRolled) -> None:
    """The SMM tells what goes wrong, and what comes of a stunt that goes right."""
    check = result.check
    if check.stunt or not result.passed:
        verb = "passed" if result.passed else "failed"
        text = f"{result.name} {verb} a {check.stat.capitalize()} check" + f": {check.reason}" * bool(
            check.reason
        )
        ask_ruling(draft, "success" if result.passed else "failure", check.fighter, text)


def drop_impossible(draft: Draft[Gig]) -> None:
    for check in draft.state.checks.values():
        if (fighter := draft.state.fighters[check.fighter]).status != "in":
            draft.record(e.Closed(check.id, f"{fighter.name} is no longer there to make a check."))
