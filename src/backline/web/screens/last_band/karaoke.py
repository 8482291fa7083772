"""The line in the spotlight, laid out in time: its count-in, its sound, and when each word is sung.

A script's times are seconds from its own start.
"""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct, json
from msgspec.structs import replace

from backline.engine.asks import CROWD
from backline.engine.position import Position
from backline.games.last_band.music import Music, read_music, words_of
from backline.games.last_band.songs import Line, Song
from backline.games.last_band.state import Show
from backline.games.last_band.view import ShowView
from backline.web.playback import Act
from backline.web.screens.last_band.backing import Sound, backing, tune
from backline.web.screens.last_band.lighting import Mark
from backline.web.screens.last_band.pacing import longest_bot_line

USUAL_TEMPO = 100
_LEAD_IN = 0.3
"""Time for the page to arrive before the first sound."""
_RING_OUT = 0.25
_CLICK_PITCH = 69
_SECONDS_A_LETTER = 0.15
_SECONDS_A_LAST_SYLLABLE = 1.5


class Stretch(Struct, frozen=True):
    url: str
    start: float
    length: float
    source: float
    """Where it starts in the recording."""


class Script(Struct, frozen=True):
    seconds: float
    count_in: tuple[tuple[float, float], ...]
    marks: tuple[Mark, ...]
    sounds: tuple[Sound, ...]
    recording: Stretch | None = None


def act(position: Position[Show, ShowView]) -> Act | None:
    view = position.view(CROWD)
    band = view.bands[view.spotlight] if view.spotlight and view.phase == "singing" else None
    if not (band and band.cued and band.line and band.performance):
        return None
    by_bot = position.bot_of(band.seat) is not None
    script = script_for(band.performance.song, band.line_number - 1, band.improvised, not by_bot)
    if script is None:
        return None
    bots = sum(position.bot_of(seat) is not None for seat in view.order)
    seconds = min(script.seconds, longest_bot_line(bots)) if by_bot else script.seconds
    return Act(f"{view.number}.{view.round}.{band.line.text}", band.seat, seconds, script)


def script_for(song: Song, number: int, improvised: bool = False, counted_in: bool = True) -> Script | None:
    """A recording comes first, then a tune, then times with no sound, then chords alone."""
    line = song.lines[number]
    # Without its other lines, a long song is quick to look up.
    setting = replace(song, lines=(), style=None)
    if (span := _span(line, song.lines[number + 1 : number + 2])) and (song.recording or not line.melody):
        return _timed(setting, line, span, improvised, counted_in)
    return _played(setting, line, improvised, counted_in)


def music_of(script: Script) -> str:
    """What karaoke.js plays."""
    return json.encode({"sounds": script.sounds, "recording": script.recording}).decode()


@lru_cache(maxsize=256)
def _played(song: Song, line: Line, improvised: bool, counted_in: bool) -> Script | None:
    music = read_music(line, song.beats)
    if not music.bars:
        return None
    beat = 60 / (song.tempo or USUAL_TEMPO)
    first = min(0.0, float(music.notes[0].start)) if music.notes else 0
    last = music.notes[-1].end if music.notes else Fraction(music.bars * song.beats)
    clicks = range(math.ceil(first) - _clicks(song), math.ceil(first)) if counted_in else range(0)
    zero = _LEAD_IN - min([first, *clicks]) * beat

    def at(beats: float | Fraction) -> float:
        return round(zero + beats * beat, 3)

    # The count sounds the first note, so that the singer comes in on it.
    pitch = music.notes[0].pitch if music.notes else _CLICK_PITCH
    sounds = [Sound("count", click, 0.25, pitch) for click in clicks]
    sounds += [*backing(song, music, last), *(() if improvised else tune(music))]
    timed = (replace(each, start=at(each.start), length=round(each.length * beat, 3)) for each in sounds)
    sung = () if improvised else _sung_to_notes(line, music)
    return Script(
        round(at(last) + _RING_OUT, 3),
        tuple((at(click), at(click + 1)) for click in clicks),
        tuple(replace(mark, start=at(mark.start), end=at(mark.end)) for mark in sung),
        tuple(sorted(timed, key=lambda sound: sound.start)),
    )


def _timed(song: Song, line: Line, span: tuple[float, float], improvised: bool, counted_in: bool) -> Script:
    start, end = span
    beat = 60 / (song.tempo or USUAL_TEMPO)
    clicks = [round(_LEAD_IN + nth * beat, 3) for nth in range(_clicks(song) * counted_in + 1)]
    zero = clicks[-1]

    def at(seconds: float) -> float:
        return round(zero + min(max(seconds, start), end) - start, 3)

    sung = () if improvised else _sung_to_times(line, start, end)
    url = f"/songbook/recordings/{song.recording}"
    return Script(
        round(at(end) + _RING_OUT, 3),
        tuple(pairwise(clicks)),
        tuple(replace(mark, start=at(mark.start), end=at(mark.end)) for mark in sung),
        tuple(Sound("count", click, beat / 4, _CLICK_PITCH) for click in clicks[:-1]),
        Stretch(url, zero, round(end - start, 3), start) if song.recording else None,
    )


def _clicks(song: Song) -> int:
    return 4 if song.beats % 3 else 3


def _span(line: Line, following: tuple[Line, ...]) -> tuple[float, float] | None:
    """A line with no end lasts until the next, unless that is so far off that a solo must lie between."""
    times = [syllable.start for syllable in line.syllables]
    if (start := min(times, default=None) if line.start is None else line.start) is None:
        return None
    if line.end is not None and line.end > start:
        return start, line.end
    latest = max([start, *times])
    guess = latest + _SECONDS_A_LAST_SYLLABLE + (0 if times else _SECONDS_A_LETTER * len(line.text))
    next_start = following[0].start if following else None
    near = next_start is not None and latest < next_start <= guess + _SECONDS_A_LAST_SYLLABLE
    return start, next_start if next_start and near else guess


def _sung_to_notes(line: Line, music: Music) -> Iterator[Mark]:
    starts = [0, *(word.start() for word in words_of(line.text)[1:]), len(line.text)]
    for number, (first, last) in enumerate(pairwise(starts)):
        if notes := [note for note in music.notes if note.word == number]:
            yield Mark(first, last, float(notes[0].start), float(notes[-1].end))


def _sung_to_times(line: Line, start: float, end: float) -> Iterator[Mark]:
    if not line.syllables:
        each = (end - start) / len(line.text)
        for word in re.finditer(r"\s*\S+\s*", line.text):
            yield Mark(word.start(), word.end(), start + word.start() * each, start + word.end() * each)
        return
    first, ends = 0, [*(syllable.start for syllable in line.syllables[1:]), end]
    for syllable, until in zip(line.syllables, ends, strict=True):
        yield Mark(first, first + len(syllable.text), syllable.start, max(syllable.start, until))
        first += len(syllable.text)
