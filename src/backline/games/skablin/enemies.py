"""The SMM's enemies: picking, building, copying, hiding and removing them."""

from collections.abc import Sequence
from functools import lru_cache

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Field, Flag, Number, OneOf, Option, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.squares import Square
from backline.games.skablin import events as e
from backline.games.skablin.catalogue import Enemy
from backline.games.skablin.deeds import reveal, smm_offer
from backline.games.skablin.fighters import (
    DICE,
    LARGEST_BONUS,
    LONGEST_LOOK,
    LONGEST_NAME,
    MOST_HEALTH,
    Fighter,
    FighterId,
    Stats,
)
from backline.games.skablin.instruments import INSTRUMENTS
from backline.games.skablin.state import Gig

MOST_ENEMIES = 24
BONUSES = ("strength", "dexterity", "mind", "attack", "defense")

_DICE = tuple(Option(str(sides), f"d{sides}") for sides in DICE)
_HIDDEN = Flag("hidden", "Hidden from the players")


@lru_cache(maxsize=128)
def stat_fields(stats: Stats) -> tuple[Field, ...]:
    return (
        *(
            Number(name, name.capitalize(), -LARGEST_BONUS, LARGEST_BONUS, getattr(stats, name))
            for name in BONUSES
        ),
        Number("max_health", "Max Health", 1, MOST_HEALTH, stats.max_health),
        OneOf("die", "Damage die", _DICE, str(stats.die)),
    )


def stats_from(answer: Answer) -> Stats:
    bonuses = {name: answer[name] for name in BONUSES}
    return Stats(**bonuses, max_health=answer["max_health"], die=int(answer["die"]))


_BUILD = (
    Text("name", "Name", LONGEST_NAME),
    Text("look", "What the players see (optional)", LONGEST_LOOK, optional=True),
    *stat_fields(Stats(attack=1, defense=0, max_health=6)),
    OneOf("instrument", "Instrument", tuple(Option(each, each) for each in ("None", *INSTRUMENTS)), "None"),
    Flag("metal", "Made of metal"),
    _HIDDEN,
)


def has_room(gig: Gig) -> bool:
    return sum(not each.seat for each in gig.fighters.values()) < MOST_ENEMIES


def offers(gig: Gig) -> Sequence[Offer]:
    cast = [(who, each.status == "in", each.hidden) for who, each in gig.fighters.items() if not each.seat]
    return _offers(gig.smm, gig.catalogue.enemies, cast)


@reused
def _offers(
    smm: Seat | None, known: tuple[Enemy, ...], cast: list[tuple[FighterId, bool, bool]]
) -> list[Offer]:
    offers = []
    if room := len(cast) < MOST_ENEMIES:
        kinds = tuple(Option(each.name, each.name, each.look) for each in known)
        which = OneOf("enemy", "Enemy", kinds, kinds[0].value)
        offers.append(smm_offer(smm, "summon", "Pick an enemy", which, _HIDDEN))
        offers.append(smm_offer(smm, "build", "Build an enemy", *_BUILD))
    for who, standing, hidden in cast:
        deeds = ["duplicate"] * room + ["reveal" if hidden else "hide"] * standing + ["remove"]
        offers += (smm_offer(smm, kind, kind.capitalize(), about=who) for kind in deeds)
    return offers


def summon(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    enemy = next(each for each in draft.state.catalogue.enemies if each.name == answer["enemy"])
    stage(draft, enemy, draft.state.board.enemies, hidden=answer["hidden"])


def build(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    instrument = "" if answer["instrument"] == "None" else answer["instrument"]
    enemy = _kind(answer["name"], answer["look"], stats_from(answer), instrument, metal=answer["metal"])
    stage(draft, enemy, draft.state.board.enemies, hidden=answer["hidden"])


def duplicate(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    """A fresh one, at full Health, beside the first."""
    model = draft.state.fighters[ask.about]
    stem, _, number = model.name.rpartition(" ")
    numbered = number.isdigit() and any(each.name == stem for each in draft.state.fighters.values())
    name = stem if numbered else model.name
    enemy = _kind(name, model.look, model.stats, model.instrument or "", metal=model.metal)
    stage(draft, enemy, model.square, hidden=model.hidden)


def stage(draft: Draft[Gig], enemy: Enemy, near: Square, *, hidden: bool) -> None:
    gig = draft.state
    fighter = Fighter(
        f"lurker-{gig.staged + 1}",
        enemy.name,
        enemy.look,
        enemy.stats,
        enemy.health,
        gig.board.room_near(near, gig.taken()),
        instrument=enemy.carries,
        metal=enemy.metal,
        hidden=True,
    )
    draft.record(e.EnemyStaged(fighter, audience=gig.backstage))
    if not hidden:
        reveal(draft, fighter.id, surprise=False)


def show(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    reveal(draft, ask.about)


def hide(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    if draft.state.fighters[ask.about].playing:
        draft.record(e.PlayingChanged(ask.about, playing=False))
    draft.record(e.EnemyHid(ask.about))


def remove(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    draft.record(e.EnemyRemoved(ask.about, audience=draft.state.witnesses(draft.state.fighters[ask.about])))


def clear(draft: Draft[Gig]) -> None:
    for enemy in (each for each in draft.state.fighters.values() if not each.seat):
        draft.record(e.EnemyRemoved(enemy.id, audience=draft.state.witnesses(enemy)))


def _kind(name: str, look: str, stats: Stats, instrument: str, *, metal: bool) -> Enemy:
    bonuses = {each: getattr(stats, each) for each in BONUSES}
    return Enemy(
        name, health=stats.max_health, look=look, die=stats.die, instrument=instrument, metal=metal, **bonuses
    )
