"""Playing and switching instruments, and the powers that are not attacks."""

from collections.abc import Iterator
from functools import lru_cache

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.fields import OneOf, Text
from backline.engine.rules import Draft
from backline.engine.squares import Squares
from backline.games.skablin import events as e
from backline.games.skablin import instruments, shoves
from backline.games.skablin.board import FEET_A_SQUARE, steps
from backline.games.skablin.deeds import ask_ruling, offer_for, one_of, reveal, spend
from backline.games.skablin.fighters import Fighter, Switch
from backline.games.skablin.instruments import SHOVE_SQUARES, TURNS_TO_SWITCH
from backline.games.skablin.state import Gig, Sense


def playing_offers(gig: Gig, fighter: Fighter) -> Iterator[Offer]:
    # Two kinds, so that a double tap is refused and does not undo itself.
    if fighter.instrument and not (fighter.disarmed or fighter.turn.toggled):
        kind, title = ("stop", "Stop playing") if fighter.playing else ("play", "Start playing")
        yield offer_for(gig, fighter, kind, title)


def action_offers(gig: Gig, fighter: Fighter) -> Iterator[Offer]:
    if fighter.disarmed:
        yield offer_for(gig, fighter, "recover", "Recover")
    if to := _spare(fighter.owned, fighter.switch.to if fighter.switch else fighter.instrument):
        yield offer_for(gig, fighter, "switch", "Switch instrument", to)
    if fighter.plays("Organ"):
        near = [each for each in gig.known_to(fighter) if not each.hidden and gig.nearby(fighter, each)]
        for kind in ("push", "pull") if near else ():
            yield offer_for(gig, fighter, kind, kind.capitalize(), one_of("target", "Whom", near))
    if fighter.plays("Mic") and not gig.settings.map:
        yield offer_for(gig, fighter, "ignite", "Ignite", Text("what", "What catches fire?", 80))
    elif fighter.plays("Mic") and (fuel := gig.board.nearby(fighter.square, "flammable")):
        yield offer_for(gig, fighter, "ignite", "Ignite", Squares("at", "What catches fire?", fuel))


@lru_cache(maxsize=256)
def _spare(owned: tuple[str, ...], coming: str | None) -> OneOf | None:
    spare = tuple(each for each in instruments.OPTIONS if each.value in owned and each.value != coming)
    return OneOf("instrument", "Switch to", spare, spare[0].value) if spare else None


def toggle(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    """Nobody plays ska in secret: a hidden enemy that starts is revealed."""
    fighter = reveal(draft, ask.about)
    spend(draft, fighter.id, "toggled")
    draft.record(e.PlayingChanged(fighter.id, not fighter.playing))


def switch(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    spend(draft, ask.about, "acted")
    if draft.state.fighters[ask.about].playing:
        draft.record(e.PlayingChanged(ask.about, playing=False))
    if draft.state.fight:
        draft.record(e.SwitchUnderway(ask.about, Switch(answer["instrument"], TURNS_TO_SWITCH)))
    else:
        draft.record(e.Switched(ask.about, answer["instrument"]))


def set_up(draft: Draft[Gig], fighter: Fighter, turns: int) -> None:
    """Count these turns towards the fighter's switch, if it is making one."""
    if fighter.switch and fighter.switch.turns_left > turns:
        draft.record(
            e.SwitchUnderway(fighter.id, Switch(fighter.switch.to, fighter.switch.turns_left - turns))
        )
    elif fighter.switch:
        draft.record(e.Switched(fighter.id, fighter.switch.to))


def recover(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    spend(draft, ask.about, "acted")
    draft.record(e.Recovered(ask.about, audience=draft.state.witnesses(draft.state.fighters[ask.about])))


def push_or_pull(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    gig, pulled = draft.state, ask.kind == "pull"
    organist, target = gig.fighters[ask.about], gig.fighters[answer["target"]]
    spend(draft, organist.id, "acted")
    if not gig.settings.map:
        draft.record(e.Shoved(target.id, organist.id, pulled, SHOVE_SQUARES * FEET_A_SQUARE, target.square))
        return
    others = {each.square: each for each in gig.standing()}
    names = {at: "something unseen" if each.hidden else each.name for at, each in others.items()}
    slide = shoves.slide(
        gig.board, organist.square, target.square, names, pulled=pulled, climbing=target.plays("Bass")
    )
    feet = steps(target.square, slide.to) * FEET_A_SQUARE
    draft.record(e.Shoved(target.id, organist.id, pulled, feet, slide.to, slide.obstacle))
    if slide.bumped:
        reveal(draft, others[slide.bumped].id)


def ignite(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    square = answer["at"][0] if "at" in answer else None
    what = f"the clutter at {square.name}" if square else answer["what"]
    spend(draft, ask.about, "acted")
    draft.record(e.Ignited(ask.about, what))
    if square:
        draft.record(e.Painted((square,), "fire"))
    ask_ruling(draft, "fire", ask.about, f"{draft.state.fighters[ask.about].name} set fire to {what}", square)


def sense_metal(draft: Draft[Gig]) -> None:
    """Tell each Horn player of any change in what they sense. Of a hidden enemy that is only a place."""
    gig = draft.state
    for fighter in gig.fighters.values():
        if not (fighter.seat and (fighter.playing or fighter.id in gig.senses)):
            continue
        enemies = gig.standing("enemies") if fighter.plays("Horn") else []
        metal = [each for each in enemies if each.metal and gig.nearby(fighter, each)]
        lurking = sorted(each.square for each in metal if each.hidden)
        seen = tuple(each.id for each in metal if not each.hidden)
        sense = Sense(seen, len(lurking), tuple(lurking) if gig.settings.map else ())
        if sense != gig.senses.get(fighter.id, Sense()):
            draft.record(e.Sensed(fighter.id, sense, audience=(gig.seat_of(fighter), *gig.backstage)))
