"""UltraStar: one syllable to a row, timed in beats."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from backline.songs.cleaning import tidy
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable
from backline.songs.sheet import Sheet

_BEAT = r"(-?\d{1,9})"
# One separator follows the pitch. Any further space belongs to the text, where it parts words.
_NOTE = re.compile(rf"\s*+[^\s\d#-]\s*+{_BEAT}\s++{_BEAT}\s++-?\d{{1,9}}+[ \t]?(.*)")
_NOTE_START = re.compile(r"\s*+[:*FRG]\s*+-?\d")
_BREAK = re.compile(rf"\s*+-\s*+{_BEAT}?(?:\s++{_BEAT})?")
_VOICE = re.compile(r"\s*+P\s*+(\d)\s*+")
_END = re.compile(r"\s*+E(?:\s*+$|ND\b|\s++\D)")
_HEADER = re.compile(r"\s*+#([^:]*+):(.*)")
_NUMBER = re.compile(r"[-+]?(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})")


class _Note(NamedTuple):
    beat: int
    length: int
    text: str


@dataclass
class _Voice:
    phrases: list[list[_Note]] = field(default_factory=lambda: [[]])
    origin: int = 0


def matches(rows: list[str]) -> bool:
    headers = _headers(rows)
    notes = sum(1 for row in rows if _NOTE_START.match(row) and _NOTE.match(row))
    if headers.keys().isdisjoint({"BPM", "TITLE", "ARTIST", "MP3", "GAP"}):
        return notes >= 3 and 2 * notes > sum(1 for row in rows if row.strip())
    body = [row for row in rows if row.strip() and not _HEADER.match(row) and not _END.match(row)]
    return notes > 0 or any(map(_NOTE_START.match, body)) or all(map(_BREAK.match, body))


def read(rows: list[str]) -> Lyrics:
    headers = _headers(rows)
    phrases = _phrases(rows, relative=headers.get("RELATIVE", "").lower() == "yes")
    sheet = Sheet("UltraStar", has_labels=False)
    if phrases:
        gap, beat = _number(headers, "GAP") / 1000, _beat_length(headers)
        for phrase in phrases:
            pieces = [Syllable(note.text, gap + note.beat * beat) for note in phrase]
            sheet.add_syllables(pieces, None, gap + max(note.beat + note.length for note in phrase) * beat)
    return sheet.finish(headers.get("TITLE"))


def _headers(rows: list[str]) -> dict[str, str]:
    headers: dict[str, str] = {}
    for row in rows:
        if _NOTE_START.match(row):
            break
        if (header := _HEADER.match(row)) and header[2].strip():
            headers.setdefault(header[1].strip().upper(), header[2].strip())
    return headers


def _number(headers: dict[str, str], key: str) -> float:
    written = headers.get(key, "0")
    if not _NUMBER.fullmatch(written):
        raise BadLyrics(f'The UltraStar header #{key} should be a number, not "{tidy(written[:30])}".')
    return float(written.replace(",", "."))


def _beat_length(headers: dict[str, str]) -> float:
    bpm = _number(headers, "BPM")
    if bpm <= 0:
        raise BadLyrics("This UltraStar file has no #BPM above zero, so its notes cannot be timed.")
    # Before version 2, BPM is written as a quarter of the rate that the notes count in.
    return 60 / bpm if headers.get("VERSION", "").startswith("2") else 15 / bpm


def _phrases(rows: list[str], *, relative: bool) -> list[list[_Note]]:
    voices: defaultdict[str, _Voice] = defaultdict(_Voice)
    voice = voices["1"]
    for number, row in enumerate(rows, 1):
        if note := _NOTE.match(row):
            voice.phrases[-1].append(
                _Note(voice.origin + int(note[1]), int(note[2]), note[3].replace("~", ""))
            )
        elif gap := _BREAK.match(row):
            voice.phrases.append([])
            voice.origin += int(gap[2] or gap[1] or 0) if relative else 0
        elif singer := _VOICE.fullmatch(row):
            voice = voices[singer[1]]
        elif _END.match(row):
            break
        elif _NOTE_START.match(row):
            raise BadLyrics(
                f"Line {number} is a broken UltraStar note: it needs a beat, a length and a pitch."
            )
    return _merged(list(voices.values()))


def _merged(voices: list[_Voice]) -> list[list[_Note]]:
    """All voices in order of time. What two sing in unison is one line."""
    phrases: dict[tuple[int, str], list[_Note]] = {}
    for voice in voices:
        for phrase in filter(None, voice.phrases):
            phrases.setdefault((phrase[0].beat, tidy("".join(note.text for note in phrase))), phrase)
    return sorted(phrases.values(), key=lambda phrase: phrase[0].beat)
