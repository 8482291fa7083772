"""The small steps that many rules share."""

from collections.abc import Iterable

from backline.engine.asks import Offer, Seat
from backline.engine.fields import Field, OneOf
from backline.engine.rules import Draft
from backline.engine.squares import Square
from backline.games.skablin import events as e
from backline.games.skablin.board import ADJACENT, steps
from backline.games.skablin.fighters import Fighter, FighterId
from backline.games.skablin.state import Cause, Gig, Ruling


def offer_for(gig: Gig, fighter: Fighter, kind: str, title: str, *fields: Field) -> Offer:
    """Something for this fighter to do, offered to whoever plays it."""
    return Offer(f"{kind}:{fighter.id}", gig.seat_of(fighter), kind, title, fields, fighter.id)


def smm_offer(smm: Seat | None, kind: str, title: str, *fields: Field, about: str = "") -> Offer:
    return Offer(f"{kind}:{about}" if about else kind, smm or "", kind, title, fields, about)


def one_of(name: str, label: str, fighters: list[Fighter]) -> OneOf:
    return OneOf(name, label, tuple([each.option for each in fighters]), fighters[0].id)


def unique(name: str, taken: Iterable[str]) -> str:
    names, number = set(taken), 2
    if name not in names:
        return name
    while f"{name} {number}" in names:
        number += 1
    return f"{name} {number}"


def spend(draft: Draft[Gig], who: FighterId, allowance: e.Allowance) -> None:
    """Outside a fight nothing is rationed."""
    if draft.state.fight:
        draft.record(
            e.AllowanceSpent(who, allowance, audience=draft.state.witnesses(draft.state.fighters[who]))
        )


def hurt(
    draft: Draft[Gig],
    who: FighterId,
    damage: int,
    blow: int | None = None,
    die: int | None = None,
    *,
    cause: str = "",
) -> None:
    audience = draft.state.witnesses(draft.state.fighters[who])
    draft.record(e.Hurt(who, damage, blow, die, cause, audience=audience))
    if draft.state.fighters[who].health == 0:
        draft.record(e.StatusChanged(who, "dead", audience=audience))


def place(draft: Draft[Gig], who: FighterId, near: Square) -> None:
    gig = draft.state
    square = gig.board.room_near(near, gig.taken(but=who))
    draft.record(e.Moved(who, square, "placed", audience=gig.witnesses(gig.fighters[who])))


def reveal(draft: Draft[Gig], who: FighterId, *, surprise: bool = True) -> Fighter:
    """Bring a fighter into sight, if it is not. Its id may change, so use the one returned."""
    gig, enemy = draft.state, draft.state.fighters[who]
    if not enemy.hidden:
        return enemy
    public = f"enemy-{gig.next_id}"
    name = unique(enemy.name, (each.name for each in gig.fighters.values() if not each.hidden))
    square = enemy.square if gig.settings.map else None
    draft.record(
        e.EnemyRenumbered(who, public, audience=gig.backstage),
        e.EnemyAppeared(gig.next_id, public, name, enemy.look, square, enemy.instrument, surprise),
    )
    return draft.state.fighters[public]


def ask_ruling(draft: Draft[Gig], cause: Cause, who: FighterId, text: str, at: Square | None = None) -> None:
    gig = draft.state
    beside = (
        each.id for each in gig.standing() if at and each.in_sight and steps(each.square, at) <= ADJACENT
    )
    draft.record(e.RulingAsked(Ruling(gig.next_id, cause, who, text, at, tuple(beside))))
