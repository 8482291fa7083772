"""LRC, and enhanced LRC with a stamp before each word."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from backline.songs import limits
from backline.songs.cleaning import has_words, tidy, unescape
from backline.songs.clock import clock_seconds, split_at_stamps
from backline.songs.labels import is_credit, is_label
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable
from backline.songs.sheet import Sheet, respaced

# [01:02:10] is a minute, seconds and hundredths. It has hours only if a fraction follows.
_TIME = r" ?(-)?(?:(\d{1,2}):(?=\d\d?:\d\d?[.,]))?(\d{1,4}):(\d{1,2})(?:[.,:](\d{1,6}))? ?"
_STAMP = re.compile(rf"[\[<]{_TIME}[\]>]")
_LINE_STAMP = re.compile(rf"\s*+\[{_TIME}\]")
_TAG = re.compile(r"\s*+\[\s*+([^\W\d][\w -]{0,30}+|#):((?:[^\[\]]|\[[^\[\]]*+\])*+)\]")
_KNOWN_TAGS = {"ti", "ar", "al", "au", "by", "length", "offset", "re", "ve"}
_OFFSET = re.compile(r"([-+]?) ?(\d{1,9}(?:\.\d{1,9})?) ?(?:ms)?")
_SINGER = re.compile(r"\s*+(?:[MFD]|v\d)[:\uff1a]")
_BACKING = re.compile(r"\[bg:[^\[\]]*+\]")


class _Row(NamedTuple):
    stamps: list[float]
    text: str
    """Empty if nothing in it is sung."""
    lead: str = ""
    """What comes before the first word stamp."""
    words: Sequence[Syllable] = ()
    end: float | None = None


class _Entry(NamedTuple):
    start: float
    row: _Row
    shift: float = 0
    """How much later than its word stamps say this repeat is sung."""


def matches(rows: list[str]) -> bool:
    tags, body = _take_tags(rows)
    stamped = sum(1 for row in body if _STAMP.match(row))
    return not _KNOWN_TAGS.isdisjoint(tags) or (stamped > 0 and 4 * stamped >= len(body))


def read(rows: list[str]) -> Lyrics:
    tags, body = _take_tags(rows)
    limits.check_count(sum(row.count("[") + row.count("<") for row in body), limits.MOST_MARKS, "time stamps")
    parsed = [_parse(row) for row in body]
    sheet = Sheet("LRC")
    if any(row.stamps and row.text for row in parsed):
        _add_timed(sheet, sorted(_entries(parsed), key=lambda entry: entry.start), _offset(tags))
    else:
        for row in parsed:
            sheet.add(row.text)
    return sheet.finish(unescape(tags.get("ti", "")))


def _take_tags(rows: list[str]) -> tuple[dict[str, str], list[str]]:
    tags: dict[str, str] = {}
    body = []
    for row in rows:
        position = 0
        while tag := _TAG.match(row, position):
            name, position = tag[1].strip().lower(), tag.end()
            tags[name] = tags.get(name) or tag[2].strip()
        if (rest := row[position:].strip()) and not rest.startswith("#"):
            body.append(rest)
    return tags, body


def _offset(tags: dict[str, str]) -> float:
    written = tags.get("offset") or "0"
    if offset := _OFFSET.fullmatch(written):
        return float(offset[1] + offset[2]) / 1000
    raise BadLyrics(f'The LRC offset "{tidy(written[:30])}" is not a number of milliseconds.')


def _time(stamp: re.Match[str]) -> float:
    return (-1 if stamp[1] else 1) * clock_seconds(stamp[2], stamp[3], stamp[4], stamp[5])


def _parse(row: str) -> _Row:
    stamps, position = [], 0
    while leading := _LINE_STAMP.match(row, position):
        stamps.append(_time(leading))
        position = leading.end()
    singer = _SINGER.match(row, position)
    rest = _BACKING.sub("", row[singer.end() if singer else position :])
    lead, pieces = split_at_stamps(rest, _STAMP, _time)
    stamps = list(dict.fromkeys(stamps)) or [piece.start for piece in pieces[:1]]
    # All cleaning is done here, once, however often the row is repeated.
    syllables = respaced([Syllable(lead, -inf), *pieces])
    text = "".join(syllable.text for syllable in syllables)
    limits.check_line(text)
    if not has_words(text) or is_label(text) or is_credit(text):
        return _Row(stamps, "")
    lead = syllables.pop(0).text if syllables[0].start == -inf else ""
    closed = pieces and not pieces[-1].text.strip()
    return _Row(stamps, text, lead, syllables, pieces[-1].start if closed else None)


def _entries(rows: list[_Row]) -> Iterator[_Entry]:
    """A row without a stamp goes with the one above; before the first stamp, it is a heading."""
    above: list[float] = []
    for row in rows:
        if not row.stamps:
            yield from (_Entry(start, row) for start in above[:1])
            continue
        above = row.stamps
        first_word = row.words[0].start if row.words else min(above)
        written_for = max((stamp for stamp in above if stamp <= first_word), default=min(above))
        yield from (_Entry(start, row, start - written_for) for start in above)


def _add_timed(sheet: Sheet, entries: list[_Entry], offset: float) -> None:
    starts = [entry.start for entry in entries]
    for start, row, shift in _without_translations(entries):
        if not row.stamps:
            sheet.add(row.text)
        elif row.text:
            following = bisect_right(starts, start)
            end = starts[following] - offset if following < len(starts) else None
            _add_line(sheet, row, start - offset, end, shift - offset)


def _add_line(sheet: Sheet, row: _Row, start: float, end: float | None, shift: float) -> None:
    end = end if row.end is None else row.end + shift
    if row.words:
        words = (Syllable(word.text, word.start + shift) for word in row.words)
        sheet.add_syllables([Syllable(row.lead, start), *words], start, end)
    else:
        sheet.add(row.text, start, end)


def _without_translations(entries: list[_Entry]) -> list[_Entry]:
    """Where most stamps carry two or three lines, the later ones are translations."""
    sung = [entry for entry in entries if entry.row.stamps and entry.row.text]
    lines_at = Counter(entry.start for entry in sung)
    shared = sum(count in (2, 3) for count in lines_at.values())
    if shared < 3 or 2 * shared <= len(lines_at):
        return entries
    originals: dict[float, _Entry] = {}
    for entry in sung:
        originals.setdefault(entry.start, entry)
    return list(originals.values())
