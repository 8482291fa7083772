"""The notation, and the starter songs' tunes."""

from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backline.engine.content import BadContent
from backline.games.last_band import CATALOGUE
from backline.games.last_band.markup import BadLine
from backline.games.last_band.music import read_music, words_of
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songs import Line, Words
from backline.games.last_band.songwriting.editing import SongDraft
from backline.games.last_band.songwriting.refitting import with_music_of, with_music_of_both
from tests.last_band.syllables import syllables

each_song = pytest.mark.parametrize("song", CATALOGUE.songs.values(), ids=lambda song: song.title)
A3, E5 = 57, 76

# Semitones from each note to the next, at the start of the tune.
OPENINGS = {
    "Twinkle Twinkle Little Star": [0, 7, 0, 2, 0, -2, -2, 0, -1, 0, -2, 0, -2],
    "Oh! Susanna": [2, 2, 3, 0, 2, -2, -3, -4, 2, 2, 0, -2, -2, 2],
    "My Bonnie": [9, -2, -2, 2, -2, -3, -2, -3],
    "Clementine": [0, 0, -5, 9, 0, 0, -4, 0, 4, 3, 0, -2, -1, -2],
    "Drunken Sailor": [0, 0, 0, 0, 0, 0, -7, 3, 4, -2],
    "Jingle Bells": [0, 0, 0, 0, 0, 0, 3, -7, 2, 2],
    "Auld Lang Syne": [5, -1, 1, 4, -2, -2, 2, 2, -4, 0, 4, 3, 2],
    "Battle Hymn of the Republic": [0, 0, 0, -2, -1, 3, 5, 2, 2, 0, 0, -2, -2],
}


def line(text, melody="", chords=""):
    return Line((Words(text),), melody=melody, chords=chords)


def test_notes_have_a_pitch_a_length_and_a_word():
    music = read_music(line("A long-er — tune!", "G,/ | C#3/2-z/ Bb2~c4~ | c2 z2 e'"), 4)
    assert [(note.pitch, note.start, note.end, note.word, note.slurred) for note in music.notes] == [
        (55, -0.25, 0, 0, False),
        (61, 0, 0.75, 1, False),
        (70, 1, 2, 1, False),
        (72, 2, 5, 1, True),
        (88, 6, 6.5, 2, False),
    ]
    assert music.bars == 2


def test_chords_share_their_bar_evenly():
    chords = read_music(line("La", chords="| Cb | F#m7 G/B A5 |"), 4).chords
    assert [(chord.tones, chord.bass, chord.start) for chord in chords] == [
        ((11, 3, 6), 11, 0),
        ((6, 9, 1, 4), 6, 4),
        ((7, 11, 2), 11, Fraction(16, 3)),
        ((9, 4), 9, Fraction(20, 3)),
    ]


@pytest.mark.parametrize(
    ("melody", "chords", "complaint"),
    [
        ("C D E", "", "its melody is for 3 words, and its text has 2"),
        ("C H", "", "can't read “H” in its melody"),
        ("C0 D", "", "can't read “C0”"),
        ("C D-", "", "ends on “-”"),
        ("C8 D2", "", "bar 1 of its melody should last 4 beats, not 5"),
        ("C8- | C7- | C D", "", "bar 2 of its melody should last 4 beats, not 3.5"),
        ("C8 | | D", "", "an empty bar in its melody"),
        ("C | D8", "C | G", "its chords fill 2 bars, and its melody 1"),
        ("", "Cmoll", "can't read the chord “Cmoll”"),
        ("", "C " * 9, "at most 8 chords"),
        ("", "C|" * 33, "at most 32 bars"),
    ],
)
def test_a_mistake_is_named_with_its_line(melody, chords, complaint):
    entry = f'{{text = "Two words", melody = "{melody}", chords = "{chords}"}}'
    with pytest.raises(BadContent, match=f"a.toml, line 2 of the song: .*{complaint}"):
        read_song("a.toml", f'title = "A"\ntheme = "safe"\nlines = ["Fine", {entry}]')


@given(st.text("CGbz#,'0238/-~| ", max_size=20), st.text("CG#bm7/| ", max_size=10))
def test_any_notation_is_read_or_refused(melody, chords):
    try:
        music = read_music(line("Two words", melody, chords), 4)
    except BadLine:
        return
    assert all(note.start < note.end <= after.start for note, after in pairwise(music.notes))


def test_an_edited_line_keeps_what_still_fits():
    old = line("Old words", "C D", "C")
    assert with_music_of(line("New words"), old, 4) == line("New words", "C D", "C")
    assert with_music_of(line("Three new words"), old, 4) == line("Three new words", "", "C")


@pytest.mark.parametrize(
    ("first", "second", "melody", "chords"),
    [
        ("C4", "D | E", "C4 z3 D | E", "F | G"),
        ("C8", "D/ | E", "C8 | z15/2 D/ | E", "F | F | G"),
        ("C4", "D E", "C4 z4 | D E", "F | G"),
        ("C4", "", "", "F | G"),
    ],
)
def test_a_couplet_joins_its_tunes_in_time(first, second, melody, chords):
    joined = with_music_of_both(line("A b c"), line("A", first, "F"), line("b c", second, "G"), 4)
    assert (joined.melody, joined.chords) == (melody, chords)


@each_song
def test_a_starter_song_keeps_its_tune_in_couplets(song):
    def pitches(song):
        return [note.pitch for each in song.lines for note in read_music(each, song.beats).notes]

    assert pitches(SongDraft(song).in_couplets().song) == pitches(song)


@each_song
def test_every_word_has_a_note_for_each_syllable_and_every_bar_its_chords(song):
    assert song.tempo
    for each in song.lines:
        music = read_music(each, song.beats)
        for number, word in enumerate(words_of(each.text)):
            notes = [note for note in music.notes if note.word == number and not note.slurred]
            assert len(notes) == syllables(word[0]), f"{word[0]} in {each.text}"
        assert 0 <= music.chords[-1].end - music.notes[-1].end < song.beats


@each_song
def test_a_tune_is_singable_and_each_line_lands_on_its_chord(song):
    lines = [read_music(each, song.beats) for each in song.lines]
    pitches = [note.pitch for music in lines for note in music.notes]
    assert A3 <= min(pitches) < max(pitches) <= min(E5, min(pitches) + 14)
    assert all(music.notes[-1].pitch % 12 in music.chords[-1].tones for music in lines)
    assert lines[-1].notes[-1].pitch % 12 == lines[-1].chords[-1].tones[0]


def test_the_traditional_tunes_open_as_they_should():
    for song in (song for song in CATALOGUE.songs.values() if song.tune):
        steps = [b.pitch - a.pitch for a, b in pairwise(read_music(song.lines[0], song.beats).notes)]
        assert steps[: len(OPENINGS[song.tune])] == OPENINGS[song.tune], song.tune


@each_song
def test_the_music_survives_export(song):
    assert read_song("exported.toml", write_song(song)) == song
