"""What a method must do: say how likely each effect is for some words."""

import math
from collections.abc import Iterable
from typing import Literal, Protocol

from backline.games.last_band.meanings import EFFECTS

NONE = "none"
LABELS: tuple[str, ...] = (*EFFECTS, NONE)
Chances = dict[str, float]


class Judge(Protocol):
    @property
    def method(self) -> Literal["model", "lexicon"]: ...

    @property
    def sure_from(self) -> float:
        """Below this chance, a guess was right less than three times in four in cross-validation."""

    def chances(self, text: str) -> Chances: ...


def softmax(scores: Iterable[float]) -> Chances:
    listed = list(scores)
    weights = [math.exp(score - max(listed)) for score in listed]
    return {label: weight / sum(weights) for label, weight in zip(LABELS, weights, strict=True)}


def ranked(chances: Chances) -> list[str]:
    """The four effects, likeliest first."""
    return sorted(EFFECTS, key=lambda effect: -chances[effect])
