"""The podium's chart of scores by round, as coordinates for its template."""

import math
from collections.abc import Iterable

from msgspec import Struct

from backline.engine.log import Event
from backline.games.last_band.events import RoundEnded, ShowStarted

WIDTH, HEIGHT = 500, 260
_LABEL_GAP = 19


class Series(Struct, frozen=True):
    seat: str
    path: str
    label_y: float


class Chart(Struct, frozen=True):
    series: list[Series]
    rounds: list[tuple[float, int]]
    """Ticks: where, and what they say."""
    scores: list[tuple[float, int]]
    height: float


def chart(latest_first: Iterable[Event]) -> Chart:
    rounds = _scores_by_round(latest_first)
    low = min(0, *(score for scores in rounds for score in scores.values()))
    high = max(1, *(score for scores in rounds for score in scores.values()))

    def x(number: int) -> float:
        return round(WIDTH * number / len(rounds), 1)

    def y(score: int) -> float:
        return round(HEIGHT * (high - score) / (high - low), 1)

    series, free_from = [], 0.0
    for seat in sorted(rounds[-1], key=lambda seat: -rounds[-1][seat]):
        points = [f"0,{y(0)}", *(f"{x(number)},{y(scores[seat])}" for number, scores in enumerate(rounds, 1))]
        label_y = max(free_from, y(rounds[-1][seat]))
        free_from = label_y + _LABEL_GAP
        series.append(Series(seat, " ".join(points), label_y))
    return Chart(
        series,
        [(x(number), number) for number in _ticks(len(rounds), 8)[1:]],
        [(y(score), score) for score in _ticks(high, 4)],
        max(HEIGHT + 2 * _LABEL_GAP, free_from) + 6,
    )


def _scores_by_round(latest_first: Iterable[Event]) -> list[dict[str, int]]:
    rounds = []
    for event in latest_first:
        if isinstance(event, ShowStarted):
            break
        if isinstance(event, RoundEnded):
            rounds.append(event.scores)
    return rounds[::-1]


def _ticks(highest: int, most: int) -> range:
    """Round numbers from 0, at most `most` steps of them."""
    power = 10 ** max(0, math.floor(math.log10(highest / most)))
    step = next(power * factor for factor in (1, 2, 5, 10) if highest // (power * factor) <= most)
    return range(0, highest + 1, step)
