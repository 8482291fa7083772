import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.songs.binaries import LYRIC, flac, frame, m4a, meta, midi, mp3, opus, sylt, uslt
from tests.songs.promises import check_promises
from tests.songs.reading import read, starts
from tests.songs.test_samples import EXPECTED, SAMPLES

quick = settings(derandomize=True, database=None, deadline=None, max_examples=40)

FILES = [(SAMPLES / expected["file"]).read_bytes() for expected in EXPECTED]
FILES += [make("TITLE=Ash", "LYRICS=[00:01]Ride on") for make in (flac, opus, m4a)]
TEXT_SAMPLES = [expected["file"] for expected in EXPECTED if not expected["file"].endswith((".kar", ".mp3"))]
FRAGMENTS = [
    "\n", "\n\n", " ", "la", "[00:01.50]", "[-0:09]", "<00:03>", "[offset:-99]", "[ti:", "]", "{soc}",
    "{eoc}", "{chorus}", "[G]", "#BPM:9\n", ": 4 2 0 ", "- 3 9", "P2", "WEBVTT\n",
    "00:09.000 --> 00:02.000\n", "&#1;",
    "<00:05.000>", "[Events]\n", "Dialogue: 0,0:00:01.00,0:00:02.00,A,,0,0,0,,", r"{\k50}", r"\N", "\\ud800",
    "♪", "\x85", "\0", "|", "Embed", "[Music]",
]  # fmt: skip

words = st.lists(st.text("klnoéñßж道'", min_size=1, max_size=6).map("z{}".format), min_size=1, max_size=5)
# Each line with the hundredths of a second since the one before.
songs = st.lists(st.tuples(words.map(" ".join), st.integers(100, 999)), min_size=1, max_size=5)


def clock(time, point="."):
    return f"00:{time // 100:02}{point}{time % 100:02}"


def joined(head, rows):
    return (head + "\n".join(rows)).encode()


WRITERS = {
    "LRC": lambda lines: joined("", (f"[{clock(at)}]{text}" for text, at in reversed(lines))),
    "UltraStar": lambda lines: joined(
        "#BPM:1500\n", (f": {at} 9 0 {text}\n- {at + 9}" for text, at in lines)
    ),
    "SRT": lambda lines: joined(
        "", (f"1\n00:{clock(at, ',')}0 --> 00:{clock(at + 50, ',')}0\n{text}\n" for text, at in lines)
    ),
    "WebVTT": lambda lines: joined(
        "WEBVTT\n\n", (f"id\n{clock(at)}0 --> {clock(at + 50)}0\n<i>{text}</i>\n" for text, at in lines)
    ),
    "ASS": lambda lines: joined(
        "[Events]\n", (f"Dialogue: 0,0:{clock(at)},0:{clock(at + 50)},A,,0,0,0,,{text}" for text, at in lines)
    ),
    "MIDI karaoke": lambda lines: midi(
        b"".join(
            meta(at - before, LYRIC, f"{text}\r".encode())
            for (text, at), (_, before) in zip(lines, [("", 0), *lines], strict=False)
        ),
        division=50,
    ),
    "MP3 tags": lambda lines: mp3(frame(b"SYLT", sylt(*((text, at * 10) for text, at in lines), encoding=1))),
}


@pytest.mark.parametrize("name", WRITERS)
@quick
@given(songs)
def test_a_song_written_in_any_timed_format_reads_back(name, song):
    lines = [(text, sum(wait for _, wait in song[: index + 1])) for index, (text, _) in enumerate(song)]
    file = WRITERS[name](lines)
    assert read(file).format == name
    assert starts(file) == [(text, at / 100) for text, at in lines]


@pytest.mark.parametrize("name", TEXT_SAMPLES)
def test_how_a_file_was_saved_does_not_matter(name):
    data = (SAMPLES / name).read_bytes()
    rows = data.decode("cp1252" if "cp1252" in name else "utf-8-sig").replace("\r", "").split("\n")
    for line_end in ("\n", "\r\n", "\r"):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
            assert read(line_end.join(rows).encode(encoding)) == read(data)
    assert read("\n\n" + "\n".join(rows).rstrip()) == read(data)
    assert read(mp3(frame(b"USLT", uslt("\r".join(rows))))).lines == read(data).lines


@quick
@given(st.binary(), st.sampled_from([None, "utf-8", "utf-16", "utf-7", "shift_jis", "latin-1"]))
def test_any_bytes_give_a_song_or_a_refusal(data, encoding):
    check_promises(data, encoding)


@settings(quick, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25))
def test_any_jumble_of_formats_gives_a_song_or_a_refusal(fragments):
    check_promises("".join(fragments).encode())


@settings(quick, max_examples=300)
@given(st.sampled_from(FILES), st.integers(0, 1200), st.integers(0, 40), st.binary(max_size=4))
def test_any_damage_gives_a_song_or_a_refusal(file, place, lost, added):
    place %= len(file)
    check_promises(file[:place] + added + file[place + lost :])
    check_promises(file[:place])
