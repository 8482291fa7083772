"""A line's tune and chords, as a song file writes them. docs/karaoke.md has the notation.

    text   = "Twinkle, twinkle, little star"
    melody = "C2-C2 G2-G2 | A2-A2 G4"
    chords = "C | F C"

Times are in beats from the first full bar, so a pickup's are negative. Pitches are MIDI numbers.
"""

import re
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.text import counted, listed
from backline.games.last_band.markup import BadLine
from backline.games.last_band.songs import Line

MOST_BARS = 32
LONGEST_NOTATION = 2000
_MIDDLE_C = 60
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
    "aug": (0, 4, 8),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}
_NOTE = re.compile(r"(?:([A-Ga-g])([#b]?)(,{0,2}|')|z)([1-9][0-9]?)?(/[1-8]?)?([-~]?)")
_TOKEN = re.compile(r"[^\s~-]+[-~]?|\S")
_CHORD = re.compile(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?")


class Note(Struct, frozen=True):
    pitch: int
    start: Fraction
    end: Fraction
    word: int
    """Which word of the line it is sung to, from 0."""
    slurred: bool
    """It carries on the syllable before it."""


class Chord(Struct, frozen=True):
    tones: tuple[int, ...]
    """Root first. Like `bass`, in semitones above C."""
    bass: int
    start: Fraction
    end: Fraction


class Music(Struct, frozen=True):
    notes: tuple[Note, ...]
    chords: tuple[Chord, ...]
    bars: int
    """Not counting a pickup."""


def words_of(text: str) -> list[re.Match[str]]:
    """What a melody counts as words. A dash or emoji on its own is not sung."""
    return [word for word in re.finditer(r"\S+", text) if any(map(str.isalnum, word[0]))]


def read_music(line: Line, beats: int) -> Music:
    notes, sung_bars = _melody(line.melody, beats)
    chords, played_bars = _chords(line.chords, beats)
    if line.melody.strip():
        sung, words = len({note.word for note in notes}), len(words_of(line.text))
        if sung != words or not notes:
            raise BadLine(
                f"its melody is for {counted(sung, 'word')}, and its text has {words}. "
                "Put a space between words and a hyphen between the notes of one, like C-C G."
            )
        if chords and played_bars != sung_bars:
            raise BadLine(
                f"its chords fill {counted(played_bars, 'bar')}, and its melody {sung_bars}, "
                "not counting a pickup."
            )
    return Music(notes, chords, max(sung_bars, played_bars))


def bars_of(written: str, what: str) -> list[str]:
    inside = written.strip().removeprefix("|").removesuffix("|")
    bars = [bar.strip() for bar in inside.split("|")] if inside else []
    if len(bars) > MOST_BARS or len(written) > LONGEST_NOTATION:
        raise BadLine(f"its {what} can have at most {MOST_BARS} bars and {LONGEST_NOTATION:,} characters.")
    if not all(bars):
        raise BadLine(f"there is an empty bar in its {what}.")
    return bars


def beats_in(bar: str) -> Fraction:
    return sum((_note(token)[1] for token in _TOKEN.findall(bar)), Fraction())


def pickup_of(lengths: list[Fraction], beats: int) -> Fraction:
    """Checks the bars' lengths. The first and last may be short, and a short first bar is a pickup."""
    for number, length in enumerate(lengths, 1):
        if length > beats or (length < beats and 1 < number < len(lengths)):
            raise BadLine(f"bar {number} of its melody should last {beats} beats, not {float(length):.3g}.")
    return lengths[0] if len(lengths) > 1 and lengths[0] < beats else Fraction()


def _melody(written: str, beats: int) -> tuple[tuple[Note, ...], int]:
    bars = bars_of(written, "melody")
    pickup = pickup_of([beats_in(bar) for bar in bars], beats)
    notes: list[Note] = []
    at, word, link = -pickup, -1, ""
    for pitch, length, next_link in map(_note, _TOKEN.findall(" ".join(bars))):
        if pitch is not None:
            word += not link
            if link == "~" and (notes[-1].pitch, notes[-1].end) == (pitch, at):
                notes[-1] = replace(notes[-1], end=at + length)
            else:
                notes.append(Note(pitch, at, at + length, word, link == "~"))
            link = next_link
        at += length
    if link:
        raise BadLine(f"its melody ends on “{link}”, with no note to join.")
    return tuple(notes), len(bars) - bool(pickup)


def _note(token: str) -> tuple[int | None, Fraction, str]:
    """Its pitch, unless it is a rest; its beats; and what joins it to the next."""
    if (found := _NOTE.fullmatch(token)) is None:
        raise BadLine(f"can't read “{token[:30]}” in its melody. Notes look like C, F#2, Bb,3 or c/.")
    letter, accidental, octave, times, over, link = found.groups()
    length = Fraction(int(times or 1), int(over[1:] or 2) if over else 1) / 2
    if letter is None:
        return None, length, link
    octaves = letter.islower() + octave.count("'") - octave.count(",")
    return _MIDDLE_C + _STEPS[letter.upper()] + _ACCIDENTALS[accidental] + 12 * octaves, length, link


def _chords(written: str, beats: int) -> tuple[tuple[Chord, ...], int]:
    bars = [bar.split() for bar in bars_of(written, "chords")]
    if any(len(names) > 2 * beats for names in bars):
        raise BadLine(f"a bar holds at most {2 * beats} chords.")
    chords = (
        _chord(name, number * beats + nth * Fraction(beats, len(names)), Fraction(beats, len(names)))
        for number, names in enumerate(bars)
        for nth, name in enumerate(names)
    )
    return tuple(chords), len(bars)


def _chord(name: str, start: Fraction, length: Fraction) -> Chord:
    found = _CHORD.fullmatch(name)
    if found is None or found[2] not in _QUALITIES:
        endings = listed(filter(None, _QUALITIES), "or")
        raise BadLine(f"can't read the chord “{name[:30]}”. Write a root like C or F#, then maybe {endings}.")
    root, bass = (_STEPS[each[0]] + _ACCIDENTALS[each[1:]] for each in (found[1], found[3] or found[1]))
    return Chord(tuple((root + step) % 12 for step in _QUALITIES[found[2]]), bass % 12, start, start + length)
