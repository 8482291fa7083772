"""SRT and WebVTT, which differ only in what may stand between their cues."""

import re
from itertools import groupby, pairwise

from backline.songs import limits
from backline.songs.cleaning import tidy
from backline.songs.clock import CLOCK, clock_seconds
from backline.songs.formats.cues import Cue, add_cue, make_cue
from backline.songs.formats.rolling import unrolled
from backline.songs.lyrics import BadLyrics, Lyrics
from backline.songs.sheet import Sheet

_TIMING = re.compile(rf"\s*+{CLOCK}\s*+(?:-{{1,3}} ?>|[–—]>|→)\s*+{CLOCK}(?![\d:])")
_BROKEN_TIMING = re.compile(r"\s*+-?\d++:\S*+\s*+-->|\s*+\d++:\d[\d:,.]*+-->")
_NOT_A_CUE = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)\s*+$")


def matches(rows: list[str]) -> bool:
    # Looser arrows are read, but "9:00 -> 5:00" could be sung.
    timings = (row for row in rows if _TIMING.match(row) or _BROKEN_TIMING.match(row))
    return _is_webvtt(rows) or any("-->" in row or row.count(":") >= 4 for row in timings)


def read(rows: list[str]) -> Lyrics:
    webvtt = _is_webvtt(rows)
    limits.check_count(sum(row.count("<") + row.count("\\N") for row in rows), limits.MOST_MARKS, "tags")
    sheet = Sheet("WebVTT" if webvtt else "SRT")
    for cue in unrolled(sorted(_cues(rows, webvtt=webvtt), key=lambda cue: cue.start)):
        add_cue(sheet, cue)
    return sheet.finish()


def _is_webvtt(rows: list[str]) -> bool:
    return next((row.split(maxsplit=1)[0] for row in rows if row.strip()), "") == "WEBVTT"


def _cues(rows: list[str], *, webvtt: bool) -> list[Cue]:
    timings = {}
    for index, row in enumerate(rows):
        if timing := _TIMING.match(row):
            timings[index] = clock_seconds(*timing.groups()[:4]), clock_seconds(*timing.groups()[4:])
        elif _BROKEN_TIMING.match(row):
            raise BadLyrics(f'Line {index + 1} has a broken subtitle timing: "{tidy(row[:40])}".')
    cues = []
    for index, following in pairwise([*timings, len(rows)]):
        body = rows[index + 1 : following]
        if following < len(rows):
            body = _without_identifier(body, webvtt=webvtt)
        cues.append(make_cue(*timings[index], _webvtt_text(body) if webvtt else body))
    return cues


def _without_identifier(body: list[str], *, webvtt: bool) -> list[str]:
    """The row directly above a timing names the next cue: by number, or in WebVTT by any text."""
    numbered = bool(body) and body[-1].strip().isdecimal()
    named = webvtt and len(body) > 1 and not body[-2].strip()
    return body[:-1] if numbered or named else body


def _webvtt_text(body: list[str]) -> list[str]:
    """Up to the first empty row after the words. A row holding one space does not end a cue."""
    text: list[str] = []
    has_text = False
    for blank, group in groupby(body, key=lambda row: not row.strip()):
        block = list(group)
        if (blank and has_text and "" in block) or (text and _NOT_A_CUE.match(block[0])):
            break
        text += block
        has_text = has_text or not blank
    return text
