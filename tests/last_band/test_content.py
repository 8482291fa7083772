import pytest

from backline.engine.content import BadContent
from backline.games.last_band import CATALOGUE, GAME
from backline.games.last_band.catalogue import load_song
from backline.games.last_band.meanings import EFFECTS
from backline.games.last_band.riders import BIKE_ADJECTIVES, RIDER_ADJECTIVES
from backline.games.last_band.songs import parse_line

SONGS = list(CATALOGUE.songs.values())


def test_the_songs_are_varied_and_half_have_a_tune():
    assert len(SONGS) >= 12
    assert 2 * sum(bool(song.tune) for song in SONGS) >= len(SONGS)
    assert {song.theme for song in SONGS} == set(EFFECTS)
    assert {song.assumed for song in SONGS} == {"self", "us", "enemy", "them", None}


@pytest.mark.parametrize("song", SONGS, ids=lambda song: song.title)
def test_a_song_can_be_sung_at_sight(song):
    assert 8 <= len(song.lines) <= 16
    assert song.tune or song.style
    assert all(line.phrases and not set("{|}") & set(line.text) for line in song.lines)


def test_no_ready_made_band_has_to_repeat_a_song():
    assert all(len(set(band.set_list)) >= 3 for band in CATALOGUE.bands.values())


def test_the_rulebook_explains_every_adjective():
    assert {each.lower() for each in RIDER_ADJECTIVES + BIKE_ADJECTIVES} <= GAME.rulebook.rules.keys()


def test_phrases_take_the_free_faces_in_order():
    line = parse_line("{Leave me|hostile}! {I'm|self} {not your friend|hostile}!", theme_face=2)
    assert line.text == "Leave me! I'm not your friend!"
    assert [(each.face, each.meaning) for each in line.phrases] == [
        (1, "hostile"),
        (3, "self"),
        (4, "hostile"),
    ]


@pytest.mark.parametrize(
    ("toml", "says"),
    [
        ('title = "X"\ntheme = "sad"\nlines = ["a"]', r"song.toml: .*'sad'.*\$.theme"),
        (
            'title = "X"\ntheme = "safe"\nlines = ["a", "{b|sad}"]',
            "song.toml, line 2 of the song.*choose Hostile",
        ),
        ("title = ", "song.toml: Invalid value"),
    ],
)
def test_a_bad_song_names_the_file_and_the_cause(tmp_path, toml, says):
    (tmp_path / "song.toml").write_text(toml)
    with pytest.raises(BadContent, match=says):
        load_song(tmp_path / "song.toml")
