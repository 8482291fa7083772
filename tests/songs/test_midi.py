import io

import mido
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backline.songs.lyrics import BadLyrics
from backline.songs.reading import read_lyrics
from tests.songs.binaries import LYRIC, NAME, TEMPO, TEXT, meta, midi, sung
from tests.songs.reading import read, spans, starts, syllables, texts

WORDS = sung(TEXT, b"\\Ri", b"de", b" on", b"/Home")


@pytest.mark.parametrize(
    "pieces",
    [
        (b"Ri", b"de ", b"on\r", b"Home\r\n"),
        (b"Ri", b"de", b" on", b"\nHome"),
        (b"/Ri", b"de\0", b" on/ ", b"Home"),
        (b"<Ri", b"de ", b"on", b"<Home", b"%Am"),
    ],
)
def test_the_ways_that_lyric_events_end_a_line(pieces):
    file = midi(sung(LYRIC, *pieces))
    assert spans(file) == [("Ride on", 0.5, 2), ("Home", 2, None)]
    assert syllables(file) == [("Ri", 0.5), ("de ", 1), ("on", 1.5)]


def test_an_empty_event_holds_a_note_and_a_line_starts_at_its_first_word():
    assert starts(midi(sung(LYRIC, b"Ri", b"", b"de", b"\r", b"\n", b"on"))) == [("Ride", 0.5), ("on", 3)]


def test_without_line_ends_pauses_or_whole_events_make_the_lines():
    paused = sung(LYRIC, b"Ride ", b"on ") + meta(900, LYRIC, b"Ride ") + sung(LYRIC, b"home")
    whole = sung(LYRIC, b"Ride on", b"Ride home")
    assert texts(midi(paused)) == texts(midi(whole)) == ["Ride on", "Ride home"]


def test_one_stream_is_taken_the_words_track_or_else_the_fullest():
    fuller = sung(LYRIC, b"a ", b"b ", b"c ", b"d ", b"e")
    assert texts(midi(fuller, meta(0, NAME, b"Words") + WORDS)) == ["Ride on", "Home"]
    assert texts(midi(WORDS + fuller)) == ["a b c d e"]


def test_remarks_and_notices_are_not_sung():
    file = midi(
        meta(0, TEXT, b"Made at home") + WORDS + sung(TEXT, b"/(c) 1999 Spokes", b"/All rights reserved")
    )
    assert texts(file) == ["Ride on", "Home"]


@pytest.mark.parametrize(
    "oddity",
    [
        b"\0\x90\x3c\xff\0\x3c\0",
        meta(0, 0x59, b"\x40\xff"),
        meta(0, 0x58, b""),
        b"\0\xf0\2\x90\xf7",
        meta(0, TEMPO, b""),
    ],
)
def test_faults_in_the_music_do_not_matter(oddity):
    assert starts(midi(oddity + WORDS)) == [("Ride on", 0.5), ("Home", 2)]


def test_an_unknown_event_still_takes_its_time():
    assert starts(midi(meta(200, 0x60, b"?") + WORDS))[0] == ("Ride on", 1.5)


def test_smpte_time_ignores_the_tempo():
    assert starts(midi(meta(0, TEMPO, b"\1\0\0") + WORDS, division=0xE728))[0] == ("Ride on", 0.1)


def test_a_riff_wrapper():
    assert texts(b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + midi(WORDS)) == ["Ride on", "Home"]


def test_the_encoding_is_told_from_all_the_text_or_given():
    assert texts(midi(sung(LYRIC, b"Ca", "fé\r".encode()))) == ["Café"]
    file = midi(meta(0, TEXT, "@TŘeka".encode("cp1250")) + WORDS)
    assert read_lyrics(file, "cp1250").title == "Řeka"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (midi(sung(TEXT, b"Piano part", b"By Jo") + b"\0\x90\x3c\x40"), "no lyrics"),
        (midi(WORDS)[:-9], "cut short"),
        (midi(b"", WORDS)[:26], "cut short"),
        (midi(WORDS, division=0), "damaged"),
        (midi(b"\xff" * 9 + WORDS), "damaged"),
        (b"MThd", "damaged"),
    ],
    ids=range(6),
)
def test_a_file_without_its_words_names_the_cause(file, cause):
    with pytest.raises(BadLyrics, match=cause):
        read(file)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(
    st.lists(st.tuples(st.integers(0, 900), st.integers(1, 2_000_000)), max_size=6),
    st.lists(st.integers(0, 900), min_size=1, max_size=6),
)
def test_times_agree_with_mido(tempos, waits):
    conductor = b"".join(meta(wait, TEMPO, tempo.to_bytes(3)) for wait, tempo in tempos)
    file = midi(b"".join(b"\5\x90\x3c\x40\7\x3c\0" + meta(wait, LYRIC, b"la\r") for wait in waits), conductor)
    now, expected = 0, []
    for message in mido.MidiFile(file=io.BytesIO(file)):
        now += message.time
        expected += [now] * (message.type == "lyrics")
    assert [start for _, start in starts(file)] == pytest.approx(expected, abs=1e-5)
