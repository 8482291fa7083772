"""ASS and SSA subtitles: which of a script's events are the song."""

import re
from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from backline.songs import limits
from backline.songs.cleaning import has_words, tidy
from backline.songs.clock import CLOCK, clock_seconds
from backline.songs.formats.ass_text import sung_lines
from backline.songs.formats.cues import Cue, CueLine, add_cue
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable
from backline.songs.sheet import Sheet

_SECTION = re.compile(r"\s*+\[(script info|events|v4\+? styles)\]\s*+$", re.IGNORECASE)
_DIALOGUE = re.compile(r"Dialogue:[^,]*+,\d++:\d\d:\d\d")
_TIME = re.compile(CLOCK)
_USUAL_COLUMNS = ["layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text"]
_PLACEHOLDERS = {"default aegisub file", "new subtitles", "<untitled>", "untitled"}


class _Event(NamedTuple):
    start: float
    end: float
    style: str
    lines: list[list[Syllable]]
    sung_until: float | None
    """None unless it has karaoke tags."""


def matches(rows: list[str]) -> bool:
    return any(_SECTION.match(row) or _DIALOGUE.match(row) for row in rows)


def read(rows: list[str]) -> Lyrics:
    info = _script_info(rows)
    sheet = Sheet("ASS")
    events = _one_language(list(_events(rows, soft_breaks=info.get("wrapstyle") == "2")))
    seen = set()
    for event in events:
        # Outlines and shadows are often the same event again on another layer.
        if (key := (event.start, *map(_text, event.lines))) not in seen:
            seen.add(key)
            _add_event(sheet, event)
    title = info.get("title", "")
    return sheet.finish(None if title.lower() in _PLACEHOLDERS else title)


def _script_info(rows: list[str]) -> dict[str, str]:
    fields = (row.partition(":") for row in reversed(rows))
    return {key.strip().lower(): value.strip() for key, _, value in fields}


def _records(rows: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """The events that are shown, or were before Aegisub's templater replaced them with effects."""
    columns = _USUAL_COLUMNS
    for number, row in enumerate(rows, 1):
        key, _, value = row.partition(":")
        kind = key.strip().lower()
        if kind == "format" and "text" in (names := [name.strip().lower() for name in value.split(",", 30)]):
            columns = names
        elif kind in ("dialogue", "comment"):
            record = dict(zip(columns, value.split(",", len(columns) - 1), strict=False))
            effect = record.get("effect", "").strip().lower()
            generated = effect == "fx" or effect.startswith(("template ", "code "))
            if effect == "karaoke" or (kind == "dialogue" and not generated):
                yield number, record


def _events(rows: list[str], *, soft_breaks: bool) -> Iterator[_Event]:
    marks = 0
    for number, record in _records(rows):
        start = _time(record.get("start", ""))
        if start is None or "text" not in record:
            raise BadLyrics(f"Line {number} is a broken ASS event: it needs a start time and a text.")
        end = _time(record.get("end", "")) or start
        marks += 1 + sum(map(record["text"].lower().count, ("{", "\\n", "\\k")))
        limits.check_count(marks, limits.MOST_MARKS, "events and tags")
        lines, sung_until = sung_lines(record["text"], start, soft_breaks=soft_breaks)
        if lines := [line for line in lines if has_words(_text(line))]:
            yield _Event(start, end, record.get("style", "").strip().lower(), lines, sung_until)


def _time(written: str) -> float | None:
    time = _TIME.fullmatch(written.strip())
    return clock_seconds(*time.groups()) if time else None


def _text(line: list[Syllable]) -> str:
    return tidy("".join(piece.text for piece in line))


def _one_language(events: list[_Event]) -> list[_Event]:
    """Styles that take turns are singers, and all stay. Of those that run together, one is chosen."""
    limits.check_count(len(events), 4 * limits.MOST_LINES, "events")
    styles: defaultdict[str, list[_Event]] = defaultdict(list)
    for event in events:
        styles[event.style].append(event)
    chosen = set()
    taken: list[tuple[float, float]] = []
    for style in sorted(styles, key=lambda style: _unsingability(style, styles[style])):
        if 2 * sum(_is_covered(event, taken) for event in styles[style]) <= len(styles[style]):
            chosen.add(style)
            for event in styles[style]:
                insort(taken, (event.start, event.end))
    return sorted((event for event in events if event.style in chosen), key=lambda event: event.start)


def _unsingability(style: str, events: list[_Event]) -> tuple[bool, bool, bool, bool]:
    timed = any(event.sung_until is not None for event in events)
    aside = any(word in style for word in ("trans", "sign", "title", "credit"))
    return not timed, "rom" not in style, aside, len(events) == 1


def _is_covered(event: _Event, taken: list[tuple[float, float]]) -> bool:
    middle = (event.start + event.end) / 2
    before = bisect_right(taken, middle, key=lambda span: span[0])
    return before > 0 and middle < taken[before - 1][1]


def _add_event(sheet: Sheet, event: _Event) -> None:
    if event.sung_until is None:
        texts = map(_text, event.lines)
        add_cue(sheet, Cue(event.start, event.end, [CueLine(text, "") for text in texts], opens_blank=False))
        return
    later = [next(piece.start for piece in line if piece.text.strip()) for line in event.lines[1:]]
    ends = [*later, event.end if event.end > event.start else event.sung_until]
    for line, start, end in zip(event.lines, [event.start, *later], ends, strict=True):
        sheet.add_syllables(line, start, end)
