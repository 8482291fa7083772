"""The text of one ASS event: override tags, drawings, karaoke syllables and furigana."""

import re

from backline.songs.lyrics import Syllable

_BLOCK = re.compile(r"\{([^{}]*+)\}")
_TAG = re.compile(r"\\(k[fot]?|K|p) ?(\d{1,9}(?:\.\d{1,9})?)")
_READING = re.compile(r"[|\uff5c]\S*+")


def sung_lines(text: str, start: float, *, soft_breaks: bool) -> tuple[list[list[Syllable]], float | None]:
    """The event's lines in timed pieces, and when its last syllable ends if it has karaoke tags."""
    syllables: list[tuple[float, list[str]]] = [(start, [])]
    clock, drawing = start, False
    parts = _BLOCK.split(text)
    for tags, words in zip(["", *parts[1::2]], parts[::2], strict=True):
        for name, value in _TAG.findall(tags):
            if name == "p":
                drawing = float(value) > 0
            elif name == "kt":
                clock = start + float(value) / 100
            else:
                syllables.append((clock, []))
                clock += float(value) / 100
        if not drawing:
            syllables[-1][1].append(words)
    karaoke = len(syllables) > 1
    lines: list[list[Syllable]] = [[]]
    for time, runs in syllables:
        words = "".join(runs).replace("\\h", " ").replace("\\n", "\\N" if soft_breaks else " ")
        first, *rest = (_base(part) if karaoke else part for part in words.split("\\N"))
        lines[-1].append(Syllable(first, time))
        lines += ([Syllable(part, time)] for part in rest)
    return lines, clock if karaoke else None


def _base(syllable: str) -> str:
    """Furigana is written `base|reading`, with `#` for the base that the syllable before began."""
    base = _READING.sub("", syllable)
    return base.replace(base.strip(), "") if base.strip() in ("#", "\uff03") else base
