"""Survivors and NPCs: what is written on their sheets."""

from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.games.lonely_world.vocabulary import (
    Gear,
    Stat,
    Until,
)

Person = str
"""A survivor's seat, an NPC's id, or `STRANGER`."""
STRANGER: Person = "stranger"
"""An NPC whom the MC has not written down."""

Track = Literal["harm", "stress", "supply", "experience"]
TRACKS: tuple[Track, ...] = ("harm", "stress", "supply", "experience")
BARE_HANDS = Gear("bare hands", harm=1)


class Saved(Struct, frozen=True, omit_defaults=True, gc=False):
    """A value that events carry, so its fields and their defaults are part of the save format."""


class Modifier(Saved, frozen=True):
    id: int
    amount: int
    source: str
    until: Until
    stat: Stat | None = None
    helper: Seat | None = None
    """Help given before the dice is that survivor's one help with the roll."""


class Survivor(Saved, frozen=True):
    seat: Seat
    name: str
    life: str
    look: str
    stats: dict[Stat, int]
    highlights: tuple[Stat, ...]
    gear: tuple[Gear, ...] = ()
    people: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    """Custom moves that are this survivor's own."""
    advanced: tuple[str, ...] = ()
    harm: int = 0
    stress: int = 0
    supply: int = 0
    experience: int = 0
    stabilized: bool = False
    hx: dict[Person, int] = {}
    earned_hx: tuple[Person, ...] = ()
    """Those with whom play has changed their Hx, so that it can no longer be agreed."""
    modifiers: tuple[Modifier, ...] = ()
    spotlight: int = 0
    """Moves made this session."""
    last_move: int = 0

    @property
    def armor(self) -> int:
        return max((gear.armor for gear in self.gear), default=0)

    @property
    def weapons(self) -> list[Gear]:
        """The best first."""
        return sorted((*(gear for gear in self.gear if gear.harm), BARE_HANDS), key=lambda gear: -gear.harm)

    def track(self, track: Track) -> int:
        level: int = getattr(self, track)
        return level


class Npc(Saved, frozen=True):
    id: Person
    name: str
    group: bool = False
    armor: int = 0
    harm: int = 0
    revealed: bool = False
    deals: int = 0
    notes: str = ""
