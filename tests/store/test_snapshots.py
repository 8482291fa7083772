"""A snapshot makes opening quick, and never changes what is opened."""

import os
import pickle
import zlib

import pytest
from msgspec.structs import replace

from backline.engine.asks import HOST, Command
from backline.engine.packed_log import PackedLog
from backline.engine.past import Undone
from backline.engine.story import Story
from backline.games import find_game, slugs
from backline.store.faults import StoreError
from backline.store.snapshots import freeze, thaw
from tests.games.random_play import random_play
from tests.store.helpers import DICE, assert_same, played, serving, sql


def snapshot_of(game, log):
    packed = PackedLog(game.codec)
    for entry in log:
        packed.append(entry)
    return freeze(Story(game, packed).bookmark(), len(packed), packed.checksum)


@pytest.mark.parametrize("slug", slugs())
def test_a_table_opens_the_same_from_a_snapshot_even_just_before_an_undo(store, slug):
    *_, (table, _) = random_play(find_game(slug), 1, 400)
    undos = [entry.seq for entry in table.log if entry.events and isinstance(entry.events[0], Undone)]
    code = store.create(table.log, table.position)
    for seq in (undos[-1] - 1, len(table.log)):
        store.keep(code, snapshot_of(table.game, table.log[:seq]))
        opened = store.load(code, DICE)
        assert opened.snapshot_at == seq
        assert_same(opened.table, opened.story, table.log)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda it: replace(it, fingerprint="other code"),
        lambda it: replace(it, body=it.body[:-50]),
        lambda it: replace(it, body=it.body.replace(b"Round", b"Hound")),
        lambda it: replace(it, body=b""),
        lambda it: replace(it, checksum=1),
        lambda it: replace(it, seq=it.seq - 1),
        lambda it: replace(it, seq=10**6),
    ],
)
def test_a_stale_or_damaged_snapshot_is_ignored(store, spoil):
    table = played()
    code = store.create(table.log, table.position)
    store.keep(code, spoil(snapshot_of(table.game, table.log[:50])))
    opened = store.load(code, DICE)
    assert (opened.snapshot_at, opened.table.position.state) == (0, table.position.state)


def test_a_snapshot_hides_no_damage_behind_it(store, place):
    table = played()
    code = store.create(table.log, table.position)
    store.keep(code, snapshot_of(table.game, table.log))
    sql(place, "UPDATE entries SET body = '{' WHERE seq = 5")
    with pytest.raises(StoreError, match="entry 5 is damaged"):
        store.load(code, DICE)


def test_a_snapshot_can_call_nothing(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    game, body = played().game, pickle.dumps(MakesAFolder())
    assert thaw(replace(snapshot_of(game, []), body=zlib.crc32(body).to_bytes(4) + body), game) is None
    assert not (tmp_path / "made").exists()


@pytest.mark.anyio
async def test_play_leaves_snapshots_and_undo_reaches_behind_them(place, monkeypatch):
    monkeypatch.setattr("backline.store.keeper.ENTRIES_A_SNAPSHOT", 4)
    async with serving(place) as venue:
        room = await venue.new_room(find_game("last-band"), "host")
        for rounds in (1, 2, 3):
            await room.submit(Command(HOST, "settings", {"rounds": rounds}, id=f"tap {rounds}"))
    assert sql(place, "SELECT seq FROM snapshots") == [(4,)]
    async with serving(place) as venue:
        room = await venue.room(room.code)
        for rounds in (2, 1):
            undo = next(offer for offer in room.table.position.offers(HOST) if offer.kind == "undo")
            await room.submit(undo.answer())
            assert room.table.position.state.settings.rounds == rounds
        await room.submit(Command(HOST, "settings", {"rounds": 3}, id="tap 3"))
        assert (len(room.table.log), room.table.position.state.settings.rounds) == (6, 1)
