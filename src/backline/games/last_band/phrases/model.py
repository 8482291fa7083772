"""The method with the embedding model: a logistic head over a line's vector and the lexicon's features."""

from pathlib import Path
from typing import Literal

import numpy as np

from backline.games.last_band.phrases.encoder import Encoder
from backline.games.last_band.phrases.judging import Chances, softmax
from backline.games.last_band.phrases.weights import Weights

HEAD = "head.tsv"


def dimension(number: int) -> str:
    """The name of a vector's element among the weights."""
    return f"@{number}"


class ModelJudge:
    method: Literal["model"] = "model"

    def __init__(self, tokenizer: Path, network: Path) -> None:
        self._encoder = Encoder(tokenizer, network)
        self._weights = Weights.shipped(HEAD)
        self.sure_from = self._weights.sure_from
        # Embedding something now makes a damaged model fail here, and not in the middle of a song.
        size = self._encoder.embed("la").size
        self._matrix = np.array([self._weights.rows[dimension(number)] for number in range(size)])

    def chances(self, text: str) -> Chances:
        return softmax(self._encoder.embed(text).ravel() @ self._matrix + self._weights.scores(text))
