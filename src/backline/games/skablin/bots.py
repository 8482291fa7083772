"""The bot that plays any seat, bandmate or SMM, and the quick start that it makes possible."""

import re
from random import Random

from backline.engine.asks import HOST, Command, Prompt
from backline.engine.bots import Outlook
from backline.engine.table import Table
from backline.games.skablin.fighters import STATS, Stat
from backline.games.skablin.fights import CURFEW
from backline.games.skablin.instruments import INSTRUMENTS
from backline.games.skablin.state import Fight, Gig
from backline.games.skablin.tactics import Tactics
from backline.games.skablin.view import Backstage, FighterView, GigView

QUICK_BAND = 3
FEWEST_DEATHS_FOR_A_FLOP = 3
PRICE_OF_FAILURE = 1

_HARD_HITTERS = ("Guitar", "Bass")
_TELLTALES: dict[Stat, re.Pattern[str]] = {
    "strength": re.compile(r"\b(lift|throw|smash|push|shov|break|punch|kick|tackl|carr|hurl|slam|grab|pull)"),
    "mind": re.compile(
        r"\b(talk|ask|convinc|persuad|think|look|search|trick|bluff|sing|tell|insult|shout|read)"
    ),
}
_REMARKS = {
    "success": (
        "It works. Nobody is more surprised than the laws of physics.",
        "Flawless. Somewhere, a trombone sighs with pride.",
        "It comes off exactly on the offbeat.",
    ),
    "failure": (
        "A shoelace has other plans.",
        "It goes wrong slowly enough for everyone to get a good look.",
        "That was a bold idea, and the floor has notes.",
    ),
}


def roadie(outlook: Outlook[GigView], rng: Random) -> Command | None:
    """Plays a bandmate, or runs the starter adventure as the SMM."""
    if backstage := outlook.view.backstage:
        return _as_smm(outlook, backstage, rng)
    return _as_bandmate(outlook, outlook.prompts[0], rng) if outlook.prompts else None


def quick_start(table: Table[Gig, GigView], rng: Random) -> None:
    """Fill the band and the SMM's seat with bots. The first scene opens once everyone has a character."""
    if table.position.state.smm is None:
        table.play(Command(HOST, "add-bot", {"role": "smm"}))
    while len(table.position.state.players) < QUICK_BAND:
        table.play(Command(HOST, "add-bot", {"role": "player"}))
    for seat in table.position.state.players:
        if table.position.bot_of(seat) and (command := roadie(Outlook(table.position, seat), rng)):
            table.play(command)
    table.play(Command(HOST, "start"))


def _as_bandmate(outlook: Outlook[GigView], prompt: Prompt, rng: Random) -> Command | None:
    view = outlook.view
    if prompt.kind == "create":
        covered = {each.instrument for each in view.standing("band")}
        missing = [each for each in INSTRUMENTS if each not in covered]
        return prompt.answer(instrument=rng.choice(missing or INSTRUMENTS))
    if prompt.kind == "approach" and (stats := view.fighters[prompt.about].stats):
        return prompt.answer(way=max(STATS, key=stats.of))
    if prompt.kind == "ready":
        return _change_instrument(outlook, view.fighters[prompt.about]) or prompt.answer()
    if prompt.kind != "end-turn":
        return prompt.answer()
    if any(each.fighter == prompt.about for each in view.rulings.values()):
        return None
    return Tactics(view, view.fighters[prompt.about], outlook.offers, rng).next_step() or prompt.answer()


def _change_instrument(outlook: Outlook[GigView], me: FighterView) -> Command | None:
    """Between fights it is free. Take up one that the band lacks, if it hits harder or ours is doubled."""
    held = [each.instrument for each in outlook.view.standing("band")]
    for spare in sorted(me.owned, key=lambda each: each not in _HARD_HITTERS):
        harder = spare in _HARD_HITTERS and me.instrument not in _HARD_HITTERS
        if spare not in held and (harder or held.count(me.instrument) > 1):
            return _take(outlook, "switch", instrument=spare)
    return None


def _as_smm(outlook: Outlook[GigView], backstage: Backstage, rng: Random) -> Command | None:
    view = outlook.view
    for prompt in outlook.prompts:
        if prompt.kind in ("judge", "consequence"):
            return _rule(view, prompt, rng)
    if view.blows or view.checks:
        return None
    if view.fight and backstage.bot_has_the_enemies:
        return _play_the_enemies(outlook, rng)
    if view.fight:
        return _run_the_fight(outlook, view.fight, backstage, rng)
    waiting = view.auditioning or (view.question and view.question.awaited)
    return None if waiting else _take(outlook, "cue")


def _run_the_fight(
    outlook: Outlook[GigView], fight: Fight, backstage: Backstage, rng: Random
) -> Command | None:
    view = outlook.view
    if not view.standing("enemies") or fight.round > CURFEW:
        return _take(outlook, "end-fight")
    if fight.lull:
        return outlook.prompts[0].answer()
    members = len(view.auditioning) + sum(
        each.side == "band" and each.status != "dead" for each in view.fighters.values()
    )
    routed = not (view.standing("band") or view.auditioning)
    if routed or fight.casualties >= max(members // 2 + 1, FEWEST_DEATHS_FOR_A_FLOP):
        return _take(outlook, "finish", outcome="flop", text=backstage.flop)
    return None if view.auditioning or fight.side == "band" else _play_the_enemies(outlook, rng)


def _play_the_enemies(outlook: Outlook[GigView], rng: Random) -> Command | None:
    if not outlook.prompts:
        return None
    for enemy in outlook.view.standing("enemies"):
        if step := Tactics(outlook.view, enemy, outlook.offers, rng).next_step():
            return step
    return outlook.prompts[0].answer()


def _rule(view: GigView, prompt: Prompt, rng: Random) -> Command:
    ruling = view.rulings[int(prompt.about)]
    if ruling.cause == "stunt":
        told = (stat for stat, words in _TELLTALES.items() if words.search(ruling.text.lower()))
        return prompt.answer(verdict=next(told, "dexterity"))
    remark = rng.choice(_REMARKS.get(ruling.cause, ("",)))
    return (
        prompt.answer(text=remark, damage=PRICE_OF_FAILURE)
        if ruling.cause == "failure"
        else prompt.answer(text=remark)
    )


def _take(outlook: Outlook[GigView], kind: str, **values: str) -> Command | None:
    return next((offer.answer(**values) for offer in outlook.offers if offer.kind == kind), None)
