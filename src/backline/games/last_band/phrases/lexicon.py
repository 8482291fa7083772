"""The method that needs no download: a weighted sum over words, idioms and their families."""

from collections.abc import Mapping, Sequence
from typing import Literal, Self

from backline.games.last_band.phrases.families import DATA
from backline.games.last_band.phrases.features import family_features, word_features
from backline.games.last_band.phrases.judging import Chances, softmax
from backline.games.last_band.phrases.words import split

WEIGHTS = "weights.tsv"
BIAS = "#bias"
SURE_FROM = "#sure from"


class LexiconJudge:
    method: Literal["lexicon"] = "lexicon"

    def __init__(self, weights: Mapping[str, Sequence[float]], sure_from: float) -> None:
        self._weights = weights
        self.sure_from = sure_from

    @classmethod
    def shipped(cls) -> Self:
        rows = (row.split("\t") for row in (DATA / WEIGHTS).read_text("utf-8").splitlines())
        weights = {name: [int(cell) / 100 for cell in cells] for name, *cells in rows}
        return cls(weights, weights.pop(SURE_FROM)[0])

    def scores(self, text: str) -> list[float]:
        words = split(text)
        scores = list(self._weights[BIAS])
        for name, value in (family_features(words) | word_features(words)).items():
            for label, weight in enumerate(self._weights.get(name, ())):
                scores[label] += weight * value
        return scores

    def chances(self, text: str) -> Chances:
        return softmax(self.scores(text))
