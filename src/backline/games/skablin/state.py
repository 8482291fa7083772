"""An evening of Skablin at one moment."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.fields import Option
from backline.engine.squares import Square
from backline.games.skablin.board import BARE_STAGE, NEARBY, Board, steps
from backline.games.skablin.catalogue import Catalogue, Row
from backline.games.skablin.fighters import Fighter, FighterId, Side, Stat
from backline.games.skablin.instruments import Instrument, Style

Audience = tuple[Seat, ...] | None
Delegation = Literal["never", "once", "always"]
Outcome = Literal["triumph", "flop"]
Cause = Literal["stunt", "success", "failure", "fire", "fall"]


class Settings(Struct, frozen=True, gc=False):
    map: bool = True
    defense_as_printed: bool = False


class Audition(Struct, frozen=True, omit_defaults=True, gc=False):
    """A character in the making. Whatever is `None` has yet to be rolled."""

    name: str | None = None
    clothes: str | None = None
    row: Row | None = None
    instrument: Instrument | None = None


class Player(Struct, frozen=True, gc=False):
    character: FighterId | None = None
    audition: Audition | None = None
    characters_lost: int = 0
    auto_defend: bool = False


class Fight(Struct, frozen=True, gc=False):
    starter: Side
    side: Side
    round: int = 1
    turn_id: int = 0
    called: bool = False
    """The SMM has called time on this side's turn."""
    casualties: int = 0
    """Characters who have died in it."""
    opposed: bool = False
    """The band has had an enemy in sight since it began, or last went on."""
    lull: bool = False
    """The last enemy in sight is beaten, and nobody has a turn until the SMM ends it or goes on."""

    @property
    def open(self) -> bool:
        """Its side may still take turns."""
        return not (self.called or self.lull)


class Blow(Struct, frozen=True, gc=False):
    """An attack on its way to one target."""

    id: int
    attacker: FighterId
    target: FighterId
    style: Style
    stage: Literal["waiting", "d20", "damage", "landed"]
    face: int | None = None


class Check(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    fighter: FighterId
    stat: Stat
    reason: str = ""
    stunt: bool = False
    """It decides something that the player described."""
    rolling: bool = False


class Ruling(Struct, frozen=True, gc=False):
    """Something that the rules leave to the SMM."""

    id: int
    cause: Cause
    fighter: FighterId
    text: str
    square: Square | None = None
    beside: tuple[FighterId, ...] = ()
    """Who was seen next to that square at the time, since others may walk up while the SMM thinks."""


class Way(Struct, frozen=True, gc=False):
    stat: Stat
    attempt: str


class Question(Struct, frozen=True, gc=False):
    """What the adventure asks each character: which way past an obstacle or, with no ways, to go on."""

    id: int
    text: str
    ways: tuple[Way, ...]
    awaited: tuple[FighterId, ...]


class Sense(Struct, frozen=True, gc=False):
    """What a Horn tells its player of the enemies."""

    metal: tuple[FighterId, ...] = ()
    lurkers: int = 0
    lurking_at: tuple[Square, ...] = ()


class Gig(Struct, frozen=True, gc=False):
    catalogue: Catalogue
    phase: Literal["lobby", "playing", "over"] = "lobby"
    settings: Settings = Settings()
    smm: Seat | None = None
    players: Mapping[Seat, Player] = {}
    fighters: Mapping[FighterId, Fighter] = {}
    title: str = ""
    text: str = ""
    board: Board = BARE_STAGE
    fight: Fight | None = None
    blows: Mapping[int, Blow] = {}
    checks: Mapping[int, Check] = {}
    rulings: Mapping[int, Ruling] = {}
    senses: Mapping[FighterId, Sense] = {}
    delegation: Delegation = "never"
    cue: int = 0
    """How many steps of the adventure have been played."""
    question: Question | None = None
    momentum: int = 0
    """Checks passed less checks failed in this scene."""
    fallen: tuple[str, ...] = ()
    outcome: Outcome | None = None
    encores: int = 0
    arrivals: int = 0
    serial: int = 0
    """The last number used in an id. Only public events move it, so an id gives no secret away."""
    staged: int = 0
    """The same for enemies that the players have yet to see."""

    @property
    def next_id(self) -> int:
        return self.serial + 1

    @property
    def backstage(self) -> tuple[Seat, ...]:
        """The audience for the SMM's secrets."""
        return (self.smm,) if self.smm else ()

    @property
    def enemy_in_sight(self) -> bool:
        return any(each.in_sight and not each.seat for each in self.fighters.values())

    def witnesses(self, fighter: Fighter) -> Audience:
        return self.backstage if fighter.hidden else None

    def seat_of(self, fighter: Fighter) -> Seat:
        """Who decides, and rolls, for this fighter."""
        return fighter.seat or self.smm or ""

    def character(self, seat: Seat) -> Fighter | None:
        """This seat's living character."""
        player = self.players.get(seat)
        fighter = self.fighters.get(player.character or "") if player else None
        return fighter if fighter and fighter.status != "dead" else None

    def standing(self, side: Side | None = None) -> list[Fighter]:
        """Those still in the scene, hidden or not."""
        if side is None:
            return [each for each in self.fighters.values() if each.status == "in"]
        foe = side == "enemies"
        return [each for each in self.fighters.values() if each.status == "in" and (not each.seat) is foe]

    def options(self, side: Side | None = None) -> tuple[Option, ...]:
        """Those who are standing, for the SMM to choose among."""
        return tuple([self._option(each) for each in self.standing(side)])

    def _option(self, fighter: Fighter) -> Option:
        """Hidden copies share a name, since a number would tell the players of the others."""
        if fighter.hidden and self.settings.map:
            return Option(fighter.id, fighter.name, f"hidden at {fighter.square.name}")
        return fighter.option

    def known_to(self, fighter: Fighter) -> list[Fighter]:
        """The others whom this fighter's seat knows to be in the scene."""
        return [
            each for each in self.standing() if not (each.id == fighter.id or (each.hidden and fighter.seat))
        ]

    def within(self, reach: int, one: Fighter, other: Fighter) -> bool:
        """With the map off, nothing is measured."""
        return not self.settings.map or steps(one.square, other.square) <= reach

    def nearby(self, one: Fighter, other: Fighter) -> bool:
        return self.within(NEARBY, one, other)

    def taken(self, *, but: FighterId = "") -> set[Square]:
        return {each.square for each in self.standing() if each.id != but}

    def may_act(self, fighter: Fighter) -> bool:
        """It is this fighter's turn, or there is no fight, and nothing that it did is still in the air."""
        if fighter.status != "in" or (self.fight and not self.has_turn(fighter)):
            return False
        return not (self.blows and any(blow.attacker == fighter.id for blow in self.blows.values()))

    def has_turn(self, fighter: Fighter) -> bool:
        fight = self.fight
        return bool(fight and fight.side == fighter.side and fight.open and not fighter.turn.done)
