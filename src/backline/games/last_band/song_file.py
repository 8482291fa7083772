"""A song as TOML: the form in which it ships, sits in the songbook and is exported."""

import math
from collections.abc import Mapping
from itertools import count
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from backline.engine.content import BadContent, parse_toml
from backline.engine.text import tidy
from backline.games.last_band import markup
from backline.games.last_band.meanings import Assumed, Style, effects_of, meaning_id
from backline.games.last_band.music import read_music
from backline.games.last_band.songs import LONGEST_TITLE, MOST_LINES, THEME_FACE, Groove, Line, Song
from backline.games.last_band.styles import EffectEntry, StyleName, entry_for, style_from
from backline.songs.lyrics import Syllable

LONGEST_FILE = 1_000_000
_A_DAY = 86_400
_Seconds = Annotated[float, Meta(ge=0, le=_A_DAY)]
_Short = Annotated[str, Meta(max_length=LONGEST_TITLE)]


class _LineEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    text: str
    start: _Seconds | None = None
    end: _Seconds | None = None
    syllables: str = ""
    times: str = ""
    melody: str = ""
    chords: str = ""


class _SongFile(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    title: _Short
    mood: _Short = ""
    tune: _Short = ""
    feel: _Short = ""
    tempo: Annotated[int, Meta(ge=30, le=300)] | None = None
    beats: Annotated[int, Meta(ge=2, le=12)] = 4
    groove: Groove | None = None
    theme: str
    theme_face: Annotated[int, Meta(ge=1, le=6)] = THEME_FACE
    assumed: Assumed | None = None
    recording: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")] = ""
    style: StyleName | None = None
    couplets: bool = False
    lines: Annotated[list[str | _LineEntry], Meta(min_length=1, max_length=MOST_LINES)]
    effect: list[EffectEntry] = []


def read_song(file_name: str, text: str) -> Song:
    if len(text) > LONGEST_FILE:
        raise BadContent(f"{file_name}: a song file holds at most {LONGEST_FILE:,} characters.")
    file = parse_toml(file_name, text, _SongFile)
    style = style_from(file_name, file.style or "Its own", file.effect) if file.style or file.effect else None
    title, mood, tune, feel = (tidy(each).strip() for each in (file.title, file.mood, file.tune, file.feel))
    if not title:
        raise BadContent(f"{file_name}: the song needs a title.")
    if (theme := meaning_id(file.theme)) not in effects_of(style):
        raise BadContent(f"{file_name}: the theme {markup.not_among(file.theme, effects_of(style))}")
    lines = []
    for number, entry in enumerate(file.lines, 1):
        try:
            lines.append(
                _line(_LineEntry(entry) if isinstance(entry, str) else entry, file.theme_face, style)
            )
            read_music(lines[-1], file.beats)
        except markup.BadLine as fault:
            raise BadContent(f"{file_name}, line {number} of the song: {fault}") from None
    return Song(
        title,
        tuple(lines),
        theme,
        file.assumed,
        file.theme_face,
        mood,
        tune,
        feel,
        file.tempo,
        file.beats,
        file.recording,
        style,
        file.groove,
        file.couplets,
    )


def write_song(song: Song) -> str:
    entries = [_entry(line, song.theme_face) for line in song.lines]
    words_only = all(entry == _LineEntry(entry.text) for entry in entries)
    file = _SongFile(
        title=song.title,
        mood=song.mood,
        tune=song.tune,
        feel=song.feel,
        tempo=song.tempo,
        beats=song.beats,
        groove=song.groove,
        theme=song.theme,
        theme_face=song.theme_face,
        assumed=song.assumed,
        recording=song.recording,
        style=song.style.name if song.style else None,
        couplets=song.couplets,
        lines=[entry.text if words_only else entry for entry in entries],
        effect=[entry_for(effect) for effect in song.style.effects] if song.style else [],
    )
    return msgspec.toml.encode(file).decode()


def shelved(song: Song, shelf: Mapping[str, str]) -> Song:
    """Its title is numbered if another song has it. `shelf` gives songs' files by case-folded title."""
    titles = (
        song.title if n == 1 else f"{song.title[: LONGEST_TITLE - len(f' ({n})')].strip()} ({n})"
        for n in count(1)
    )
    songs = (replace(song, title=title) for title in titles)
    return next(
        each
        for each in songs
        if each.title.casefold() not in shelf or shelf[each.title.casefold()] == write_song(each)
    )


def _line(entry: _LineEntry, theme_face: int, style: Style | None) -> Line:
    words = markup.read_line(entry.text, theme_face, style)
    line = Line(words, entry.start, entry.end, _syllables(entry), entry.melody, entry.chords)
    if line.syllables and "".join(syllable.text for syllable in line.syllables) != line.text:
        raise markup.BadLine(
            "its syllables no longer spell its text. Mend them, or delete syllables and times."
        )
    if line.start is not None and line.end is not None and line.end < line.start:
        raise markup.BadLine("it ends before it starts.")
    return line


def _syllables(entry: _LineEntry) -> tuple[Syllable, ...]:
    try:
        times = [float(time) for time in entry.times.split()]
        syllables = tuple(
            Syllable(*each) for each in zip(markup.read_syllables(entry.syllables), times, strict=True)
        )
    except ValueError:
        times = [math.nan]
    if not all(0 <= time <= _A_DAY for time in times):
        raise markup.BadLine("times must give one number of seconds for each of its syllables.")
    return syllables


def _entry(line: Line, theme_face: int) -> _LineEntry:
    return _LineEntry(
        markup.write_line(line.words, theme_face),
        line.start,
        line.end,
        markup.write_syllables(syllable.text for syllable in line.syllables),
        " ".join(str(syllable.start) for syllable in line.syllables),
        line.melody,
        line.chords,
    )
