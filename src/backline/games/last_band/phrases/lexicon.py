"""The method that needs no download: a weighted sum over words, idioms and their families."""

from typing import Literal

from backline.games.last_band.phrases.judging import Chances, softmax
from backline.games.last_band.phrases.weights import Weights

WEIGHTS = "weights.tsv"


class LexiconJudge:
    method: Literal["lexicon"] = "lexicon"

    def __init__(self) -> None:
        self._weights = Weights.shipped(WEIGHTS)
        self.sure_from = self._weights.sure_from

    def chances(self, text: str) -> Chances:
        return softmax(self._weights.scores(text))
