"""Exporting, importing and deleting a table in the browser."""

import pytest

from backline.web.devices import COOKIE
from backline.web.room import Viewer
from tests.store.helpers import sql

pytestmark = pytest.mark.anyio
NOTICE = "exports this game"


async def post(device, what):
    return await device.post(f"/t/{device.code}/{what}")


async def new_table(party, device, game):
    made = await device.post(f"/games/{game}/tables", data={"way": "stage"})
    party.code = device.code = made.headers["location"].split("/")[2]


async def test_a_host_exports_with_a_notice_and_players_not_at_all(party):
    for device in (party.ada, party.device()):
        assert (await post(device, "export")).status_code == 403
    assert NOTICE not in await party.ben.sees("/story")
    reply = await post(party.host, "export")
    assert reply.headers["content-disposition"] == f'attachment; filename="last-band-{party.code}.json"'
    assert reply.json()["entries"][-1]["events"] == [{"type": "table.Exported", "by": "The host"}]
    await party.host.do("host", "share-hosting:A")
    (await post(party.ada, "export")).raise_for_status()
    assert f"Ada {NOTICE}" in await party.ben.sees("/story")
    roster = (await party.room()).table.position.roster
    tokens = [device.cookies[COOKIE] for device in (party.host, party.ada, party.ben)]
    assert not [each for each in (*tokens, *roster.hosts, roster.holders["B"].device) if each in reply.text]


async def test_the_referee_exports_its_own_secrets_quietly(party):
    await new_table(party, party.host, "skablin")
    referee, player = party.device(), party.device()
    await referee.do("crowd", "join", name="Ada", role="smm")
    await player.do("crowd", "join", name="Ben", role="player")
    (await referee.do("smm-1", "notes", notes="The goose did it")).raise_for_status()
    assert "The goose did it" in (await post(referee, "export")).text
    assert (await post(player, "export")).status_code == 403
    assert NOTICE not in await player.sees("/story")


async def test_an_import_is_hosted_by_its_importer_and_players_claim_their_seats(party):
    await party.play_until(lambda at: at.state.round == 2)
    old, file = await party.room(), (await post(party.host, "export")).content
    assert (await party.ada.post("/import", content=file)).status_code == 403
    party.venue.is_open = True
    party.code = party.ben.code = party.ada.code = (await party.ben.post("/import", content=file)).json()[
        "code"
    ]
    await party.restart()
    room = await party.room()
    assert (room.code != old.code, room.table.position.state) == (True, old.table.position.state)
    assert (await party.ada.do("A", "leave")).status_code == 403
    (await party.ben.do("crowd", "reclaim", seat="B")).raise_for_status()
    (await party.ada.do("crowd", "reclaim", seat="A")).raise_for_status()
    (await party.ben.do("host", "approve:1")).raise_for_status()
    await party.play_until(lambda at: at.state.round == 3)


async def test_a_bad_import_says_why_and_adds_nothing(party, monkeypatch):
    reply = await party.host.post("/import", content=b"{}")
    assert (reply.status_code, "not a Backline export" in reply.json()["error"]) == (422, True)
    monkeypatch.setattr("backline.store.exports.LARGEST", 2**20)
    assert (await party.host.post("/import", content=bytes(2**21))).status_code == 413
    assert len(party.store.saved_tables()) == 1


@pytest.mark.parametrize("is_open", [False, True])
async def test_who_may_delete(party, is_open):
    party.venue.is_open = is_open
    await party.host.do("host", "share-hosting:A")
    stranger = party.device()
    for device in (party.ben, stranger):
        assert (await post(device, "delete")).status_code == 403
    assert "/delete" not in await party.ben.sees("/save")
    real, unreal = [await stranger.get(f"/t/{code}/save") for code in (party.code, "AAAA")]
    assert (real.status_code, real.text) == (unreal.status_code, unreal.text)
    assert ("/delete" in await party.ada.sees("/save")) == is_open
    assert (await post(party.ada, "delete")).status_code == (303 if is_open else 403)
    assert (await post(party.host, "delete")).status_code == (404 if is_open else 303)
    assert (await party.ben.do("B", "leave")).status_code == 404
    assert party.code not in (await party.host.get("/")).text


async def test_a_damaged_table_is_named_and_can_be_deleted(party):
    damaged = party.code
    await new_table(party, party.host, "last-band")
    sql(party.folder, "UPDATE entries SET body = '{' WHERE code = ? AND seq = 2", damaged)
    await party.restart()
    reply = await party.ada.get(f"/t/{damaged}")
    assert f"Table {damaged} can't be opened: entry 2 is damaged" in reply.json()["error"]
    assert await party.host.sees()
    assert "entry 2 is damaged" in (await party.host.get(f"/t/{damaged}/save")).text
    await party.host.post(f"/t/{damaged}/delete")
    assert [each.code for each in party.store.saved_tables()] == [party.code]


async def test_an_open_page_is_told_that_its_table_is_gone(party):
    room = await party.room()
    closed_when_woken = []
    room.enter(Viewer("tv", wake=lambda: closed_when_woken.append(room.closed)))
    await post(party.host, "delete")
    assert (closed_when_woken, party.venue.rooms.open) == ([False, True], {})
