"""Shorthand for tests that write a file in place."""

from backline.songs.lyrics import Lyrics
from backline.songs.reading import read_lyrics


def read(file: str | bytes) -> Lyrics:
    return read_lyrics(file.encode() if isinstance(file, str) else file)


def texts(file: str | bytes) -> list[str]:
    return [line.text for line in read(file).lines]


def starts(file: str | bytes) -> list[tuple[str, float | None]]:
    return [(line.text, line.start) for line in read(file).lines]


def spans(file: str | bytes) -> list[tuple[str, float | None, float | None]]:
    return [(line.text, line.start, line.end) for line in read(file).lines]


def syllables(file: str | bytes, line: int = 0) -> list[tuple[str, float]]:
    return [(syllable.text, syllable.start) for syllable in read(file).lines[line].syllables]
