"""The shape of a fight: who starts, whose turn it is, leaving it and ending it."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.skablin import events as e
from backline.games.skablin import powers
from backline.games.skablin.deeds import offer_for, place, smm_offer, spend
from backline.games.skablin.fighters import Fighter, Side
from backline.games.skablin.instruments import TURNS_TO_SWITCH
from backline.games.skablin.state import Gig

CURFEW = 20
"""The last round that a bot plays for the SMM, so that a stalemate can't run all night."""

_SIDES = (Option("band", "The band"), Option("enemies", "The enemies"))
_DELEGATIONS = (Option("once", "This turn"), Option("always", "Every turn"), Option("never", "I'll do it"))
_WHEN = OneOf("when", "The bot plays the enemies", _DELEGATIONS, "once")


def prompts(gig: Gig, seat: Seat) -> Iterator[Prompt]:
    if gig.fight and gig.fight.lull and seat == gig.smm:
        yield Prompt(f"lull:{gig.fight.turn_id}", seat, "fight-on", "Fight on")
    if not (gig.fight and gig.fight.open):
        return
    if seat == gig.smm and gig.fight.side == "enemies":
        yield Prompt(f"turn:{gig.fight.turn_id}", seat, "call-turn", "End the enemies' turn")
    elif (fighter := gig.character(seat)) and fighter.status == "in" and gig.has_turn(fighter):
        yield Prompt(f"turn:{gig.fight.turn_id}:{fighter.id}", seat, "end-turn", "End turn", about=fighter.id)


def fighter_offers(gig: Gig, fighter: Fighter) -> Iterator[Offer]:
    if gig.fight:
        yield offer_for(gig, fighter, "flee", "Flee")
        yield offer_for(gig, fighter, "surrender", "Surrender")


def smm_offers(gig: Gig) -> Iterator[Offer]:
    yield smm_offer(gig.smm, "delegate", "Hand the enemies to the bot", _WHEN)
    if not gig.fight:
        yield smm_offer(
            gig.smm, "start-fight", "Start a fight", OneOf("starter", "Who starts?", _SIDES, "band")
        )
        return
    yield smm_offer(gig.smm, "end-fight", "End the fight")
    if gig.fight.side == "band" and gig.fight.open:
        yield smm_offer(gig.smm, "call-turn", "End the band's turn", about=str(gig.fight.turn_id))


def bot_has_the_enemies(gig: Gig) -> bool:
    fight = gig.fight
    their_turn = fight is not None and fight.side == "enemies" and not fight.lull and fight.round <= CURFEW
    return gig.delegation != "never" and their_turn and bool(gig.standing("enemies"))


def start(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    begin(draft, answer["starter"])


def begin(draft: Draft[Gig], starter: Side) -> None:
    draft.record(e.FightStarted(starter), e.TurnStarted(draft.state.next_id, starter, 1))


def end_turn(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    spend(draft, ask.about, "done")


def call_turn(draft: Draft[Gig], _ask: Ask, _answer: Answer) -> None:
    draft.record(e.TimeCalled())


def fight_on(draft: Draft[Gig], _ask: Ask, _answer: Answer) -> None:
    draft.record(e.FoughtOn(draft.state.next_id))


def flee_or_surrender(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    audience = draft.state.witnesses(draft.state.fighters[ask.about])
    draft.record(
        e.StatusChanged(ask.about, "fled" if ask.kind == "flee" else "surrendered", audience=audience)
    )


def delegate(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    draft.record(e.DelegationChanged(answer["when"], audience=draft.state.backstage))


def end(draft: Draft[Gig], _ask: Ask, _answer: Answer) -> None:
    """Characters who fled or surrendered come back, and any switch of instrument is finished."""
    draft.record(*(e.Closed(blow) for blow in draft.state.blows), e.FightEnded())
    _lapse_delegation(draft)
    for fighter in draft.state.fighters.values():
        if fighter.seat and fighter.status in ("fled", "surrendered"):
            place(draft, fighter.id, draft.state.board.band)
            draft.record(e.StatusChanged(fighter.id, "in"))
        if fighter.status != "dead":
            powers.set_up(draft, fighter, TURNS_TO_SWITCH)


def watch_for_a_lull(draft: Draft[Gig]) -> None:
    """It goes by who is in sight, so it comes whether or not anyone is still hiding."""
    gig, fight = draft.state, draft.state.fight
    if fight and fight.lull and gig.enemy_in_sight:
        draft.record(e.FoughtOn(gig.next_id))
    elif fight and fight.opposed and not (fight.lull or gig.enemy_in_sight):
        draft.record(e.Lulled())


def alternate(draft: Draft[Gig]) -> None:
    """Pass the turn to the other side, once this one has said that it is done and nothing is in the air."""
    gig, fight = draft.state, draft.state.fight
    if not fight or fight.lull:
        return
    side = gig.standing(fight.side)
    done = fight.side == "band" and side and all(each.turn.done for each in side)
    if not (done or fight.called) or gig.blows or gig.checks or gig.rulings:
        return
    for fighter in side:
        powers.set_up(draft, fighter, 1)
    if fight.side == "enemies":
        _lapse_delegation(draft)
    other: Side = "enemies" if fight.side == "band" else "band"
    draft.record(e.TurnStarted(gig.next_id, other, fight.round + (other == fight.starter)))


def _lapse_delegation(draft: Draft[Gig]) -> None:
    if draft.state.delegation == "once":
        draft.record(e.DelegationChanged("never", audience=draft.state.backstage))
