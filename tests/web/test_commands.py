"""A command is checked, saved, and only then shown."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from backline.store.database import FILE_NAME, StoreError
from backline.web.devices import COOKIE

pytestmark = pytest.mark.anyio


def saved_entries(party):
    with closing(sqlite3.connect(party.folder / FILE_NAME)) as database:
        return database.execute("SELECT count(*) FROM entries").fetchone()[0]


async def test_a_command_is_on_disk_before_anyone_sees_it(party, monkeypatch):
    room, append, seen = await party.room(), party.store.append, []

    def watched(*args):
        append(*args)
        seen.append((saved_entries(party), len(room.table.log), room.table.position.progress.phase))

    monkeypatch.setattr(party.store, "append", watched)
    await party.host.do("host", "start")
    assert seen == [(4, 3, "lobby")]
    assert room.table.position.progress.phase == "playing"


async def test_a_failed_save_changes_nothing_and_says_why(party, monkeypatch):
    def full(*_args):
        raise StoreError("The database failed: database or disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(party.store, "append", full)
        reply = await party.host.do("host", "start", _id="once")
    assert (reply.status_code, "disk is full" in reply.json()["error"]) == (503, True)
    assert (await party.room()).table.position.progress.phase == "lobby"
    assert (await party.host.do("host", "start", _id="once")).status_code == 204


async def test_a_tap_counts_once_though_repeated_across_a_restart(party):
    replies = await asyncio.gather(*(party.host.do("host", "add-bot", _id="same") for _ in range(3)))
    await party.restart()
    replies.append(await party.host.do("host", "add-bot", _id="same"))
    assert [reply.status_code for reply in replies] == [204] * 4
    assert len((await party.room()).table.position.roster.holders) == 3


async def test_a_restart_returns_each_player_to_their_seat_mid_round(party):
    await party.play_until(lambda at: at.state.round == 3 and at.state.bands["A"].turn.faces)
    before = [await device.sees() for device in (party.ada, party.ben, party.host)]
    await party.restart()
    assert [await device.sees() for device in (party.ada, party.ben, party.host)] == before
    await party.play_until(lambda at: at.progress.phase == "over")


async def test_nobody_can_act_for_another(party):
    await party.host.do("host", "start")
    prompt, entries = await party.prompt("A"), saved_entries(party)
    for device in (party.ben, party.host, party.device()):
        assert (await device.do("A", prompt.id)).status_code == 403
        assert (await device.do("A", "leave")).status_code == 403
    assert (await party.ben.do("B", prompt.id)).status_code == 409
    assert (await party.ben.do("host", "last-round")).status_code == 403
    assert saved_entries(party) == entries


async def test_the_database_holds_no_token_and_its_hashes_open_no_seat(party):
    token = party.ada.cookies[COOKIE]
    assert all(token.encode() not in file.read_bytes() for file in party.folder.iterdir())
    thief = party.device()
    thief.cookies[COOKIE] = (await party.room()).table.position.roster.holders["A"].device
    assert (await thief.do("A", "leave")).status_code == 403


async def test_an_aim_is_in_nobody_elses_pages(party):
    await party.ada.do("A", (await party.prompt("A")).id, band="The Bedtime Bandits")
    await party.play_until(
        lambda at: (
            [prompt.kind for prompt in at.prompts("A")] == ["aim"] and not at.state.bands["B"].turn.aimed
        )
    )
    sights = []
    for option in (await party.prompt("A")).fields[0].options[:2]:
        (await party.ada.do("A", (await party.prompt("A")).id, aim=option.value)).raise_for_status()
        while prompt := await party.prompt("A"):
            await party.ada.do("A", prompt.id)
        paths = ("?seat=A", "/stage", "/story?seat=A", "/pages/band?about=A&seat=A", "/pages/sheet?about=A")
        others = [await device.sees(path) for device in (party.ben, party.host) for path in paths]
        sights.append((await party.ada.sees(), others))
        offers = (await party.room()).table.position.offers("A")
        await party.ada.do("A", next(offer.id for offer in offers if offer.kind == "re-aim"))
    assert sights[0][0] != sights[1][0]
    assert sights[0][1] == sights[1][1]


async def test_another_site_cannot_use_a_players_cookie(party):
    party.ada.headers["origin"] = "http://elsewhere.test"
    assert (await party.ada.do("A", "leave")).status_code == 403
    party.ada.headers["origin"] = "http://table.test"
    assert (await party.ada.do("A", "leave")).status_code == 204


@pytest.mark.parametrize(
    ("seat", "action", "fields", "status", "says"),
    [
        ("crowd", "join", {"name": " \t"}, 422, "Your name: this can't be left empty."),
        ("crowd", "join", {"name": "x" * 25}, 422, "keep it to 24 characters, not 25"),
        ("host", "settings", {"rounds": "twelve"}, 422, "a whole number from 0 to 500"),
        ("host", "settings", {"rounds": "9" * 5000}, 422, "a whole number from 0 to 500"),
        ("host", "rematch", {}, 409, "can't be done now"),
        ("host", "start", {"_id": "x" * 65}, 400, "needs an _id"),
        ("host", "start", {"padding": "x" * 2_000_000}, 413, "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_command_is_told_why(party, seat, action, fields, status, says):
    reply = await party.host.do(seat, action, **fields)
    assert (reply.status_code, says in reply.json()["error"]) == (status, True)


async def test_a_mangled_improvisation_is_refused(party):
    await party.play_until(lambda at: at.state.bands["A"].performance)
    offer = next(each for each in (await party.room()).table.position.offers("A") if each.kind == "improvise")
    for line in ("", "{", "[" * 100_000, '[{"text": "\\ud800"}]', '[{"text": 1}]', "null"):
        assert (await party.ada.do("A", offer.id, line=line)).status_code == 422
