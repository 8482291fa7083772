"""Train the weights of both phrase methods from training/lines/. It never reads the held-out lines.

uv run --all-extras --group training python scripts/train_phrases.py
"""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold

from backline.games.last_band.phrases import download, grammar, lexicon, model
from backline.games.last_band.phrases.encoder import Encoder
from backline.games.last_band.phrases.families import DATA
from backline.games.last_band.phrases.features import family_features, word_features
from backline.games.last_band.phrases.judging import LABELS, NONE
from backline.games.last_band.phrases.weights import BIAS, Weights
from backline.games.last_band.phrases.words import split, stem

LINES = Path(__file__).parent.parent / "training" / "lines"
FOLDS = 5
# Scaling a block of features up regularises it less. These were chosen by cross-validation.
FAMILY_SCALE = 0.6
WORD_SCALE = 1.4
# Left alone, "you" would be learnt as an insult, and love songs are full of it.
FUNCTION_WORD_SCALE = 0.7
VIEW_SCALES = (1.9, 1.4, 1.2)
WORD_VECTOR_SCALE = 1.5
COMMON_WORDS = 14_000
SMALLEST_WEIGHT = 0.2
SURE = 0.75


class Method(NamedTuple):
    """The classifier sees `features @ basis`, so `basis @ coefficients` gives each named feature a weight."""

    file: str
    names: list[str]
    features: sparse.csr_matrix
    basis: sparse.csr_matrix


def main() -> None:
    rows = [
        json.loads(row) | {"file": path.name}
        for path in sorted(LINES.glob("*.jsonl"))
        for row in path.read_text("utf-8").splitlines()
    ]
    texts = [row["text"] for row in rows]
    labels = np.array([LABELS.index(row["effect"]) for row in rows])
    print(f"{len(rows)} lines: {dict(Counter(row['effect'] for row in rows))}")
    files = download.cached() or download.download(print)
    encoder = Encoder(*files)
    seen = [family_features(words) | word_features(words) for words in map(split, texts)]
    vectors = word_vectors(encoder, files[0], texts)
    for method in (lexicon_method(seen, vectors), model_method(seen, encoder, texts)):
        chances = cross_validated(method, labels, [row["file"] for row in rows])
        threshold = sure_from(chances, labels)
        score = f1_score(labels, chances.argmax(axis=1), average="macro")
        weights, bias = fit(method, labels, np.arange(len(labels)))
        kept = {name: row for name, row in zip(method.names, weights, strict=True) if row.any()}
        Path(str(DATA / method.file)).write_text(Weights(kept | {BIAS: bias}, threshold).as_text(), "utf-8")
        print(f"{method.file}: cross-validated macro-F1 {score:.3f}, sure from {threshold}, {len(kept)} rows")


def word_vectors(encoder: Encoder, tokenizer: Path, texts: list[str]) -> dict[str, np.ndarray]:
    """By stem, for the training lines' words and the commonest in the model's vocabulary."""
    vocabulary = json.loads(tokenizer.read_text("utf-8"))["model"]["vocab"]
    common = [word for word, rank in vocabulary.items() if rank < COMMON_WORDS and len(word) > 2]
    sung = [word.key for text in texts for word in split(text)]
    forms: dict[str, str] = {}
    for word in [*dict(Counter(sung).most_common()), *(w for w in common if w.isascii() and w.isalpha())]:
        forms.setdefault(stem(word), word)
    vectors = np.array([encoder.embed(word)[0] for word in forms.values()])
    return dict(zip(forms, vectors - vectors.mean(axis=0), strict=True))


def lexicon_method(seen: list[dict[str, float]], vectors: dict[str, np.ndarray]) -> Method:
    """Words of like meaning share weight through their vectors, so words in no training line get some too."""
    vectoriser = DictVectorizer().fit([*seen, dict.fromkeys(vectors, 1.0)])
    names = vectoriser.feature_names_
    nothing = np.zeros_like(next(iter(vectors.values())))
    meanings = sparse.csr_matrix(np.array([vectors.get(name, nothing) for name in names]))
    basis = sparse.hstack([scaling(names), WORD_VECTOR_SCALE * meanings], format="csr")
    return Method(lexicon.WEIGHTS, names, vectoriser.transform(seen), basis)


def model_method(seen: list[dict[str, float]], encoder: Encoder, texts: list[str]) -> Method:
    vectoriser = DictVectorizer()
    features = vectoriser.fit_transform(seen)
    views = np.array([encoder.embed(text) for text in texts])
    # The views vary by very different amounts, so each is scaled by its own spread.
    spreads = np.linalg.norm(views - views.mean(axis=0), axis=2).mean(axis=0)
    scales = np.repeat(VIEW_SCALES / spreads, views.shape[2])
    return Method(
        model.HEAD,
        [*vectoriser.feature_names_, *map(model.dimension, range(len(scales)))],
        sparse.hstack([features, sparse.csr_matrix(views.reshape(len(texts), -1))], format="csr"),
        sparse.block_diag([scaling(vectoriser.feature_names_), sparse.diags(scales)], format="csr"),
    )


def scaling(names: list[str]) -> sparse.csr_matrix:
    small = {stem(word) for word in grammar.FUNCTION_WORDS}

    def scale(name: str) -> float:
        as_words = FUNCTION_WORD_SCALE if small.issuperset(name.lstrip("!^").split()) else WORD_SCALE
        return FAMILY_SCALE if name.startswith("#") else as_words

    return sparse.diags([scale(name) for name in names], format="csr")


def fit(method: Method, labels: np.ndarray, lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    classifier = LogisticRegression(max_iter=1000, class_weight="balanced")
    classifier.fit(method.features[lines] @ method.basis, labels[lines])
    weights = method.basis @ classifier.coef_.T
    # Dropping the faintest words keeps the files small.
    is_word = np.array([name[0] not in "#@" for name in method.names])
    weights[is_word & (abs(weights).max(axis=1) < SMALLEST_WEIGHT)] = 0
    return weights, classifier.intercept_


def cross_validated(method: Method, labels: np.ndarray, files: list[str]) -> np.ndarray:
    """Whole files are left out together, so each line is judged by weights that never met its genre."""
    scores = np.zeros((len(labels), len(LABELS)))
    for trained, tested in GroupKFold(FOLDS).split(labels, groups=files):
        weights, bias = fit(method, labels, trained)
        scores[tested] = method.features[tested] @ weights + bias
    return np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)


def sure_from(chances: np.ndarray, labels: np.ndarray) -> float:
    """The lowest stated chance at which a guess of an effect really is right `SURE` of the time."""
    effects = chances[:, : LABELS.index(NONE)]
    curve = IsotonicRegression(out_of_bounds="clip").fit(
        effects.max(axis=1), effects.argmax(axis=1) == labels
    )
    return next(percent / 100 for percent in range(101) if curve.predict([percent / 100])[0] >= SURE)


if __name__ == "__main__":
    main()
