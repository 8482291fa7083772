"""The map: a grid of 5-foot squares, and how things are measured on it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.squares import Square

FEET_A_SQUARE = 5
ADJACENT = 1
NEARBY = 6
MOVE = 6

Terrain = Literal["floor", "wall", "liquid", "flammable", "metal", "fire"]
LEGEND: dict[str, Terrain] = {
    ".": "floor",
    "#": "wall",
    "~": "liquid",
    "f": "flammable",
    "m": "metal",
    "*": "fire",
}
_MARKS = {terrain: mark for mark, terrain in LEGEND.items()}
# Straight steps come first, so that of equally short routes the natural one is found.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
# Every map shares one object for each square, which is the quickest to find in a set.
_square = cache(Square)

Route = tuple[Square, ...]
"""The squares stepped on, without the one started from."""
Trails = Mapping[Square, Square]
"""Every square in reach, nearest first, with the one before it on a shortest route. The start is its own."""


class Board(Struct, frozen=True, dict=True, cache_hash=True):
    name: str
    rows: tuple[str, ...]
    band: Square
    """Where the band comes in."""
    enemies: Square

    @cached_property
    def terrain(self) -> Mapping[Square, Terrain]:
        return {_square(x, y): LEGEND[mark] for y, row in enumerate(self.rows) for x, mark in enumerate(row)}

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple(self.terrain)

    @cached_property
    def floor(self) -> tuple[Square, ...]:
        return tuple(filter(self.bears, self.terrain))

    @cached_property
    def _squares_of(self) -> Mapping[Terrain, list[Square]]:
        found: dict[Terrain, list[Square]] = {}
        for square, terrain in self.terrain.items():
            found.setdefault(terrain, []).append(square)
        return found

    def bears(self, square: Square, *, climbing: bool = False) -> bool:
        """Walls and liquids stop all but those who are climbing by the Bass."""
        return square in self.terrain and (climbing or self.terrain[square] not in ("wall", "liquid"))

    def painted(self, squares: Collection[Square], terrain: Terrain) -> "Board":
        rows = [list(row) for row in self.rows]
        for square in squares:
            rows[square.row][square.column] = _MARKS[terrain]
        return replace(self, rows=tuple(map("".join, rows)))

    def nearby(self, centre: Square, terrain: Terrain) -> tuple[Square, ...]:
        return tuple(at for at in self._squares_of.get(terrain, ()) if steps(at, centre) <= NEARBY)

    def nearest_floor(self, to: Square, taken: Collection[Square]) -> Square | None:
        return _nearest((square for square in self.floor if square not in taken), to)

    def room_near(self, to: Square, taken: Collection[Square]) -> Square:
        """Free floor, or on a map painted solid, any free square."""
        return self.nearest_floor(to, taken) or _nearest(set(self.squares) - set(taken), to) or to

    def wall_between(self, start: Square, end: Square) -> bool:
        """Whether a line from centre to centre crosses a wall, or slips between two that touch."""
        across, down = abs(end.column - start.column), abs(end.row - start.row)
        dx, dy = _sign(end.column - start.column), _sign(end.row - start.row)
        at = start
        while at != end:
            gone_across, gone_down = abs(at.column - start.column), abs(at.row - start.row)
            lean = (1 + 2 * gone_across) * down - (1 + 2 * gone_down) * across
            onward = Square(at.column + dx * (lean <= 0), at.row + dy * (lean >= 0))
            if self.pinched(at, onward) or (onward != end and self.terrain[onward] == "wall"):
                return True
            at = onward
        return False

    def pinched(self, start: Square, end: Square) -> bool:
        """Two walls that touch at a corner leave no gap for a diagonal step."""
        if start.column == end.column or start.row == end.row:
            return False
        corners = (Square(start.column, end.row), Square(end.column, start.row))
        return all(self.terrain.get(corner) == "wall" for corner in corners)


BARE_STAGE = Board("Bare stage", ("." * 10,) * 8, Square(1, 3), Square(8, 3))


def steps(one: Square, other: Square) -> int:
    """A diagonal step counts as one."""
    return max(abs(one.column - other.column), abs(one.row - other.row))


def heading(start: Square, end: Square) -> tuple[int, int]:
    """Of the eight directions, the one closest to the line from start to end."""
    dx, dy = end.column - start.column, end.row - start.row
    return _sign(dx) * (12 * abs(dx) > 5 * abs(dy)), _sign(dy) * (12 * abs(dy) > 5 * abs(dx))


@cache
def around(centre: Square) -> frozenset[Square]:
    """Every square that is adjacent, or the same."""
    return frozenset(_square(centre.column + dx, centre.row + dy) for dx, dy in ((0, 0), *_STEPS))


def trails(board: Board, start: Square, most: int, blocked: Iterable[Square], *, climbing: bool) -> Trails:
    found = dict.fromkeys(blocked, start)
    blocking = found.keys() - {start}
    found[start], edge, exits = start, [start], _exits(board, climbing)
    for _ in range(most):
        beyond = []
        for square in edge:
            for onward in exits[square]:
                if onward not in found:
                    found[onward] = square
                    beyond.append(onward)
        if not (edge := beyond):
            break
    for square in blocking:
        del found[square]
    return found


def route_to(end: Square, found: Trails) -> Route:
    route: Route = ()
    while found[end] != end:
        route, end = (end, *route), found[end]
    return route


@lru_cache(maxsize=256)
def distances(board: Board, start: Square, *, climbing: bool) -> Mapping[Square, int]:
    """In steps, to every square that can be reached at all."""
    steps_to: dict[Square, int] = {}
    for square, before in trails(board, start, len(board.squares), (), climbing=climbing).items():
        steps_to[square] = steps_to.get(before, -1) + 1
    return steps_to


@lru_cache(maxsize=64)
def _exits(board: Board, climbing: bool) -> Mapping[Square, list[Square]]:
    return {
        at: [
            onward
            for dx, dy in _STEPS
            if board.bears(onward := _square(at.column + dx, at.row + dy), climbing=climbing)
            and (climbing or not board.pinched(at, onward))
        ]
        for at in board.squares
    }


def _nearest(squares: Iterable[Square], to: Square) -> Square | None:
    def remoteness(at: Square) -> tuple[int, int, Square]:
        return steps(at, to), abs(at.column - to.column) + abs(at.row - to.row), at

    return min(squares, key=remoteness, default=None)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
