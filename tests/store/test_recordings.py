import hashlib
from random import Random

import pytest

from backline.store.faults import StoreError
from backline.store.songbook import SHARES, Share, ShareUsed
from backline.store.store import Write
from tests.store.helpers import played, sql

AUDIO = Random(0).randbytes(1000)
DIGEST = hashlib.sha256(AUDIO).hexdigest()


@pytest.fixture(autouse=True)
def _small_parts(monkeypatch):
    monkeypatch.setattr("backline.store.audio._PART", 300)


def between_parts(monkeypatch, do):
    monkeypatch.setattr("backline.store.audio.sleep", lambda _seconds: do())


def test_any_stretch_of_a_recording_reads_back(store):
    book = store.songbook
    assert [book.add_recording(AUDIO, "audio/ogg") for _ in range(2)] == [DIGEST] * 2
    assert book.recording(DIGEST) == ("audio/ogg", 1000)
    for start, length in [(0, 1000), (0, 1), (299, 2), (300, 300), (450, 500), (999, 50), (2000, 5)]:
        assert book.audio(DIGEST, start, length) == AUDIO[start : start + length]
    assert (book.recording("\0"), book.page("song", "\0")) == (None, None)


def test_moves_are_saved_while_a_recording_is(store, monkeypatch):
    table = played()
    code, rest, seen = store.create(table.log[:1], table.position), iter(table.log[1:]), []

    def move():
        store.append([Write.of(code, next(rest), table.game)])
        seen.append(store.songbook.recording(DIGEST))

    between_parts(monkeypatch, move)
    store.songbook.add_recording(AUDIO, "audio/ogg")
    assert seen == [None] * 4


def test_an_upload_that_fails_gives_its_space_back(store, place, monkeypatch):
    faults = [None, StoreError("The disk is full.")]

    def fail_once():
        if faults and (fault := faults.pop(0)):
            raise fault

    between_parts(monkeypatch, fail_once)
    with pytest.raises(StoreError, match="full"):
        store.songbook.add_recording(AUDIO, "audio/ogg")
    assert sql(place, "SELECT sha256 FROM recordings UNION SELECT sha256 FROM recording_parts") == []


def test_an_upload_that_a_crash_cut_short_can_be_made_again(store, place):
    store.songbook.add_recording(AUDIO, "audio/ogg")
    sql(place, "DELETE FROM recording_parts WHERE number > 1")
    sql(place, "UPDATE recordings SET whole = false")
    assert store.songbook.recording(DIGEST) is None
    store.songbook.add_recording(AUDIO, "audio/ogg")
    assert (store.songbook.recording(DIGEST), store.songbook.audio(DIGEST, 0, 1000)) == (
        ("audio/ogg", 1000),
        AUDIO,
    )


def test_an_old_recording_goes_with_its_last_song(store, place):
    book = store.songbook
    songs = [
        book.add("song", title, f"recording = '{book.add_recording(AUDIO, 'audio/ogg')}'") for title in "AB"
    ]
    sql(place, "UPDATE recordings SET saved_at = 0")
    left = []
    for song in songs:
        book.remove(song)
        left += sql(place, "SELECT count(*) FROM recording_parts")
    assert (left, book.recording(DIGEST)) == ([(4,), (0,)], None)


def test_a_devices_share_counts_whole_recordings(store, monkeypatch):
    monkeypatch.setitem(SHARES, "recording", Share(5, 1500 / 2**20))
    store.songbook.add_recording(AUDIO, "audio/ogg", "ada")
    with pytest.raises(ShareUsed):
        store.songbook.add_recording(AUDIO[::-1], "audio/ogg", "ada")
