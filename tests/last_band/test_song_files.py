"""Songs and styles as TOML."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backline.engine.content import BadContent
from backline.games.last_band import CATALOGUE
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songs import Line, Song, Words
from backline.games.last_band.styles import read_style
from backline.songs.lyrics import Syllable

HEAD = 'title = "X"\ntheme = "safe"\n'
STYLE = 'name = "Polka"\n[[effect]]\nname = "Free Beer"\nfuel = 4\ndoses = 1\ncues = ["beer"]\n'


def faces(song):
    return [(each.text, each.meaning, each.face) for each in song.lines[0].phrases]


def test_phrases_take_the_free_faces_in_order():
    song = read_song(
        "x", HEAD + 'theme_face = 2\nlines = ["{Leave me|hostile}! {I am|Self|1} {off|movement}"]'
    )
    assert song.lines[0].text == "Leave me! I am off"
    assert faces(song) == [("Leave me", "hostile", 3), ("I am", "self", 1), ("off", "movement", 4)]


@pytest.mark.parametrize("song", CATALOGUE.songs.values(), ids=lambda song: song.title)
def test_a_starter_song_survives_export(song):
    assert read_song("x", write_song(song)) == song


awkward = st.text("ab{}|\\\"'#=[]é🎤", min_size=1, max_size=6)


@settings(derandomize=True, database=None, deadline=None)
@given(awkward, awkward, awkward, st.integers(1, 5))
def test_any_words_survive_export_with_their_timing_and_style(before, phrase, title, face):
    words = (Words(before), Words(phrase, "free-beer", face))
    line = Line(words, 1.25, 3.0, (Syllable(before, 1.25), Syllable(phrase, 2.5)))
    song = Song(title, (line, Line((Words(before),))), "free-beer", "us", style=read_style("x", STYLE))
    assert read_song("x", write_song(song)) == song


@pytest.mark.parametrize(
    "mangle", [lambda x: "\ufeff" + x, lambda x: x.replace("\n", "\r\n"), lambda x: x.replace("\n", "\r")]
)
def test_a_file_saved_on_another_system_reads_the_same(mangle):
    assert read_style("x", mangle(STYLE)) == read_style("x", STYLE)


def test_a_meaning_is_the_same_in_any_case_and_however_its_accents_are_stored():
    toml = 'title = "X"\ntheme = "BIÈRE"\nlines = ["{a|bière}"]\n[[effect]]\nname = "Bie\u0300re"\nfuel = 1'
    song = read_song("x", toml)
    assert (song.theme, faces(song)) == ("bière", [("a", "bière", 1)])


@pytest.mark.parametrize(
    ("toml", "says"),
    [
        ("title = ", "Invalid value"),
        ('title = " "\ntheme = "safe"\nlines = ["a"]', "needs a title"),
        (
            'title = "X"\ntheme = "sad"\nlines = ["a"]',
            "the theme “sad” is unknown. Use hostile, inspiring, movement or safe",
        ),
        (HEAD + 'lines = ["a"]\ncolour = 1', "unknown field “colour”"),
        (HEAD + "lines = []", "lines: expected a list of length >= 1"),
        (HEAD + 'lines = ["a", "{b|sad}"]', "line 2 of the song: the meaning “sad” is unknown. Use hostile"),
        (HEAD + 'lines = ["a", ""]', "line 2 of the song: this can't be left empty"),
        (HEAD + 'lines = ["{b|safe"]', "can't read “{b|safe”"),
        (HEAD + 'lines = ["{b|safe|7}"]', "a face is a number from 1 to 6"),
        (HEAD + 'lines = ["{b|safe|6}"]', "the theme is on 6"),
        (HEAD + 'lines = [{text = "ab", syllables = "a|c", times = "1 2"}]', "no longer spell its text"),
        (
            HEAD + 'lines = [{text = "ab", syllables = "a|b", times = "1 nan"}]',
            "one number of seconds for each",
        ),
        (HEAD + 'lines = [{text = "ab", start = 2, end = 1}]', "ends before it starts"),
        (HEAD + "lines = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_song_names_the_file_and_the_cause(toml, says):
    with pytest.raises(BadContent, match=f"^song.toml.*({says})"):
        read_song("song.toml", toml)


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ('name = "Safe"\nfuel = 1', "already means something"),
        ('name = "Them"\nfuel = 1', "already means something"),
        ('name = "a|b"\nfuel = 1', "letters, digits and spaces"),
        ('name = "Idle"', "does nothing"),
        ('name = "Huge"\nfuel = 41', "effect 1, fuel"),
        ('name = "Typo"\nfule = 1', "unknown field “fule”"),
    ],
)
def test_a_bad_style_names_the_file_and_the_cause(effect, says):
    with pytest.raises(BadContent, match=f"^style.toml.*{says}"):
        read_style("style.toml", f'name = "S"\n[[effect]]\n{effect}')


@pytest.mark.parametrize(("typed", "meant"), [("hostle", "hostile"), ("Me", "self"), ("anyone", "other")])
def test_a_mistyped_meaning_gets_a_suggestion(typed, meant):
    with pytest.raises(BadContent, match=f"Did you mean {meant}[?]"):
        read_song("x", f'title = "X"\ntheme = "safe"\nlines = ["{{a|{typed}}}"]')
