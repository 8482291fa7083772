"""An answer, ready to be read by a program or written as JSON, CSV or HTML."""

import csv
import io
import json
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from backline.engine.findings import Chart, Findings, Grid
from backline.engine.tally import CONFIDENCE, Estimate

_COLUMNS = ("figure", "label", "value", "low", "high", "games")
_FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")


class Sample(Struct, frozen=True):
    """The games behind an answer that is not exact."""

    games: int
    asked: int
    seed: int

    def __str__(self) -> str:
        played = f"{self.games:,}" + (f" of {self.asked:,}" if self.games < self.asked else "")
        noun = "game" if self.asked == 1 else "games"
        return f"{played} {noun}, seed {self.seed}. Ranges are {CONFIDENCE:.0%} confidence intervals."


class Report(Mapping[str, Any]):
    """Its keys are those of the JSON. Exact odds are `Fraction`s."""

    def __init__(self, findings: Findings, sample: Sample | None = None) -> None:
        self._findings, self._sample = findings, sample
        self._data = dict(findings.data)
        if sample:
            run = {"games": sample.games, "seed": sample.seed, "complete": sample.games == sample.asked}
            figures = {figure.key: _cells(figure) for figure in findings.figures}
            self._data = {**run, **self._data, "figures": figures}

    def __getitem__(self, key: str) -> Any:
        return self._data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def __repr__(self) -> str:
        return f"Report({self._data!r})"

    def to_json(self) -> str:
        return json.dumps(self._data, default=str)

    def to_csv(self) -> str:
        """A row for each number in each figure."""
        text = io.StringIO()
        writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
        writer.writeheader()
        for figure in self._findings.figures:
            for label, cells in _cells(figure).items():
                inert = "'" * label.startswith(_FORMULA_MARKS) + label
                writer.writerow({"figure": figure.key, "label": inert, **cells})
        return text.getvalue()

    def show(self) -> None:
        """Print it, as tables and bar charts."""
        from backline.lab.terminal import draw

        draw(self._findings, self._sample)

    def to_html(self) -> str:
        """One page that needs no other file, and runs no script."""
        from backline.lab.page import draw

        return draw(self._findings, self._sample)


def _cells(figure: Chart | Grid) -> dict[str, dict[str, Any]]:
    if isinstance(figure, Chart):
        return {label: _numbers(bar) for label, bar in figure.bars.items()}
    return {
        f"{label}: {column}": _numbers(chance)
        for label, row in figure.rows.items()
        for column, chance in zip(figure.columns, row, strict=True)
    }


def _numbers(bar: Estimate | Fraction) -> dict[str, Any]:
    return asdict(bar) if isinstance(bar, Estimate) else {"value": float(bar)}
