"""What every reader gives back. Times are seconds from the start of the recording."""

from msgspec import Struct


class BadLyrics(ValueError):
    """The message names the cause, in words for whoever brought the file."""


class Syllable(Struct, frozen=True, array_like=True):
    text: str
    start: float


class TimedLine(Struct, frozen=True):
    text: str
    start: float | None = None
    end: float | None = None
    syllables: tuple[Syllable, ...] = ()
    """Where the file times words or syllables. Joined, they are exactly `text`."""


class Lyrics(Struct, frozen=True):
    format: str
    """Its everyday name, such as "UltraStar"."""
    title: str | None
    lines: tuple[TimedLine, ...]
