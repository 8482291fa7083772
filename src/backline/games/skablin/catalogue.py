"""Content as it is written in TOML: enemies, maps, the stat table and the starter adventure."""

from collections.abc import Iterable
from importlib.resources.abc import Traversable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from backline.engine.content import load_toml
from backline.engine.squares import Square
from backline.engine.text import listed, signed, tidy
from backline.games.skablin import grids
from backline.games.skablin.board import Board
from backline.games.skablin.fighters import (
    DICE,
    LARGEST_BONUS,
    LONGEST_LOOK,
    LONGEST_NAME,
    MOST_HEALTH,
    Stat,
    Stats,
)
from backline.games.skablin.instruments import INSTRUMENTS, Instrument

Bonus = Annotated[int, Meta(ge=-LARGEST_BONUS, le=LARGEST_BONUS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    strength: Bonus
    dexterity: Bonus
    mind: Bonus

    def __str__(self) -> str:
        return f"Str {signed(self.strength)}, Dex {signed(self.dexterity)}, Mind {signed(self.mind)}"


class Enemy(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    attack: Bonus
    defense: Bonus
    health: Annotated[int, Meta(ge=1, le=MOST_HEALTH)]
    look: Annotated[str, Meta(max_length=LONGEST_LOOK)] = ""
    strength: Bonus = 0
    dexterity: Bonus = 0
    mind: Bonus = 0
    die: int = 6
    instrument: str = ""
    metal: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "name", _name(self.name))
        force_setattr(self, "look", tidy(self.look).strip())
        if self.die not in DICE:
            raise ValueError(f"`die` is {self.die}, but must be {listed(map(str, DICE), 'or')}")
        if self.instrument and not self.carries:
            raise ValueError(f"`instrument` must be {listed(INSTRUMENTS, 'or')}")

    @property
    def carries(self) -> Instrument | None:
        return next((each for each in INSTRUMENTS if each.lower() == self.instrument.strip().lower()), None)

    @property
    def stats(self) -> Stats:
        return Stats(
            self.strength, self.dexterity, self.mind, self.attack, self.defense, self.health, self.die
        )


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    grid: str
    band: str = ""
    enemies: str = ""

    def __post_init__(self) -> None:
        self.board()

    def board(self) -> Board:
        rows = grids.rows_of(self.grid)
        middle = (len(rows) - 1) // 2
        band = grids.square_on(rows, "band", self.band) or Square(1, middle)
        enemies = grids.square_on(rows, "enemies", self.enemies) or Square(len(rows[0]) - 2, middle)
        return Board(_name(self.name), rows, band, enemies)


class Crate(Struct, frozen=True, forbid_unknown_fields=True):
    """One file, with any of the three things that a table can bring."""

    enemy: tuple[Enemy, ...] = ()
    map: tuple[Map, ...] = ()
    row: tuple[Row, ...] = ()

    def __post_init__(self) -> None:
        if not (self.enemy or self.map or self.row):
            raise ValueError("it has no [[enemy]], [[map]] or [[row]]")
        _check_distinct("enemy", (each.name for each in self.enemy))
        _check_distinct("map", (_name(each.name) for each in self.map))


class Approach(Struct, frozen=True, forbid_unknown_fields=True):
    """One way past a scene's obstacle. `{name}` in an outcome stands for whoever tried it."""

    stat: Stat
    attempt: str
    success: str
    failure: str
    damage: int


class Entrance(Struct, frozen=True, forbid_unknown_fields=True):
    enemy: str
    at: str
    hidden: bool = False
    band_of: int = 1
    """It turns up only for a band at least this big."""


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    map: str
    text: str
    obstacle: str
    approach: tuple[Approach, ...]
    trouble: str
    cast: tuple[Entrance, ...]
    aftermath: str
    loot: tuple[Instrument, ...] = ()


class Adventure(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    endings: dict[Literal["triumph", "flop"], str]
    scene: tuple[Scene, ...]


class Wardrobe(Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    clothes: tuple[str, ...]


class Catalogue(Struct, frozen=True):
    enemies: tuple[Enemy, ...]
    boards: tuple[Board, ...]
    rows: tuple[Row, ...]
    wardrobe: Wardrobe
    adventure: Adventure


def load_catalogue(folder: Traversable) -> Catalogue:
    return Catalogue(
        load_toml(folder / "enemies.toml", Crate).enemy,
        tuple(each.board() for each in load_toml(folder / "maps.toml", Crate).map),
        load_toml(folder / "stats.toml", Crate).row,
        load_toml(folder / "wardrobe.toml", Wardrobe),
        load_toml(folder / "adventure.toml", Adventure),
    )


def _name(written: str) -> str:
    if not (name := tidy(written).strip()):
        raise ValueError("`name` is empty")
    return name


def _check_distinct(kind: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise ValueError(f"more than one [[{kind}]] is named “{name}”")
        seen.add(name)
