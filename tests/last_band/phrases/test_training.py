"""The labelled lines, and the weights that were trained from them."""

import json
from pathlib import Path

from backline.games.last_band.phrases.judging import LABELS
from backline.games.last_band.phrases.words import split

TRAINING = Path(__file__).parents[3] / "training"


def rows(folder):
    paths = sorted((TRAINING / folder).glob("*.jsonl"))
    return [json.loads(row) for path in paths for row in path.read_text("utf-8").splitlines()]


def stems(row):
    return frozenset(word.stem for word in split(row["text"]))


def test_the_lines_are_many_distinct_and_marked_as_model_labelled():
    lines, held_out = rows("lines"), rows("held-out")
    both = lines + held_out
    assert len(lines) >= 3000
    assert len(held_out) >= 350
    assert len({row["text"].casefold() for row in both}) == len(both)
    assert {(row["effect"], row["labelled_by"]) for row in both} == {(label, "model") for label in LABELS}


def test_no_held_out_line_is_nearly_a_training_line():
    trained = [stems(row) for row in rows("lines")]
    held_out = {row["text"]: stems(row) for row in rows("held-out")}
    near = [
        text for text, own in held_out.items() if any(len(own & t) >= 0.6 * len(own | t) for t in trained)
    ]
    assert near == []


def test_the_shipped_weights_fit_the_training_lines(proposer):
    """This fails when the features have changed and the weights have not been trained again."""
    sample = rows("lines")[::15]
    right = sum(proposer.line(row["text"]).effect == row["effect"] for row in sample)
    assert right >= 0.9 * len(sample)
