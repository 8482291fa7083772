import pytest

from backline.games.last_band import CATALOGUE, GAME
from backline.games.last_band.meanings import STARTER_EFFECTS
from backline.games.last_band.riders import BIKE_ADJECTIVES, RIDER_ADJECTIVES

SONGS = list(CATALOGUE.songs.values())


def test_the_songs_are_varied_and_half_have_a_tune():
    assert len(SONGS) >= 12
    assert 2 * sum(bool(song.tune) for song in SONGS) >= len(SONGS)
    assert {song.theme for song in SONGS} == set(STARTER_EFFECTS)
    assert {song.assumed for song in SONGS} == {"self", "us", "enemy", "them", None}


@pytest.mark.parametrize("song", SONGS, ids=lambda song: song.title)
def test_a_song_can_be_sung_at_sight(song):
    assert 8 <= len(song.lines) <= 16
    assert song.tune or song.feel
    assert all(line.phrases and not set("{|}") & set(line.text) for line in song.lines)


def test_no_ready_made_band_has_to_repeat_a_song():
    assert all(len(set(band.set_list)) >= 3 for band in CATALOGUE.bands.values())


def test_the_rulebook_explains_every_adjective():
    assert {each.lower() for each in RIDER_ADJECTIVES + BIKE_ADJECTIVES} <= GAME.rulebook.rules.keys()
