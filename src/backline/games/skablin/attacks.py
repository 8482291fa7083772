"""Choosing an attack: martial arts, the Bass's swing, the Organ's bolt and the Horn's blast."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.fields import SomeOf
from backline.engine.rules import Draft
from backline.games.skablin import blows, fights, movement
from backline.games.skablin import events as e
from backline.games.skablin.board import ADJACENT
from backline.games.skablin.deeds import offer_for, one_of, reveal, spend
from backline.games.skablin.fighters import Fighter
from backline.games.skablin.instruments import Style
from backline.games.skablin.state import Gig


def has_extra_attack(fighter: Fighter) -> bool:
    return fighter.plays("Guitar") and not fighter.turn.extra_attack


def offers(gig: Gig, fighter: Fighter, within: movement.Reach) -> Iterator[Offer]:
    if fighter.turn.acted and not has_extra_attack(fighter):
        return
    # Opponents come first, so that the suggested target is never a friend while there is a foe.
    foes = gig.standing("enemies" if fighter.seat else "band")
    others = [
        each for each in (*foes, *gig.standing(fighter.side)) if not (each.hidden or each.id == fighter.id)
    ]
    if close := [each for each in others if movement.can_approach(gig, fighter, each, within)]:
        target = one_of("target", "Target", close)
        yield offer_for(gig, fighter, "strike", "Martial arts" if fighter.seat else "Attack", target)
        if fighter.instrument == "Bass" and not fighter.disarmed:
            yield offer_for(gig, fighter, "swing", "Swing", target)
    if fighter.plays("Organ") and (seen := [each for each in others if _in_line(gig, fighter, each)]):
        yield offer_for(gig, fighter, "bolt", "Bolt", one_of("target", "Target", seen))
    if fighter.plays("Horn"):
        adjacent = SomeOf(
            "adjacent", "Who is adjacent?", tuple(each.option for each in others), 0, len(others)
        )
        yield offer_for(gig, fighter, "blast", "Blast", *(() if gig.settings.map else (adjacent,)))


def strike(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    _close_in(draft, ask, answer, "strike")


def swing(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    _close_in(draft, ask, answer, "swing")


def bolt(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    fighter, target = draft.state.fighters[ask.about], draft.state.fighters[answer["target"]]
    _pick_a_fight(draft, fighter, [target])
    _attack(draft, fighter, [target], "bolt")


def blast(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    gig, fighter = draft.state, draft.state.fighters[ask.about]
    if gig.settings.map:
        near = [
            each.id
            for each in gig.standing()
            if each.id != fighter.id and gig.within(ADJACENT, fighter, each)
        ]
    else:
        near = list(answer["adjacent"])
    caught = [reveal(draft, who) for who in near]
    _pick_a_fight(draft, fighter, caught)
    draft.record(e.Blasted(fighter.id, tuple(each.id for each in caught)))
    _attack(draft, fighter, caught, "blast")


def _close_in(draft: Draft[Gig], ask: Ask, answer: Answer, style: Style) -> None:
    """Move and attack in one go. If a bump cuts the move short, the attack is not used up."""
    fighter, target = reveal(draft, ask.about), draft.state.fighters[answer["target"]]
    _pick_a_fight(draft, fighter, [target])
    if route := movement.approach(draft.state, fighter, target):
        movement.walk(draft, fighter, route)
    fighter = draft.state.fighters[fighter.id]
    if draft.state.within(ADJACENT, fighter, target):
        _attack(draft, fighter, [target], style)


def _attack(draft: Draft[Gig], fighter: Fighter, targets: list[Fighter], style: Style) -> None:
    # The Guitar's attack goes first, which leaves the action free for anything.
    spend(draft, fighter.id, "extra_attack" if has_extra_attack(fighter) else "acted")
    for target in targets:
        blows.aim(draft, fighter, target, style)


def _pick_a_fight(draft: Draft[Gig], fighter: Fighter, targets: list[Fighter]) -> None:
    if not draft.state.fight and any(each.side != fighter.side for each in targets):
        fights.begin(draft, fighter.side)


def _in_line(gig: Gig, fighter: Fighter, target: Fighter) -> bool:
    return not (gig.settings.map and gig.board.wall_between(fighter.square, target.square))
