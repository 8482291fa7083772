"""What a tap on the map does. Each mode is a layer of lit squares, made from the seat's offers and view."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from backline.engine.asks import Offer
from backline.engine.fields import OneOf
from backline.engine.squares import Square, Squares
from backline.games.skablin.arithmetic import Contest
from backline.games.skablin.board import ADJACENT, steps
from backline.games.skablin.instruments import DISARMED_DIE, STYLE_DICE, Style
from backline.games.skablin.view import FighterView, GigView

if TYPE_CHECKING:
    from backline.web.sight import Sight

_POWERS = {"blast": "megaphone", "push": "chevrons-right", "pull": "chevrons-left", "ignite": "flame"}
_DEEDS = ("move", "strike", "swing", "bolt", "flee", *_POWERS)


class Target(Struct, frozen=True):
    fighter: FighterView
    offer: Offer
    contest: Contest | None = None
    die: int | None = None
    note: str = ""


class Mode(Struct, frozen=True):
    key: str
    kind: str
    label: str
    icon: str
    actor: FighterView | None = None
    offer: Offer | None = None
    squares: tuple[Square, ...] = ()
    targets: tuple[Target, ...] = ()


def modes(s: "Sight") -> list[Mode]:
    """The first is the one to use now."""
    view: GigView = s.view
    if s.moment and s.moment.holds:
        return []
    if view.backstage is None:
        # A question in the dock is the one thing to do now.
        asked = any(prompt.kind in ("approach", "check") for prompt in s.prompts)
        return list(_fighter_modes(s, view.own)) if view.own and not asked else []
    taking_turns = view.fight and not view.backstage.bot_has_the_enemies
    # The hidden come last, so that a hasty tap does not spring an ambush.
    enemies = view.standing("enemies") if taking_turns and s.offer("flee") else []
    actors = sorted(enemies, key=lambda each: (each.hidden, each.turn.acted))
    found = [mode for enemy in actors for mode in _fighter_modes(s, enemy)]
    if view.board:
        found += [] if found else [Mode("look", "look", "Look", "eye")]
        for kind, symbol in (("place", "move"), ("paint", "paintbrush")):
            if offer := s.offer(kind):
                found.append(Mode(kind, kind, offer.title, symbol, offer=offer, squares=_squares(offer)))
    return found


def enemies_to_pick(modes: list[Mode]) -> list[tuple[str, Square]]:
    """The key of each enemy's turn, and where it stands."""
    turns = [(mode.key, mode.actor) for mode in modes if mode.kind == "turn"]
    return [(key, actor.square) for key, actor in turns if actor and actor.square and not actor.seat]


def at_peace(view: GigView) -> bool:
    """A blast, push or pull could then only be meant for a friend, so they wait under More."""
    return not (view.fight or view.standing("enemies"))


def _fighter_modes(s: "Sight", actor: FighterView) -> Iterator[Mode]:
    offers = {kind: offer for kind in _DEEDS if (offer := s.offer(kind, actor.id))}
    if not offers:
        return
    move, targets = offers.get("move"), tuple(_best_attacks(s.view, actor, offers))
    if move or targets or (not actor.seat and "flee" in offers):
        label = "Move and attack" if move and targets else "Move" if move else "Attack"
        # A new key once it has acted, so that the next enemy comes up by itself.
        key = f"{actor.id}-{'after' if actor.turn.acted else 'before'}"
        yield Mode(key, "turn", label, "footprints", actor, move, _squares(move), targets)
    for kind, symbol in _POWERS.items():
        if (offer := offers.get(kind)) and (kind == "ignite" or not at_peace(s.view)):
            squares = _around(s.view, actor) if kind == "blast" else _squares(offer)
            hit = _caught(s.view, actor, squares) if kind == "blast" else _offered(s.view, offer)
            hit.sort(key=lambda each: each.side == actor.side)
            targets = tuple(Target(each, offer, note=_landing(s.view, actor, each, kind)) for each in hit)
            yield Mode(f"{actor.id}-{kind}", kind, offer.title, symbol, actor, offer, squares, targets)


def _best_attacks(view: GigView, actor: FighterView, offers: dict[str, Offer]) -> Iterator[Target]:
    """Against each opponent, the biggest die that reaches. No slip of a thumb attacks a friend."""
    styles: tuple[Style, ...] = ("strike", "swing", "bolt")
    own = actor.stats.die if actor.stats else 0
    dice = {style: DISARMED_DIE if actor.disarmed else STYLE_DICE.get(style, own) for style in styles}
    reaches = {style: _offered(view, offers[style]) for style in styles if style in offers}
    for foe in view.standing("enemies" if actor.seat else "band"):
        if possible := [style for style, fighters in reaches.items() if foe in fighters]:
            best = max(possible, key=dice.__getitem__)
            defense = Contest(foe.defense, actor.attack, low_wins=view.settings.defense_as_printed)
            yield Target(
                foe, offers[best], Contest(actor.attack, foe.defense) if actor.seat else defense, dice[best]
            )


def _landing(view: GigView, organist: FighterView, target: FighterView, kind: str) -> str:
    """Where a push or pull would leave the target, and why if that is short."""
    slide = view.slide(organist, target, pulled=kind == "pull") if kind in ("push", "pull") else None
    if not slide:
        return ""
    where = "nowhere" if slide.to == target.square else f"to {slide.to.name}"
    return f"{where}: {slide.obstacle} is in the way" if slide.obstacle else where


def _offered(view: GigView, offer: Offer) -> list[FighterView]:
    options = (option for field in offer.fields if isinstance(field, OneOf) for option in field.options)
    return [view.fighters[option.value] for option in options if option.value in view.fighters]


def _squares(offer: Offer | None) -> tuple[Square, ...]:
    fields = offer.fields if offer else ()
    return next((field.allowed for field in fields if isinstance(field, Squares)), ())


def _around(view: GigView, actor: FighterView) -> tuple[Square, ...]:
    if not (view.board and actor.square):
        return ()
    return tuple(at for at in view.board.squares if steps(at, actor.square) == ADJACENT)


def _caught(view: GigView, actor: FighterView, squares: tuple[Square, ...]) -> list[FighterView]:
    return [each for each in view.fighters.values() if each.square in squares and each.id != actor.id]
