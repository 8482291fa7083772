"""ChordPro: chords in brackets among the words, and directives in braces."""

import re
from collections.abc import Iterator

from backline.songs.chords import is_chord
from backline.songs.cleaning import has_words, unescape
from backline.songs.formats import chord_sheet
from backline.songs.lyrics import Lyrics, TimedLine
from backline.songs.sheet import Sheet

_DIRECTIVE = re.compile(r"\{\s*+(\w++)(-!?\w++!?)?[\s:]*+(.*)\}")
_TELLTALE = re.compile(
    r"\s*+\{\s*+(?:(?:title|t|subtitle|st|artist|meta|key|capo|tempo|define|comment|c|ci|cb)(?:-\w+)?[\s:]"
    r"|(?:start|end)_of_\w|(?:[se]o[cvbtg]|new_song|ns)\b|chorus[:}])",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"\[([^\[\]]*+)\]")
_BRACES = re.compile(r"\{[^{}]*+\}")
_MARKUP = re.compile(r"</?(?:span|b|i|u|s|big|small|sub|sup|tt|sym|img|strut)\b[^<>]*+>", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})++")
_META_TITLE = re.compile(r"title[\s:]++(.*)", re.IGNORECASE)
_LONG_NAMES = {"t": "title", "ns": "new_song"} | {
    f"{edge[0]}o{section[0]}": f"{edge}_of_{section}"
    for edge in ("start", "end")
    for section in ("chorus", "tab", "grid")
}
_UNSUNG_SECTIONS = {f"start_of_{name}" for name in ("tab", "grid", "grille", "abc", "ly", "svg")}


def has_directives(rows: list[str]) -> bool:
    return any(_TELLTALE.match(row) and "}" in row for row in rows)


def matches(rows: list[str]) -> bool:
    """Many files have no directive at all, only chords among the words."""
    return any(
        any(map(is_chord, _BRACKETS.findall(row))) and has_words(_BRACKETS.sub("", row)) for row in rows
    )


def read(rows: list[str]) -> Lyrics:
    song = _Song()
    for name, text in _statements(rows):
        song.take(name, text)
    return song.sheet.finish(song.title)


class _Song:
    def __init__(self) -> None:
        self.sheet = Sheet("ChordPro")
        self.title: str | None = None
        self._chorus: list[TimedLine] = []
        self._chorus_from: int | None = None

    def take(self, directive: str | None, text: str) -> None:
        match directive:
            case None:
                self.sheet.add(_words(_BRACES.sub("", _BRACKETS.sub("", text))))
            case "title":
                self.title = self.title or _words(text)
            case "meta" if title := _META_TITLE.match(text):
                self.take("title", title[1])
            case "start_of_chorus":
                self._chorus_from = len(self.sheet.lines)
            case "end_of_chorus" if self._chorus_from is not None:
                self._chorus = self.sheet.lines[self._chorus_from :] or self._chorus
                self._chorus_from = None
            case "chorus":
                self.sheet.repeat(self._chorus)
            case "new_song":
                self._chorus, self._chorus_from = [], None


def _statements(rows: list[str]) -> Iterator[tuple[str | None, str]]:
    """Each directive with its argument, and None with each row of words."""
    # Half-converted files still have some chords over their words.
    mixed = chord_sheet.matches([row for row in rows if "[" not in row])
    skip_until = None
    for row in _continued(rows):
        directive = _DIRECTIVE.fullmatch(row.strip())
        name = directive[1].lower() if directive else ""
        name = _LONG_NAMES.get(name, name)
        if skip_until:
            skip_until = None if name == skip_until else skip_until
        elif name in _UNSUNG_SECTIONS:
            skip_until = name.replace("start", "end")
        elif directive:
            yield name, directive[3]
        elif mixed and "[" not in row and chord_sheet.is_for_the_player(row):
            continue
        elif not row.startswith("#"):
            yield None, row


def _continued(rows: list[str]) -> Iterator[str]:
    parts: list[str] = []
    for row in rows:
        part = row.lstrip() if parts else row
        parts.append(part.removesuffix("\\"))
        if not part.endswith("\\"):
            yield "".join(parts)
            parts = []
    yield "".join(parts)


def _words(text: str) -> str:
    return unescape(_ESCAPES.sub(_unescaped, _MARKUP.sub("", text)))


def _unescaped(escapes: re.Match[str]) -> str:
    """A run is decoded together, because an emoji is written as two."""
    return bytes.fromhex(escapes[0].replace("\\u", "")).decode("utf-16-be", "ignore")
