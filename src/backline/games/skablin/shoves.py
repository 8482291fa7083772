"""Where the Organ's push or pull leaves someone. The rule, its preview and the bots all ask here."""

from collections.abc import Mapping

from msgspec import Struct

from backline.engine.squares import Square
from backline.games.skablin.board import Board, heading
from backline.games.skablin.instruments import SHOVE_SQUARES


class Slide(Struct, frozen=True):
    to: Square
    obstacle: str = ""
    """What cut it short, in words."""
    bumped: Square | None = None
    """Where that stands, if it is a fighter."""


def slide(
    board: Board, organ: Square, at: Square, names: Mapping[Square, str], *, pulled: bool, climbing: bool
) -> Slide:
    """`names` says who stands where."""
    dx, dy = heading(at, organ) if pulled else heading(organ, at)
    for _ in range(SHOVE_SQUARES):
        onward = Square(at.column + dx, at.row + dy)
        if onward not in board.terrain:
            return Slide(at, "the edge of the map")
        if board.pinched(at, onward):
            return Slide(at, "a wall")
        if not board.bears(onward, climbing=climbing):
            return Slide(at, "a wall" if board.terrain[onward] == "wall" else "the liquid")
        if onward in names:
            return Slide(at, names[onward], onward)
        at = onward
    return Slide(at)
