"""What each seat sees, built up from what it may know."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.reuse import reused, shared
from backline.engine.squares import Square
from backline.games.skablin import arithmetic
from backline.games.skablin.arithmetic import Contest, Sum, masked
from backline.games.skablin.board import Board
from backline.games.skablin.catalogue import Enemy
from backline.games.skablin.fighters import Fighter, FighterId, Side, Stats, Status, Switch, Turn
from backline.games.skablin.fights import bot_has_the_enemies
from backline.games.skablin.instruments import Instrument
from backline.games.skablin.movement import speed
from backline.games.skablin.shoves import Slide, slide
from backline.games.skablin.state import (
    Blow,
    Check,
    Delegation,
    Fight,
    Gig,
    Outcome,
    Question,
    Ruling,
    Sense,
    Settings,
)

_NO_SENSE = Sense()


class FighterView(Struct, frozen=True, kw_only=True, gc=False):
    """To a player, an enemy's `stats` and `health` are `None`, and so are its terms in a sum."""

    id: FighterId
    name: str
    look: str
    side: Side
    seat: Seat | None
    status: Status
    square: Square | None
    instrument: Instrument | None
    owned: tuple[Instrument, ...]
    playing: bool
    switch: Switch | None
    disarmed: bool
    hidden: bool
    speed: int
    turn: Turn
    wounds: int
    attack: Sum
    defense: Sum
    stats: Stats | None
    health: int | None
    metal: bool
    """Whether this seat knows it to be."""

    def plays(self, instrument: Instrument) -> bool:
        return self.playing and self.instrument == instrument


class BlowView(Struct, frozen=True, gc=False):
    blow: Blow
    contest: Contest
    die: int | None


class CheckView(Struct, frozen=True, gc=False):
    check: Check
    contest: Contest


class Backstage(Struct, frozen=True, gc=False):
    """For the SMM alone."""

    enemies: tuple[Enemy, ...]
    delegation: Delegation
    bot_has_the_enemies: bool
    adventure: str
    off_script: bool
    """The scene is the SMM's own, not the starter adventure's."""
    flop: str
    """How the starter adventure ends if the band is beaten."""


class GigView(Struct, frozen=True, kw_only=True, gc=False):
    settings: Settings
    smm: Seat | None
    auditioning: tuple[Seat, ...]
    """Players with no living character."""
    title: str
    text: str
    board: Board | None
    fighters: Mapping[FighterId, FighterView]
    you: FighterId | None
    fight: Fight | None
    blows: Mapping[int, BlowView]
    checks: Mapping[int, CheckView]
    rulings: Mapping[int, Ruling]
    question: Question | None
    sense: Sense
    metal_things: tuple[Square, ...]
    fallen: tuple[str, ...]
    outcome: Outcome | None
    backstage: Backstage | None

    @property
    def own(self) -> FighterView | None:
        return self.fighters.get(self.you or "")

    def standing(self, side: Side) -> list[FighterView]:
        return [each for each in self.fighters.values() if each.side == side and each.status == "in"]

    def slide(self, organist: FighterView, target: FighterView, *, pulled: bool) -> Slide | None:
        """Where a push or pull would end, as far as this seat knows. `None` with the map off."""
        if not (self.board and organist.square and target.square):
            return None
        names = {each.square: each.name for each in self.fighters.values() if each.square}
        return slide(
            self.board, organist.square, target.square, names, pulled=pulled, climbing=target.plays("Bass")
        )


PUBLIC = {
    GigView: "title text smm you fighters board fight outcome",
    FighterView: (
        "id name look side seat status square instrument owned playing disarmed hidden speed "
        "wounds health stats turn"
    ),
    Stats: "strength dexterity mind attack defense max_health die",
    Turn: "moved acted done",
    Board: "name rows",
    Fight: "round side",
}
"""The members that programs may rely on, as docs/views.md lists them. None may ever go."""


def view(gig: Gig, seat: Seat) -> GigView:
    common = _common_view(gig, seat == gig.smm)
    if (you := gig.character(seat)) is None:
        return common
    sense = gig.senses.get(you.id, common.sense)
    sensed = {who: replace(common.fighters[who], metal=True) for who in sense.metal if who in common.fighters}
    return replace(
        common,
        you=you.id,
        sense=sense,
        fighters={**common.fighters, **sensed} if sensed else common.fighters,
        metal_things=gig.board.nearby(you.square, "metal") if you.plays("Horn") and gig.settings.map else (),
    )


@shared
def _common_view(gig: Gig, is_smm: bool) -> GigView:
    """The SMM's, or the one to which each player's adds."""
    drummers, mapped = arithmetic.drummers(gig), gig.settings.map
    return GigView(
        settings=gig.settings,
        smm=gig.smm,
        auditioning=tuple(each for each in gig.players if not gig.character(each)),
        title=gig.title,
        text=gig.text,
        board=gig.board if mapped else None,
        fighters={
            who: _fighter(
                (who, is_smm or bool(each.seat)),
                each,
                bool(drummers) and arithmetic.is_backed(gig, each, drummers),
                mapped,
            )
            for who, each in gig.fighters.items()
            if is_smm or not each.hidden
        },
        you=None,
        fight=gig.fight,
        blows={each.id: _blow(gig, each, is_smm=is_smm) for each in gig.blows.values()},
        checks={
            each.id: CheckView(each, arithmetic.check(gig.fighters[each.fighter], each.stat))
            for each in gig.checks.values()
        },
        rulings=gig.rulings,
        question=gig.question,
        sense=_NO_SENSE,
        metal_things=(),
        fallen=gig.fallen,
        outcome=gig.outcome,
        backstage=_backstage(gig) if is_smm else None,
    )


@reused
def _fighter(seen: tuple[FighterId, bool], fighter: Fighter, backed: bool, mapped: bool) -> FighterView:
    _, known = seen
    attack, defense = arithmetic.attack_of(fighter, backed=backed), arithmetic.defense(fighter)
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        look=fighter.look,
        side=fighter.side,
        seat=fighter.seat,
        status=fighter.status,
        square=fighter.square if mapped and fighter.status == "in" else None,
        instrument=fighter.instrument,
        owned=fighter.owned,
        playing=fighter.playing,
        switch=fighter.switch,
        disarmed=fighter.disarmed,
        hidden=fighter.hidden,
        speed=speed(fighter),
        turn=fighter.turn,
        wounds=fighter.wounds,
        attack=attack if known else masked(attack),
        defense=defense if known else masked(defense),
        stats=fighter.stats if known else None,
        health=fighter.health if known else None,
        metal=known and fighter.metal,
    )


def _blow(gig: Gig, blow: Blow, *, is_smm: bool) -> BlowView:
    attacker = gig.fighters[blow.attacker]
    contest = arithmetic.blow(gig, attacker, gig.fighters[blow.target])
    if is_smm:
        return BlowView(blow, contest, arithmetic.damage_die(attacker, blow.style))
    return BlowView(blow, contest.public, arithmetic.known_die(attacker, blow.style))


def _backstage(gig: Gig) -> Backstage:
    adventure = gig.catalogue.adventure
    off_script = gig.title not in ("", *(scene.title for scene in adventure.scene))
    flop = adventure.endings["flop"]
    return Backstage(
        gig.catalogue.enemies, gig.delegation, bot_has_the_enemies(gig), adventure.title, off_script, flop
    )
