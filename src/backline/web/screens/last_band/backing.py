"""Arranging a line's chords and tune for the synthesised band."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from backline.games.last_band.music import Chord, Music
from backline.games.last_band.songs import Groove, Song

Voice = Literal["count", "kick", "snare", "hat", "bass", "keys", "lead"]

_STEP = Fraction(1, 4)
_LOWEST_BASS = 36
_LOWEST_KEY = 52


class Sound(Struct, frozen=True, array_like=True):
    voice: Voice
    start: float
    length: float
    pitch: int = 0


class _Parts(Struct, frozen=True):
    """Four steps to a beat, repeated to fill a bar. `-` holds, `.` rests, and anything else is struck.

    The bass plays the root on `1`, the fifth on `5` and the octave on `8`.
    """

    kick: str
    snare: str
    hat: str
    bass: str
    keys: str


GROOVES: dict[Groove, _Parts] = {
    "pop": _Parts("x.......x.x.....", "....x...", "x.", "1----.1-5----.5-", "x--...x-"),
    "ballad": _Parts("x.............x.", "........x.......", "x...", "1-------5-------", "x-------"),
    "disco": _Parts("x...", "....x...", "..x.", "1-8-", "x-.x-.x-"),
    "hoedown": _Parts("x...", "..x.", "x..x", "1-..5-..", "..x."),
    "march": _Parts("x...", "....x.......x.xx", "x.", "1--.5--.", "x--."),
    "punk": _Parts("x.......x.x.....", "....x...", "x.", "1-", "x-"),
    "rap": _Parts("x......xx.x.....", "....x...", "x.", "1-----.18-1-----", "x-......"),
    "shuffle": _Parts("x.......", "....x...", "x..x", "1--.5--.", "x-.x"),
    "waltz": _Parts("x...........", "............", "....x...x...", "1-------....", "....x--.x--."),
}


def backing(song: Song, music: Music, length: Fraction) -> Iterator[Sound]:
    """Drums, bass and chords from the first full bar, timed in beats."""
    parts = GROOVES[song.groove or ("pop" if song.beats % 3 else "waltz")]
    drums: dict[Voice, str] = {"kick": parts.kick, "snare": parts.snare, "hat": parts.hat}
    for voice, pattern in drums.items():
        for start, end, _ in _strokes(pattern, song.beats, Fraction(), length):
            yield _sound(voice, start, end)
    for chord in music.chords:
        if chord.start < length:
            yield from _under(chord, parts, song.beats, min(chord.end, length))


def tune(music: Music) -> Iterator[Sound]:
    return (_sound("lead", note.start, note.end, note.pitch) for note in music.notes)


def _under(chord: Chord, parts: _Parts, beats: int, until: Fraction) -> Iterator[Sound]:
    # A chord that falls between a pattern's strokes must still be heard.
    whole = [(chord.start, until, "1")]
    bass = _LOWEST_BASS + chord.bass
    fifth = _LOWEST_BASS + chord.tones[:3][-1]
    for nth, (start, end, stroke) in enumerate(
        list(_strokes(parts.bass, beats, chord.start, until)) or whole
    ):
        yield _sound("bass", start, end, {"5": fifth, "8": bass + 12}.get(stroke, bass) if nth else bass)
    for start, end, _ in list(_strokes(parts.keys, beats, chord.start, until)) or whole:
        for tone in chord.tones:
            yield _sound("keys", start, end, _LOWEST_KEY + (tone - _LOWEST_KEY) % 12)


def _strokes(
    pattern: str, beats: int, since: Fraction, until: Fraction
) -> Iterator[tuple[Fraction, Fraction, str]]:
    steps = int(beats / _STEP)
    bar = (pattern * steps)[:steps]
    for step in range(-(-since // _STEP), -(-until // _STEP)):
        stroke, rest = bar[step % steps], bar[step % steps + 1 :]
        if stroke not in "-.":
            held = len(rest) - len(rest.lstrip("-"))
            yield step * _STEP, min(until, (step + 1 + held) * _STEP), stroke


def _sound(voice: Voice, start: Fraction, end: Fraction, pitch: int = 0) -> Sound:
    return Sound(voice, float(start), float(end - start), pitch)
