"""A subtitle cue: its markup, its word stamps, and how its lines share its time."""

import re
from itertools import accumulate
from typing import NamedTuple

from backline.songs import limits
from backline.songs.cleaning import tidy, unescape
from backline.songs.clock import CLOCK, clock_seconds, split_at_stamps
from backline.songs.lyrics import Syllable
from backline.songs.sheet import Sheet

_STAMP = re.compile(rf"<{CLOCK}>")
_BREAK = re.compile(r"\n|<(?i:br) ?/?>|\\N")
_MARKUP = re.compile(
    r"<rt\b[^<>]*+>[^<]*+|</?[A-Za-z][^<>\n]*+>|\{(?:\\[^{}]*+|/?[biusBIUS]|[a-zA-Z]:[^{}]*+)\}"
)
# A caption that runs over two rows could not be recognised row by row.
_LONG_CAPTION = re.compile(r"^\[[^\[\]\n]*+\n[^\[\]\n]*+\]$", re.MULTILINE)


class CueLine(NamedTuple):
    text: str
    stamped: str
    """With its word stamps and entities still in."""


class Cue(NamedTuple):
    start: float
    end: float
    lines: list[CueLine]
    opens_blank: bool


def make_cue(start: float, end: float, rows: list[str]) -> Cue:
    text = _LONG_CAPTION.sub("", _MARKUP.sub("", _BREAK.sub("\n", "\n".join(rows))))
    lines = [
        CueLine(tidy(unescape(_STAMP.sub("", row))), row) for row in text.replace("\\h", " ").split("\n")
    ]
    return Cue(start, end, [line for line in lines if line.text], opens_blank=not lines[0].text)


def has_stamps(line: CueLine) -> bool:
    return _STAMP.search(line.stamped) is not None


def add_cue(sheet: Sheet, cue: Cue) -> None:
    limits.check_count(len(cue.lines), limits.MOST_LINES, "lines")
    starts = _line_starts(cue)
    for line, start, end in zip(cue.lines, starts, [*starts[1:], cue.end], strict=False):
        if has_stamps(line):
            sheet.add_syllables(_pieces(line, start), start, end)
        else:
            sheet.add(line.text, start, end)


def _line_starts(cue: Cue) -> list[float]:
    """Lines share the cue in proportion to their length, as far as their word stamps allow."""
    lengths = list(accumulate((len(line.text) for line in cue.lines), initial=0))
    starts: list[float] = []
    earliest = cue.start
    for line, before in zip(cue.lines, lengths, strict=False):
        start = max(earliest, cue.start + (cue.end - cue.start) * before / lengths[-1])
        pieces = [piece.start for piece in _pieces(line, start) if piece.text.strip()]
        if starts and has_stamps(line):
            start = max(earliest, min(pieces, default=start))
        starts.append(start)
        earliest = max([start, *pieces])
    return starts


def _pieces(line: CueLine, start: float) -> list[Syllable]:
    lead, pieces = split_at_stamps(line.stamped, _STAMP, lambda stamp: clock_seconds(*stamp.groups()))
    return [Syllable(lead, start), *pieces]
