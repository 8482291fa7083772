import pytest

from backline.store.songbook import SHARES, Share, ShareUsed

HALF = 600_000


def test_a_device_is_held_to_its_share_of_text_even_by_rewriting(store, monkeypatch):
    monkeypatch.setitem(SHARES, "song", Share(9, 1))
    book = store.songbook
    book.add("song", "Long", "a" * HALF, "ada")
    short = book.page("song", book.add("song", "Short", "b", "ada"))
    with pytest.raises(ShareUsed, match="1 MB of songs"):
        book.rewrite(short, "Short", "b" * HALF)
    assert book.page("song", short.id) == short
    book.add("style", "Styles are counted apart", "c" * HALF, "ada")


def test_a_recording_counts_once_against_whoever_added_it_first(store, monkeypatch):
    monkeypatch.setitem(SHARES, "recording", Share(1, 1))
    book = store.songbook
    for audio, device in ((b"one", "ada"), (b"one", "ben"), (b"two", "ben")):
        book.add_recording(audio, "audio/wav", device)
    with pytest.raises(ShareUsed, match="keep 1 recording here"):
        book.add_recording(b"three", "audio/wav", "ada")


@pytest.mark.parametrize("kind", ["song", "recording"])
def test_new_cookies_cannot_fill_the_disk(store, monkeypatch, kind):
    monkeypatch.setitem(SHARES, kind, Share(1, 1))
    book = store.songbook

    def add(device):
        if kind == "song":
            return book.add("song", "Mine", f"by {device}", device)
        return book.add_recording(f"by {device}".encode(), "audio/wav", device)

    for device in ("", *"abcde"):
        add(device)
    with pytest.raises(ShareUsed, match=f"keeps 5 {kind}s in all"):
        add("f")


def test_the_command_line_has_no_share(store, monkeypatch):
    for kind in ("song", "recording"):
        monkeypatch.setitem(SHARES, kind, Share(0, 0))
    book = store.songbook
    assert book.page("song", book.add("song", "X", "x"))
    assert book.recording(book.add_recording(b"one", "audio/wav")) == ("audio/wav", 3)
