"""Characters and enemies, which have the same stats."""

from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.fields import Option
from backline.engine.squares import Square
from backline.games.skablin.instruments import ROOTING, Instrument

FighterId = str
Side = Literal["band", "enemies"]
Stat = Literal["strength", "dexterity", "mind"]
Status = Literal["in", "dead", "fled", "surrendered"]

STATS: tuple[Stat, ...] = ("strength", "dexterity", "mind")
DICE = (4, 6, 8, 10, 12, 20)
LARGEST_BONUS = 20
MOST_HEALTH = 200
LONGEST_NAME = 30
LONGEST_LOOK = 160


class Stats(Struct, frozen=True, gc=False):
    """The defaults are a new character's."""

    strength: int = 0
    dexterity: int = 0
    mind: int = 0
    attack: int = 2
    defense: int = 1
    max_health: int = 12
    die: int = 6

    def of(self, stat: Stat) -> int:
        return {"strength": self.strength, "dexterity": self.dexterity, "mind": self.mind}[stat]


class Turn(Struct, frozen=True, gc=False):
    """What a fighter has used of its side's turn."""

    moved: bool = False
    acted: bool = False
    extra_attack: bool = False
    toggled: bool = False
    """It has started or stopped playing."""
    done: bool = False


class Switch(Struct, frozen=True, gc=False):
    to: Instrument
    turns_left: int


class Fighter(Struct, frozen=True, omit_defaults=True, gc=False):
    id: FighterId
    name: str
    look: str
    """A character's cool clothes, or what an enemy looks like."""
    stats: Stats
    health: int
    square: Square
    """Kept even with the map off, so that the map can come back at any time."""
    seat: Seat | None = None
    """Enemies have none."""
    instrument: Instrument | None = None
    owned: tuple[Instrument, ...] = ()
    playing: bool = False
    switch: Switch | None = None
    metal: bool = False
    hidden: bool = False
    disarmed: bool = False
    status: Status = "in"
    wounds: int = 0
    """The damage that everyone has seen it take."""
    turn: Turn = Turn()

    @property
    def side(self) -> Side:
        return "band" if self.seat else "enemies"

    @property
    def in_sight(self) -> bool:
        return self.status == "in" and not self.hidden

    @property
    def rooted(self) -> bool:
        return self.playing and self.instrument in ROOTING

    @property
    def option(self) -> Option:
        return Option(self.id, self.name, "hidden" * self.hidden)

    def plays(self, instrument: Instrument) -> bool:
        return self.playing and self.instrument == instrument
