"""A line's phrases, as the templates set and colour them."""

import re
from collections.abc import Iterator

from backline.games.last_band.meanings import STARTER_EFFECTS, TARGET_LABELS
from backline.games.last_band.songs import Line, Words

_TRAILING_PUNCTUATION = re.compile(r"[^\w\s]*")


def hue(meaning: str) -> str:
    """The class that colours a meaning. A style's effects have a colour of their own."""
    return meaning if meaning in STARTER_EFFECTS or meaning in TARGET_LABELS else "styled"


def rule_for(meaning: str) -> str:
    return meaning if meaning in STARTER_EFFECTS or meaning in TARGET_LABELS else "style"


def pieces(line: Line) -> list[dict[str, str | None]]:
    return [{"text": words.text, "mark": words.meaning} for words in line.words]


def typeset(line: Line) -> Iterator[tuple[Words, str]]:
    """Each stretch of a line with the punctuation that must not wrap away from it."""
    skip = 0
    for words, following in zip(line.words, (*line.words[1:], Words("")), strict=True):
        stuck = (
            _TRAILING_PUNCTUATION.match(following.text) if words.meaning and not following.meaning else None
        )
        tail = stuck[0] if stuck else ""
        yield Words(words.text[skip:], words.meaning, words.face), tail
        skip = len(tail)
