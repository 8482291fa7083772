"""Measure both phrase methods on labelled lines: the held-out ones, or the JSONL files given.

uv run --all-extras python benchmarks/phrases.py [FILE...]

It prints totals and never single lines, so that nobody tunes on its errors by accident.
"""

import json
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from backline.games.last_band.meanings import EFFECTS, TARGETS
from backline.games.last_band.phrases import proposers
from backline.games.last_band.phrases.judging import LABELS, NONE
from backline.games.last_band.phrases.proposals import Proposer

HELD_OUT = Path(__file__).parent.parent / "training" / "held-out"


def f1_by_label(pairs: list[tuple[str, str]]) -> dict[str, float]:
    right = Counter(truth for truth, guess in pairs if truth == guess)
    either = Counter(label for pair in pairs for label in pair)
    return {label: 2 * right[label] / either[label] for label in LABELS if either[label]}


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    return statistics.mean(f1_by_label(pairs).values())


def share(name: str, outcomes: list[bool]) -> None:
    print(f"  {name}: {sum(outcomes) / max(len(outcomes), 1):.0%} of {len(outcomes)}")


def accuracy(proposer: Proposer, rows: list[dict[str, str]]) -> None:
    read = [(row["effect"], proposer.line(row["text"])) for row in rows]
    pairs = [(truth, line.effect) for truth, line in read]
    rng = random.Random(0)
    resampled = sorted(macro_f1(rng.choices(pairs, k=len(pairs))) for _ in range(1000))
    print(
        f"  macro-F1 {macro_f1(pairs):.3f} (95% bootstrap interval {resampled[25]:.2f}–{resampled[974]:.2f})"
    )
    print("  " + ", ".join(f"{label} {f1:.2f}" for label, f1 in f1_by_label(pairs).items()))
    phrases = [(truth, piece) for truth, line in read for piece in line.pieces if piece.mark in EFFECTS]
    share("sure phrases with the line's label", [p.mark == truth for truth, p in phrases if not p.unsure])
    share("unsure phrases with the line's label", [p.mark == truth for truth, p in phrases if p.unsure])
    share(
        "first or second guess right, in lines with an effect",
        [truth in (piece.mark, piece.second) for truth, piece in phrases if truth != NONE],
    )
    marks = [(truth, {piece.mark for piece in line.pieces}) for truth, line in read]
    share("lines with an effect offered one", [bool(m & {*EFFECTS}) for truth, m in marks if truth != NONE])
    share("plain lines offered an effect", [bool(m & {*EFFECTS}) for truth, m in marks if truth == NONE])
    share("lines with a target", [bool(m & {*TARGETS}) for _, m in marks])


def speed(proposer: Proposer, texts: list[str]) -> None:
    rng = random.Random(0)
    for name, joined in (("lines", 1), ("couplets", 2)):
        seconds = []
        for _ in range(9):
            song = [", ".join(rng.sample(texts, joined)) for _ in range(40)]
            start = time.process_time()
            proposer.song(song)
            seconds.append(time.process_time() - start)
        print(f"  CPU for 40 {name}: median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s")


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or sorted(HELD_OUT.glob("*.jsonl"))
    rows = [json.loads(row) for path in paths for row in path.read_text("utf-8").splitlines()]
    start = time.perf_counter()
    best, sentence = proposers.best(print)
    print(f"{sentence} Ready in {time.perf_counter() - start:.1f} s.")
    for proposer in dict.fromkeys([best, proposers.lexicon()]):
        print(f"{proposer.method}, {len(rows)} lines")
        accuracy(proposer, rows)
        speed(proposer, [row["text"] for row in rows])


if __name__ == "__main__":
    main()
