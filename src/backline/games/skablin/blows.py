"""Resolving an attack: the d20, then the damage, then the Mic's disarm."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Roll
from backline.engine.fields import Flag
from backline.engine.rules import Draft
from backline.games.skablin import arithmetic
from backline.games.skablin import events as e
from backline.games.skablin.arithmetic import D20, target_defends
from backline.games.skablin.deeds import hurt, smm_offer
from backline.games.skablin.fighters import Fighter
from backline.games.skablin.instruments import DISARMING_FACE, Style
from backline.games.skablin.state import Blow, Gig


def aim(draft: Draft[Gig], attacker: Fighter, target: Fighter, style: Style) -> None:
    gig = draft.state
    waits = target_defends(attacker, target) and not gig.players[gig.seat_of(target)].auto_defend
    draft.record(e.BlowAimed(Blow(gig.next_id, attacker.id, target.id, style, "waiting" if waits else "d20")))


def prompts(gig: Gig, seat: Seat) -> Iterator[Prompt]:
    for blow in _waiting(gig):
        if gig.fighters[blow.target].seat == seat:
            title = f"{gig.fighters[blow.attacker].name} attacks you!"
            yield Prompt(f"defend:{blow.id}", seat, "defend", title, about=str(blow.id))


def auto_defend_offer(gig: Gig, seat: Seat) -> Offer:
    on = Flag("on", "Roll my defense for me", gig.players[seat].auto_defend)
    return Offer("auto-defend", seat, "auto-defend", "Defense rolls", (on,))


def smm_offers(gig: Gig) -> Iterator[Offer]:
    for blow in _waiting(gig):
        yield smm_offer(gig.smm, "roll-for", f"Roll for {gig.fighters[blow.target].name}", about=str(blow.id))


def take_up_dice(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    draft.record(e.DiceTakenUp(int(ask.about)))


def set_auto_defend(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    draft.record(e.AutoDefendSet(ask.seat, answer["on"]))
    for prompt in prompts(draft.state, ask.seat) if answer["on"] else ():
        take_up_dice(draft, prompt, {})


def rolls(gig: Gig) -> Iterator[Roll]:
    for blow in gig.blows.values():
        attacker, target = gig.fighters[blow.attacker], gig.fighters[blow.target]
        if blow.stage == "d20":
            roller = target if target_defends(attacker, target) else attacker
            title = f"Defend against {attacker.name}" if roller is target else f"Attack {target.name}"
            yield Roll(gig.seat_of(roller), 1, D20, f"blow:{blow.id}", title)
        elif blow.stage == "damage":
            sides, title = arithmetic.damage_die(attacker, blow.style), f"Damage to {target.name}"
            audience = None if arithmetic.known_die(attacker, blow.style) else gig.backstage
            yield Roll(gig.seat_of(attacker), 1, sides, f"damage:{blow.id}", title, audience)


def rolled(draft: Draft[Gig], roll: Roll, face: int) -> None:
    gig = draft.state
    blow = gig.blows[int(roll.about.partition(":")[2])]
    attacker, target = gig.fighters[blow.attacker], gig.fighters[blow.target]
    if blow.stage == "damage":
        hurt(draft, target.id, face, blow.id, arithmetic.known_die(attacker, blow.style))
    else:
        contest, defended = arithmetic.blow(gig, attacker, target), target_defends(attacker, target)
        hit = contest.won_by(face) != defended
        draft.record(e.BlowRolled(blow, attacker.name, target.name, defended, face, contest.public, hit))
        if contest != contest.public:
            draft.record(e.BlowExplained(blow.id, face, contest, audience=gig.backstage))
    if draft.state.blows[blow.id].stage == "landed":
        _disarm(draft, draft.state.blows[blow.id])
        draft.record(e.Closed(blow.id))


def drop_impossible(draft: Draft[Gig]) -> None:
    for blow in draft.state.blows.values():
        pair = (draft.state.fighters.get(who) for who in (blow.attacker, blow.target))
        if not all(each and each.in_sight for each in pair):
            draft.record(e.Closed(blow.id, "An attack comes to nothing: one of the two is gone."))


def _disarm(draft: Draft[Gig], blow: Blow) -> None:
    """Any damage has come first, so a singer whom it killed disarms nobody."""
    attacker, target = draft.state.fighters[blow.attacker], draft.state.fighters[blow.target]
    if blow.face == DISARMING_FACE and target_defends(attacker, target) and target.plays("Mic"):
        draft.record(e.Disarmed(attacker.id, target.id))


def _waiting(gig: Gig) -> Iterator[Blow]:
    return (blow for blow in gig.blows.values() if blow.stage == "waiting")
