"""How much a file may hold. Each limit is far above any real song, and keeps reading quick."""

from backline.songs.lyrics import BadLyrics

MEGABYTE = 1_000_000

LARGEST_FILE = 300 * MEGABYTE
"""Ten minutes of CD-quality FLAC is about 70 MB."""
LARGEST_TEXT = 8 * MEGABYTE
"""Karaoke effects swell an ASS file to megabytes."""
LARGEST_MIDI = 4 * MEGABYTE
LARGEST_TAGS = 32 * MEGABYTE
"""Cover art is among the tags."""
MOST_TAGS = 5_000
MOST_ROWS = 100_000
"""Lines of the file, sung or not."""
LONGEST_ROW = 200_000
"""With its markup, which in ASS may be a whole drawing."""
MOST_MARKS = 100_000
"""Time stamps or timed syllables."""
MOST_LINES = 5_000
"""Sung lines, with repeats written out."""
MOST_CHARACTERS = 500_000
LONGEST_LINE = 2_000
LATEST_HOUR = 100


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise BadLyrics(f"The {what} is too large: the limit is {limit // MEGABYTE} MB.")


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise BadLyrics(f"There are too many {what} for one song: the limit is {limit:,}.")


def check_line(text: str, limit: int = LONGEST_LINE) -> None:
    if len(text) > limit:
        opening = "".join(filter(str.isprintable, text[:30]))
        raise BadLyrics(f'The line that starts "{opening}" is too long: the limit is {limit:,} characters.')
