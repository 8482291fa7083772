"""Laying out a chart, for a terminal or a page: its axis, and each bar's place and words."""

from fractions import Fraction
from math import ceil, floor, log10

from msgspec import Struct

from backline.engine.findings import Chart, Unit
from backline.engine.tally import Estimate

_ENDS_SHOWN = 15
_LONGEST_FRACTION = 15
_MOST_STEPS = 5


class Mark(Struct, frozen=True):
    """A bar. Its places run from 0 to 1 along the axis."""

    label: str
    value: str
    detail: str
    """The confidence interval, or the fraction if it is short enough to read."""
    at: float
    low: float
    high: float
    verdict: str
    """Given only when the whole interval is outside the fair range, so that noise is not flagged."""
    left_out_before: int


class Plot:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._bars = {label: _as_estimate(bar) for label, bar in chart.bars.items()}
        self._least, self._most, self._step = self._axis()
        self.zero = self._place(0)
        self.fair = tuple(map(self._place, chart.fair)) if chart.fair else None

    def ticks(self) -> list[tuple[float, str]]:
        steps = round((self._most - self._least) / self._step)
        values = (round(self._least + each * self._step, 9) for each in range(steps + 1))
        return [(self._place(value), _tick(value, self._chart.unit)) for value in values]

    def marks(self) -> list[Mark]:
        """Of a very long chart, only the two ends."""
        labels = list(self._bars)
        if (left_out := len(labels) - 2 * _ENDS_SHOWN) <= 1:
            return [self._mark(label) for label in labels]
        head, (resumed, *tail) = labels[:_ENDS_SHOWN], labels[-_ENDS_SHOWN:]
        return [*map(self._mark, head), self._mark(resumed, left_out), *map(self._mark, tail)]

    def _mark(self, label: str, left_out_before: int = 0) -> Mark:
        given, bar, unit = self._chart.bars[label], self._bars[label], self._chart.unit
        if isinstance(given, Fraction):
            detail = str(given) if len(str(given)) <= _LONGEST_FRACTION else "fraction in --json"
        else:
            detail = f"{written(bar.low, unit)} to {written(bar.high, unit)}"
        least, most = self._chart.fair or (bar.value, bar.value)
        verdict = "low" if bar.high < least else "high" if bar.low > most else ""
        at, low, high = map(self._place, (bar.value, bar.low, bar.high))
        return Mark(label, written(bar.value, unit), detail, at, low, high, verdict, left_out_before)

    def _axis(self) -> tuple[float, float, float]:
        if self._chart.unit == "chance":
            return 0, 1, 0.25
        least = min((0, *(bar.low for bar in self._bars.values()))) * (self._chart.unit == "edge")
        most = max((0, *(bar.high for bar in self._bars.values())))
        if least == most:
            return 0, 1, 1
        rough = (most - least) / _MOST_STEPS
        step = next(each for times in (1, 2, 5, 10) if (each := times * 10 ** floor(log10(rough))) >= rough)
        return floor(least / step) * step, ceil(most / step) * step, step

    def _place(self, value: float) -> float:
        return min(1, max(0, (value - self._least) / (self._most - self._least)))


def written(number: float | Fraction, unit: Unit = "chance") -> str:
    value = _as_estimate(number).value if isinstance(number, Fraction) else number
    if unit == "count":
        return f"{value:,.{2 if abs(value) < 10 else 1 if abs(value) < 1000 else 0}f}".replace("-", "−")
    if unit == "edge":
        return f"{100 * value:+z.1f}".replace("-", "−")
    # Rounding must not turn a long shot into an impossibility, or its opposite into a certainty.
    return "<0.1%" if 0 < value < 0.0005 else ">99.9%" if 0.9995 <= value < 1 else f"{value:.1%}"


def _tick(value: float, unit: Unit) -> str:
    if unit == "edge":
        return f"{100 * value:+g}".replace("-", "−") if value else "0"
    return f"{value:.0%}" if unit == "chance" else f"{value:,g}"


def _as_estimate(bar: Estimate | Fraction) -> Estimate:
    if isinstance(bar, Estimate):
        return bar
    value = min(max(float(bar), 1e-9), 1 - 1e-9) if 0 < bar < 1 else float(bar)
    return Estimate(value, value, value, 0)
