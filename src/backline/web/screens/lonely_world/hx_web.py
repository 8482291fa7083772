"""Where everything goes in the drawing of who knows whom."""

from itertools import combinations
from math import cos, pi, sin

from msgspec import Struct

from backline.engine.asks import Seat
from backline.games.lonely_world.people import Person
from backline.games.lonely_world.view import CampaignView

WIDTH, HEIGHT = 600, 400
_RADII = (235, 168)
_LONGEST_NAME = 12
_TITLES = ("the", "a", "an", "mr", "mrs", "ms", "dr", "old")
_ALONG = 0.3
"""How far from its holder an Hx is written."""


class Point(Struct, frozen=True):
    x: float
    y: float

    def toward(self, other: "Point", share: float) -> "Point":
        return Point(
            round(self.x + (other.x - self.x) * share, 1), round(self.y + (other.y - self.y) * share, 1)
        )


class Knot(Struct, frozen=True):
    """As much of a survivor as the drawing shows."""

    seat: Seat
    name: str
    hx: dict[Person, int]


class Thread(Struct, frozen=True):
    """One survivor's half of the line between two."""

    holder: Knot
    other: Knot
    hx: int
    start: Point
    label: Point
    end: Point


class Web(Struct, frozen=True):
    knots: list[tuple[Knot, Point]]
    threads: list[Thread]

    @property
    def frame(self) -> str:
        """An SVG view box. A pair needs only the strip between them."""
        return f"0 {HEIGHT // 2 - 40} {WIDTH} 80" if len(self.knots) == 2 else f"0 0 {WIDTH} {HEIGHT}"


def knots_of(view: CampaignView) -> list[Knot]:
    return [Knot(each.seat, each.name, each.hx) for each in view.survivors.values()]


def hx_web(everyone: list[Knot]) -> Web:
    knots = [(knot, _place(at, len(everyone))) for at, knot in enumerate(everyone)]
    threads = [
        Thread(
            one, other, one.hx.get(other.seat, 0), here, here.toward(there, _ALONG), here.toward(there, 0.5)
        )
        for pair in combinations(knots, 2)
        for (one, here), (other, there) in (pair, pair[::-1])
    ]
    return Web(knots, threads)


def short_name(name: str) -> str:
    """What fits a knot: the whole name, or its first word that tells people apart."""
    if len(name) <= _LONGEST_NAME:
        return name
    word = next((word for word in name.split() if word.casefold() not in _TITLES), name)
    return word if len(word) <= _LONGEST_NAME else f"{word[: _LONGEST_NAME - 1]}…"


def _place(at: int, count: int) -> Point:
    first = pi if count % 2 == 0 else -pi / 2
    angle = first + 2 * pi * at / count
    # A triangle sits high in its circle, so it is stretched down to fill the frame.
    height = sin(angle) if count != 3 else (1 if at else -1)
    return Point(round(WIDTH / 2 + _RADII[0] * cos(angle), 1), round(HEIGHT / 2 + _RADII[1] * height, 1))
