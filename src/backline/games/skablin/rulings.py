"""What the rules leave to the SMM: anything that a player describes, and all consequences."""

from collections.abc import Iterator, Sequence

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import Field, Number, OneOf, Option, SomeOf, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.skablin import events as e
from backline.games.skablin.board import ADJACENT, steps
from backline.games.skablin.checks import STAT_OPTIONS
from backline.games.skablin.deeds import ask_ruling, hurt, offer_for, smm_offer, spend
from backline.games.skablin.fighters import MOST_HEALTH, Fighter
from backline.games.skablin.state import Cause, Check, Gig, Ruling

SUGGESTED_DAMAGE: dict[Cause, int] = {"success": 4, "failure": 0, "fire": 3, "fall": 2}

_VERDICTS = (*STAT_OPTIONS, Option("works", "No roll", "Say what happens"))
_STUNT = Text("text", "What do you do?", 200)
_TITLES: dict[Cause, str] = {
    "success": "What comes of it?",
    "failure": "What goes wrong?",
    "fire": "Who gets burnt?",
    "fall": "Does it hurt?",
}


def stunt_offers(gig: Gig, fighter: Fighter) -> Iterator[Offer]:
    """One at a time, so that nobody can bury the SMM."""
    if not fighter.seat:
        return
    waiting: tuple[Ruling | Check, ...] = (*gig.rulings.values(), *gig.checks.values())
    if not (waiting and any(each.fighter == fighter.id for each in waiting)):
        yield offer_for(gig, fighter, "stunt", "Try anything", _STUNT)


def smm_offers(gig: Gig) -> Sequence[Offer]:
    return _damage_offers(gig.smm, gig.options())


@reused
def _damage_offers(smm: Seat | None, everyone: tuple[Option, ...]) -> Sequence[Offer]:
    return (
        [smm_offer(smm, "damage", "Deal damage", *_consequences(everyone, (), 1, least=1))]
        if everyone
        else ()
    )


def prompts(gig: Gig) -> Iterator[Prompt]:
    for ruling in gig.rulings.values():
        ask_id, seat, about = f"ruling:{ruling.id}", gig.smm or "", str(ruling.id)
        if ruling.cause == "stunt":
            verdict = OneOf("verdict", "Call a check?", _VERDICTS, "dexterity")
            yield Prompt(ask_id, seat, "judge", "Call a check?", (verdict,), about)
        else:
            victims = tuple(each.id for each in _likely_victims(gig, ruling))
            fields = _consequences(
                gig.options(), victims, SUGGESTED_DAMAGE[ruling.cause] if victims else 0, least=0
            )
            yield Prompt(ask_id, seat, "consequence", _TITLES[ruling.cause], fields, about)


def describe(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    spend(draft, ask.about, "acted")
    ask_ruling(draft, "stunt", ask.about, answer["text"])


def judge(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    ruling = draft.state.rulings[int(ask.about)]
    draft.record(e.Closed(ruling.id))
    if answer["verdict"] == "works":
        ask_ruling(
            draft, "success", ruling.fighter, f"{draft.state.fighters[ruling.fighter].name}: {ruling.text}"
        )
    else:
        check = Check(draft.state.next_id, ruling.fighter, answer["verdict"], ruling.text, stunt=True)
        draft.record(e.CheckCalled(check))


def apply_consequences(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    cause = answer["text"]
    if ask.about:
        cause = f"{draft.state.rulings[int(ask.about)].text.rstrip('.')}. {cause}".strip()
        draft.record(e.Closed(int(ask.about)))
    if answer["text"]:
        draft.record(e.Narrated(answer["text"]))
    for who in answer["who"] if answer["damage"] else ():
        hurt(draft, who, answer["damage"], cause=cause)


def drop_impossible(draft: Draft[Gig]) -> None:
    for ruling in draft.state.rulings.values():
        if ruling.cause == "stunt" and (fighter := draft.state.fighters[ruling.fighter]).status != "in":
            draft.record(e.Closed(ruling.id, f"{fighter.name} is no longer there to try it."))


def _consequences(
    everyone: tuple[Option, ...], victims: tuple[str, ...], damage: int, least: int
) -> tuple[Field, ...]:
    return (
        Text("text", "What happens? (optional)", 500, optional=True),
        SomeOf("who", "Who is hurt?", everyone, least, len(everyone), victims),
        Number("damage", "Damage to each", least, MOST_HEALTH, damage),
    )


def _likely_victims(gig: Gig, ruling: Ruling) -> list[Fighter]:
    """Only a suggestion, which the bot SMM takes."""
    doer = gig.fighters.get(ruling.fighter)
    if square := ruling.square:
        lurking = [each for each in gig.standing() if each.hidden and steps(each.square, square) <= ADJACENT]
        return [each for each in gig.standing() if each.id in ruling.beside or each in lurking]
    if not doer or doer.status != "in":
        return []
    if ruling.cause in ("failure", "fall"):
        return [doer]
    opponents = [each for each in gig.standing() if gig.fight and each.in_sight and each.side != doer.side]
    return sorted(opponents, key=lambda each: steps(each.square, doer.square))[:1]
