"""Trained weights, and the file that holds them: a feature a row, a label a column, in hundredths."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from backline.games.last_band.phrases.families import DATA
from backline.games.last_band.phrases.features import family_features, word_features
from backline.games.last_band.phrases.words import split

BIAS = "#bias"
_SURE_FROM = "#sure from"


class Weights(NamedTuple):
    rows: Mapping[str, Sequence[float]]
    sure_from: float

    @classmethod
    def shipped(cls, name: str) -> Self:
        table = (row.split("\t") for row in (DATA / name).read_text("utf-8").splitlines())
        rows = {feature: [int(cell) / 100 for cell in cells] for feature, *cells in table}
        return cls(rows, rows.pop(_SURE_FROM)[0])

    def as_text(self) -> str:
        table = [(_SURE_FROM, [self.sure_from]), *sorted(self.rows.items())]
        return "".join("\t".join([name, *(str(round(100 * n)) for n in row)]) + "\n" for name, row in table)

    def scores(self, text: str) -> list[float]:
        words = split(text)
        scores = list(self.rows[BIAS])
        for name, value in (family_features(words) | word_features(words)).items():
            for label, weight in enumerate(self.rows.get(name, ())):
                scores[label] += weight * value
        return scores
