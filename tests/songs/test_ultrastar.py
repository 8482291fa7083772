import pytest

from backline.songs.lyrics import BadLyrics
from tests.songs.reading import read, spans, starts, syllables, texts

HEAD = "#TITLE:Ash\n#BPM:15\n"  # A beat a second.


def test_notes_are_syllables_and_a_held_one_lengthens_the_line():
    song = HEAD + "#GAP:500\n: 1 1 0 Ri\n* 2 1 0 ~de \nF 3 1 0 on\n: 4 2 0 ~"
    assert spans(song) == [("Ride on", 1.5, 6.5)]
    assert syllables(song) == [("Ri", 1.5), ("de ", 2.5), ("on", 3.5)]


def test_loosely_written_notes_and_headers():
    song = "#title : Ash\n#bpm: 15,0 \n#GAP:\n- 0\n:1 1 0 Ri\nX  2  1  -3 de\n"
    song += ": 3 1 0\nB 3 99\n:\t4\t1\t0\t on\nE \nx"
    assert (read(song).title, starts(song)) == ("Ash", [("Ride on", 1)])


def test_a_trailing_space_parts_words_as_a_leading_one_does():
    assert texts(HEAD + ": 1 1 0 Gaso \n: 2 1 0 line\n: 3 1 0  dreams") == ["Gaso line dreams"]


def test_relative_beats_count_from_each_voices_own_origin():
    notes = "P1\n: 1 1 0 a\n- 2 10\n: 1 1 0 c\n- 2 10\n: 0 1 0 d\nP2\n: 5 1 0 b"
    assert starts(HEAD + "#RELATIVE:YES\n#GAP:1000\n" + notes) == [("a", 2), ("b", 6), ("c", 12), ("d", 21)]


def test_a_change_of_voice_is_no_break_within_a_voice():
    assert texts(HEAD + "P1\n: 1 1 0 Ride\nP2\n: 9 1 0 Hey\nP1\n: 2 1 0  on\nP3\n: 20 1 0 Both") == [
        "Ride on",
        "Hey",
        "Both",
    ]


def test_unison_is_one_line():
    assert texts(HEAD + "P1\n: 1 1 0 Ride\nP2\n: 1 1 4 Ride") == ["Ride"]


def test_version_2_counts_whole_beats_and_needs_no_number_at_a_break():
    assert starts("#VERSION:2.0.0\n#BPM:60\n: 1 1 0 a\n-\n: 3 1 0 b") == [("a", 1), ("b", 3)]


def test_a_word_that_could_be_a_label_is_sung():
    assert texts(HEAD + ": 1 1 0 Bridge") == ["Bridge"]


def test_time_before_the_recording_is_its_start():
    assert starts(HEAD + "#GAP:-5000\n: 1 1 0 Ride") == [("Ride", 0)]


@pytest.mark.parametrize(
    ("song", "cause"),
    [
        ("#TITLE:Ash\n: 1 1 0 a", "no #BPM"),
        ("#BPM:0\n: 1 1 0 a", "no #BPM"),
        ("#BPM:nan\n: 1 1 0 a", '#BPM should be a number, not "nan"'),
        (HEAD + "#GAP:soon\n: 1 1 0 a", "#GAP should be a number"),
        (HEAD + ": 1 1 0 a\n: 2 x", "Line 4 is a broken"),
        (HEAD + ": 999999999 1 0 a", "more than 100 hours"),
        (HEAD + "E", "no lyrics"),
    ],
)
def test_a_broken_song_names_the_cause(song, cause):
    with pytest.raises(BadLyrics, match=cause):
        read(song)
