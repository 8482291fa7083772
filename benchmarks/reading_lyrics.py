"""Times `read_lyrics` on songs and on awkward files, at two sizes, to show that time grows linearly.

uv run python benchmarks/reading_lyrics.py
"""

import time
from collections.abc import Callable

from backline.songs.limits import LARGEST_MIDI, LARGEST_TEXT, LONGEST_ROW, MOST_LINES
from backline.songs.lyrics import BadLyrics
from backline.songs.reading import read_lyrics

Maker = Callable[[int], str | bytes]
WORDS = ["Ride ", "the ", "ash ", "road ", "all ", "night"]
LINE = "".join(WORDS)
EVENT = "Dialogue: 0,{0},{0},A,,0,0,0,,"


def clock(second: int) -> str:
    return f"{second // 3600}:{second // 60 % 60:02}:{second % 60:02}.00"


def each(row: Callable[[int], str], head: str = "") -> Maker:
    return lambda lines: head + "".join(f"{row(number)}\n" for number in range(lines))


def midi(track: bytes) -> bytes:
    return b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk" + len(track).to_bytes(4) + track


def mp3(lines: int) -> bytes:
    pieces = [f"\n{WORDS[0]}", *WORDS[1:]] * lines
    body = b"\3eng\2\1\0" + b"".join(f"{text}\0".encode() + at.to_bytes(4) for at, text in enumerate(pieces))
    return b"ID3\3\0\0\1\0\0\0" + (b"SYLT" + len(body).to_bytes(4) + b"\0\0" + body).ljust(1 << 21, b"\0")


def filled(unit: str, head: str = "") -> Maker:
    return lambda size: head + unit * ((size - len(head)) // len(unit))


def long_rows(unit: str, head: str = "") -> Maker:
    """In rows just short enough to be read."""
    return filled(unit * (LONGEST_ROW // 3 // len(unit)) + "\n", head)


SUNG = b"".join(b"\x30\xff\5" + bytes([len(word)]) + word.encode() for word in [*WORDS, "\r"])
SONGS: dict[str, Maker] = {
    "Plain text": each(lambda _: LINE),
    "Chords over lyrics": each(lambda _: f"G    D7   Em\n{LINE}"),
    "ChordPro": each(lambda _: "[G]".join(WORDS), "{title: Ash}\n"),
    "Enhanced LRC": each(lambda at: f"[{clock(at)}]" + f"<{clock(at)}>".join(WORDS)),
    "UltraStar": each(lambda at: "".join(f": {at} 1 0 {word}\n" for word in WORDS) + "- 0", "#BPM:200\n"),
    "SRT": each(lambda at: f"{at}\n{clock(at)} --> {clock(at + 1)}\n{LINE}\n"),
    "WebVTT": each(
        lambda at: f"\n{clock(at)} --> {clock(at + 1)}\n" + f"<{clock(at)}>".join(WORDS), "WEBVTT\n"
    ),
    "ASS": each(lambda at: EVENT.format(clock(at)) + r"{\k10}".join(WORDS), "[Events]\n"),
    "MIDI karaoke": lambda lines: midi(SUNG * lines),
    "MP3 with SYLT": mp3,
}
CUE = "00:01.000 --> 00:02.000\n"
AWKWARD: dict[str, Maker] = {
    "One endless line": filled("la "),
    "Endless short lines": filled("la\n"),
    "Spaces": long_rows(" ", "la"),
    "Digits": long_rows("1"),
    "Open brackets": long_rows("[", "{t:x}\n"),
    "Open braces": long_rows("{ ", "{t:x}\n"),
    "Recalled choruses": filled("{chorus}".ljust(99) + "\n", "{soc}\n" + "la\n" * 999 + "{eoc}\n"),
    "Continued rows": filled("a" * 99 + "\\\n", "{t:x}\n"),
    "Only chords": filled("Am7 G " * 60 + "\n"),
    "Only labels": filled("[a]" * 40 + "\n"),
    "Stacked stamps": long_rows("[00:01]", "[00:00]la\n"),
    "LRC tags": long_rows("[ti:a]"),
    "Open tags": long_rows("<a" + " " * 99, CUE),
    "Markup": long_rows("{i}", CUE),
    "Entities": long_rows("&amp;"),
    "ASS tags": filled(EVENT.format(clock(1)) + "{" + r"\p0" * 999 + "}la\n", "[Events]\n"),
    "Genius adverts": long_rows("See ", "1 Contributor"),
    "MIDI notes": lambda size: midi(
        b"\0\x90\0\0" + b"\0\0\0" * (size * LARGEST_MIDI // LARGEST_TEXT // 3 - 99)
    ),
}


def measure(file: str | bytes, runs: int) -> tuple[float, str]:
    """The least processor time of some runs, in milliseconds, and what came of reading."""
    data = file.encode() if isinstance(file, str) else file
    times = []
    for _ in range(runs):
        began = time.process_time()
        try:
            outcome = f"{len(read_lyrics(data).lines):,} lines"
        except BadLyrics as refusal:
            outcome = str(refusal)[:60]
        times.append(1000 * (time.process_time() - began))
    return min(times), outcome


def table(title: str, makers: dict[str, Maker], sizes: tuple[int, ...], runs: int) -> None:
    print(f"\n{title:<24}" + "".join(f"{size:>12,}" for size in sizes))
    for name, make in makers.items():
        results = [measure(make(size), runs) for size in sizes]
        print(f"{name:<24}" + "".join(f"{taken:>9.1f} ms" for taken, _ in results), "", results[-1][1])


if __name__ == "__main__":
    table("Songs, by lines", SONGS, (50, MOST_LINES // 10, MOST_LINES), runs=3)
    table("Awkward files, by bytes", AWKWARD, (LARGEST_TEXT // 10, LARGEST_TEXT), runs=1)
