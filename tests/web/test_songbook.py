import html
import io
import re
import wave

import pytest

from backline.games.last_band.song_file import read_song
from backline.store.songbook import SHARES, Share

pytestmark = pytest.mark.anyio
LYRIC = "[ti:<i>Mine]\n[00:01.00]I hate you\n[00:03.00]We run home\n"


def hidden(page):
    """The draft that the editor's page carries."""
    found = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.raise_for_status().text)
    return {name: html.unescape(value) for name, value in found}


async def saved_by(device, lyric=LYRIC):
    draft = hidden(await device.post("/songbook/read?name=mine.lrc", content=lyric))
    return (await device.post("/songbook/songs", data=draft)).json()["id"]


def wav():
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(range(256)) * 8)
    return file.getvalue()


async def test_a_song_outlives_the_server_and_a_game_keeps_its_own_copy(party):
    song_id = await saved_by(party.ada)
    await party.restart()
    assert "&lt;i&gt;Mine" in (await party.ben.get("/songbook")).text
    exported = await party.ben.get(f"/songbook/songs/{song_id}/export")
    assert exported.headers["content-disposition"].endswith("''i-mine.toml")
    (await party.ben.post(f"/songbook/songs/{song_id}/sing?table={party.code}&seat=B")).raise_for_status()
    (await party.ada.post(f"/songbook/songs/{song_id}/remove")).raise_for_status()
    await party.restart()
    await party.play_until(lambda at: at.state.bands["B"].performance)
    assert (await party.room()).table.position.state.bands["B"].performance.song == read_song(
        "x", exported.text
    )


async def test_only_its_owner_changes_a_song_and_only_a_seats_holder_brings_one(party):
    song_id = await saved_by(party.ada)
    draft = hidden(await party.ben.get(f"/songbook/songs/{song_id}"))
    ids = [(await each.post("/songbook/songs", data=draft)).json()["id"] for each in (party.ada, party.ben)]
    assert ids[0] == song_id != ids[1]
    assert (await party.ben.post(f"/songbook/songs/{song_id}/remove")).status_code == 403
    assert (
        await party.ben.post(f"/songbook/songs/{song_id}/sing?table={party.code}&seat=A")
    ).status_code == 403


@pytest.mark.parametrize("as_owner", [True, False], ids=["its owner", "anyone, if it is open"])
async def test_whoever_manages_the_server_changes_and_removes_any_song(party, as_owner):
    song_id = await saved_by(party.ada)
    assert "you will save a copy" in (await party.ben.get(f"/songbook/songs/{song_id}")).text
    assert "Sing it now" not in (await party.ben.get("/songbook")).text
    if as_owner:
        await party.ben.get("/host", params={"key": party.venue.owner_key})
    party.venue.is_open = not as_owner
    draft = hidden(await party.ben.get(f"/songbook/songs/{song_id}"))
    await party.ben.post("/songbook/songs", data=draft | {"title": "Ours", "theme": "safe"})
    assert [(page.id, page.title) for page in party.store.songbook.pages("song")] == [(song_id, "Ours")]
    assert (await party.ben.post("/songbook/songs/please-hold/remove")).status_code == 403
    (await party.ben.post(f"/songbook/songs/{song_id}/remove")).raise_for_status()
    assert not party.store.songbook.pages("song")


async def test_a_copy_is_numbered_and_saving_twice_adds_nothing(party):
    for device in (party.ada, party.ada, party.ben, party.ben):
        await saved_by(device)
    assert [page.title for page in party.store.songbook.pages("song")] == ["<i>Mine (2)", "<i>Mine"]


async def test_a_device_keeps_only_its_share_of_songs(party, monkeypatch):
    monkeypatch.setitem(SHARES, "song", Share(1, 1))
    song_id = await saved_by(party.ada)
    another = hidden(await party.ada.post("/songbook/read", content="Run away"))
    refused = await party.ada.post("/songbook/songs", data=another)
    assert (refused.status_code, refused.json()["error"][:26]) == (409, "One device can keep 1 song")
    (await party.ben.post("/songbook/songs", data=another)).raise_for_status()
    (await party.ada.post("/songbook/songs", data=another | {"id": song_id})).raise_for_status()
    (await party.ada.post(f"/songbook/songs/{song_id}/remove")).raise_for_status()
    assert await saved_by(party.ada)


