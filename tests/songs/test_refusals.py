import random
import subprocess
import sys
import zlib

import pytest

from backline.songs import limits, reading
from backline.songs.lyrics import BadLyrics
from tests.songs.binaries import flac, frame, midi, mp3, vorbis
from tests.songs.reading import read

MANY_TAGS = [f"GENRE={number}" for number in range(3 * limits.MOST_TAGS)]
REFUSED = {
    "empty": (lambda: b"", "empty"),
    "blank": (lambda: "\ufeff \r\n", "empty"),
    "only labels": (lambda: "[Intro]\n[Instrumental]", "no lyrics"),
    "only stamps": (lambda: "[ti:Ash]\n[00:01]", "no lyrics"),
    "only a header": (lambda: "WEBVTT", "no lyrics"),
    "only chords": (lambda: "Am7  G\nC  D", "no lyrics"),
    "noise": (lambda: random.Random(1).randbytes(4000), "binary"),
    "zeros": (lambda: bytes(4000), "binary"),
    "PDF": (lambda: b"%PDF-1.7\n", "a PDF"),
    "Word": (lambda: b"PK\3\4", "office document"),
    "picture": (lambda: b"\x89PNG\r\n", "a picture"),
    "RTF": (lambda: r"{\rtf1 Ride on}", "rich text"),
    "HTML": (lambda: "<!DOCTYPE html><p>Ride on", "web page"),
    "large text": (lambda: bytes(limits.LARGEST_TEXT + 1), "limit is 8 MB"),
    "large MIDI": (lambda: midi(bytes(limits.LARGEST_MIDI)), "limit is 4 MB"),
    "rows": (lambda: "\n" * limits.MOST_ROWS + "la", "too many lines in the file"),
    "lines": (lambda: "la\n" * (limits.MOST_LINES + 1), "too many lines"),
    "long line": (lambda: "a" * (limits.LONGEST_LINE + 1), "too long"),
    "long row": (lambda: "\x85" + "{i}" * limits.LONGEST_ROW, "too long: the limit is 200,000"),
    "characters": (lambda: ("la " * 600 + "\n") * 300, "too many characters"),
    "choruses": (lambda: "{soc}\n" + "la\n" * 999 + "{eoc}\n" + "{chorus}\n" * 999, "too many lines"),
    "stacked stamps": (lambda: "".join(f"[{minute}:00]" for minute in range(5001)) + "la", "too many lines"),
    "compressed tag": (
        lambda: mp3(frame(b"USLT", bytes(4) + zlib.compress(bytes(2 * limits.LARGEST_TEXT)), flags=0x80)),
        "limit is 8 MB",
    ),
    "ID3 frames": (lambda: mp3(frame(b"TCON", b"\0a") * (limits.MOST_TAGS + 1)), "too many tags"),
    "FLAC tags": (lambda: flac(*(f"K{number}=a" for number in range(len(MANY_TAGS)))), "too many tags"),
    "Ogg tags": (lambda: vorbis(*MANY_TAGS), "too many tags"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(BadLyrics, match=cause):
        read(make())


def test_no_file_may_pass_the_largest_size(monkeypatch):
    monkeypatch.setattr(reading, "LARGEST_FILE", limits.MEGABYTE)
    with pytest.raises(BadLyrics, match="limit is 1 MB"):
        read(flac("LYRICS=la") + bytes(limits.MEGABYTE))


def test_a_song_at_the_limits_is_read():
    assert len(read("la\n" * (limits.MOST_LINES - 1) + "a" * limits.LONGEST_LINE).lines) == limits.MOST_LINES
    assert read(flac("LYRICS=la") + bytes(2 * limits.LARGEST_TEXT)).format == "FLAC tags"


def test_reading_text_does_not_load_the_tag_library():
    script = (
        "import sys, backline.songs.reading as r; r.read_lyrics(b'la'); sys.exit('tinytag' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
