"""What a game answers the lab: plain data for scripts, and charts that any medium can draw."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct

from backline.engine.tally import Estimate

Unit = Literal["chance", "edge", "count"]
"""From 0 to 1; a change in such a chance; or a plain number, such as rounds."""


class Chart(Struct, frozen=True):
    key: str
    """Its name in JSON and CSV."""
    title: str
    bars: Mapping[str, Estimate | Fraction]
    """By label. A fraction is exact."""
    unit: Unit = "chance"
    note: str = ""
    fair: tuple[float, float] | None = None
    """The range that every bar should lie in."""


class Grid(Struct, frozen=True):
    """Exact chances, where there are too many to chart."""

    key: str
    title: str
    columns: tuple[str, ...]
    rows: Mapping[str, tuple[Fraction, ...]]
    note: str = ""


class Findings(Struct, frozen=True):
    title: str
    summary: str
    """What was asked, in a sentence or two."""
    data: Mapping[str, Any] = {}
    figures: tuple[Chart | Grid, ...] = ()


def measured(bars: Iterable[tuple[str, Estimate | None]]) -> dict[str, Estimate]:
    """Those that enough games have reached, in a run that was short or cut short."""
    return {label: bar for label, bar in bars if bar}


def ranked(bars: Iterable[tuple[str, Estimate | None]]) -> dict[str, Estimate]:
    return dict(sorted(measured(bars).items(), key=lambda bar: -bar[1].value))