@pytest.mark.parametrize(
    ("share", "says"), [(Share(1, 9), "keep 1 recording"), (Share(9, 1), "1 MB of recordings")]
)
async def test_a_device_keeps_only_its_share_of_recordings(party, monkeypatch, share, says):
    monkeypatch.setitem(SHARES, "recording", share)
    first, second = (wav() + tail * 600_000 for tail in (b"1", b"2"))
    for _ in range(2):
        (await party.ada.post("/songbook/recordings", content=first)).raise_for_status()
    assert says in (await party.ada.post("/songbook/recordings", content=second)).json()["error"]
    (await party.ben.post("/songbook/recordings", content=second)).raise_for_status()


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"open": "2", "do": "start_at"}, "Dropped lines 1 to 2. The song now has 2 lines."),
        ({"open": "2", "do": "end_at"}, "Dropped line 4. The song now has 3 lines."),
        ({"do": "couplets"}, "in pairs. A couplet holds five different phrases, so 1 became plain words."),
        ({"title": "X", "theme": "safe", "assumed": "enemy"}, "The assumed target is now “Us”"),
        ({"open": "0", "start": "2", "end": "1"}, '"Line 1: it ends before it starts."'),
    ],
)
async def test_the_editor_says_what_a_change_did(party, change, says):
    song = 'title = "X"\ntheme = "hostile"\nassumed = "enemy"\nlines = ["{a|safe}", "{a|safe}", "c", "d"]'
    assert says in (await party.ada.post("/songbook/edit", data={"song": song} | change)).text


async def test_a_song_is_still_taken_after_the_start_until_its_band_has_begun(party):
    song_id = await saved_by(party.ada)
    await party.host.do("host", "start")
    path = f"/songbook/songs/{song_id}/sing?table={party.code}&seat=A"
    (await party.ada.post(path)).raise_for_status()
    assert (await party.prompt("A")).field("song").default == "<i>Mine"
    await party.play_until(lambda at: at.state.bands["A"].performance)
    assert "The song is in the songbook" in (await party.ada.post(path)).json()["error"]


async def test_a_file_with_no_lyrics_is_named(party):
    reply = await party.ada.post("/songbook/read?name=empty.txt", content=b"\n\n")
    assert reply.json()["error"].startswith("empty.txt: ")


@pytest.mark.parametrize(
    "mangled",
    [
        {"song": ""},
        {"guesses": "[1]"},
        {"open": "99"},
        {"do": "open:x"},
        {"do": "drop"},
        {"do": "theme:9"},
        {"do": "mean:0:1:sad"},
        {"do": "mean:0:6:safe"},
        {"do": "times:1 nan"},
        {"do": "times:-1"},
        {"do": "style:gone"},
        {"do": "recording:../x"},
        {"open": "0", "do": "face:1:6"},
        {"open": "0", "start": "soon"},
        {"open": "0", "start": "nan"},
        {"open": "0", "start": "1", "line": "{"},
        {"title": "", "theme": "safe"},
        {"title": "X", "theme": "safe", "assumed": "all"},
    ],
    ids=str,
)
async def test_a_mangled_edit_is_refused_with_a_reason(party, mangled):
    draft = hidden(await party.ada.post("/songbook/read", content=LYRIC))
    for path in ("/songbook/edit", "/songbook/songs"):
        reply = await party.ada.post(path, data=draft | mangled)
        assert reply.status_code in (409, 422)
        assert reply.json()["error"]
    assert not party.store.songbook.pages("song")


@pytest.mark.parametrize(
    ("asked", "status", "part"),
    [
        ("", 200, slice(None)),
        ("bytes=0-", 206, slice(None)),
        ("bytes=100-199", 206, slice(100, 200)),
        ("bytes=-10", 206, slice(-10, None)),
        ("bytes=9999-", 416, slice(0)),
    ],
)
async def test_a_recording_is_served_whole_or_in_part(party, asked, status, part):
    digest = (await party.ada.post("/songbook/recordings", content=wav())).json()["recording"]
    reply = await party.host.get(f"/songbook/recordings/{digest}", headers={"range": asked})
    assert (reply.status_code, reply.content) == (status, wav()[part])


async def test_only_audio_is_taken_as_a_recording(party):
    assert (await party.ada.post("/songbook/recordings", content=b"<script>")).status_code == 422


async def test_an_old_recording_is_kept_only_while_a_song_uses_it(party, monkeypatch):
    book = party.store.songbook
    used, unused = (book.add_recording(wav() + tail, "audio/wav") for tail in (b"", b"\0"))
    book.add("song", "X", f'recording = "{used}"')
    book.remove("nothing")
    assert book.recording(unused)
    monkeypatch.setattr("time.time", lambda: 2**33)
    book.remove("nothing")
    assert (book.recording(used), book.recording(unused)) == (("audio/wav", len(wav())), None)
