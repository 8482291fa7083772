"""A map as it is drawn in a file: one mark a square."""

from backline.engine.squares import Square
from backline.games.skablin.board import LEGEND

# The smallest map has a square for every fighter that a table can hold; the largest still fits a phone.
COLUMNS = range(6, 17)
ROWS = range(6, 13)


def rows_of(grid: str) -> tuple[str, ...]:
    rows = tuple(row for line in grid.lower().splitlines() if (row := "".join(line.split())))
    for number, row in enumerate(rows, 1):
        if strange := [mark for mark in row if mark not in LEGEND]:
            legend = ", ".join(f"{mark} {terrain}" for mark, terrain in LEGEND.items())
            raise ValueError(f"row {number} of `grid` has {strange[0]!r}, but the marks are: {legend}")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} of `grid` has {len(row)} squares, but row 1 has {len(rows[0])}")
    if len(rows) not in ROWS or len(rows[0]) not in COLUMNS:
        raise ValueError(
            f"`grid` is {len(rows[0]) if rows else 0} wide and {len(rows)} tall, but must be "
            f"{COLUMNS[0]} to {COLUMNS[-1]} wide and {ROWS[0]} to {ROWS[-1]} tall"
        )
    return rows


def square_on(rows: tuple[str, ...], field: str, name: str) -> Square | None:
    if not name:
        return None
    try:
        square = Square.named(name)
    except ValueError as fault:
        raise ValueError(f"`{field}`: {fault}") from None
    if square.row >= len(rows) or square.column >= len(rows[0]):
        raise ValueError(f"`{field}` is {square.name}, which is off the grid")
    return square
