"""Many tables share one disk and one memory."""

import asyncio
import gc
import threading
import weakref

import pytest

from backline.engine.asks import HOST, Command
from backline.engine.refusals import NotOffered
from backline.games import find_game
from backline.store.faults import StoreError
from backline.store.store import Store
from backline.web.room import Viewer
from tests.store.helpers import serving, sql
from tests.web.conftest import eventually

pytestmark = pytest.mark.anyio
GAME = find_game("last-band")


def rounds(number):
    return Command(HOST, "settings", {"rounds": number}, id=f"tap {number}")


def spy_on(monkeypatch, method):
    calls, real = [], getattr(Store, method)
    monkeypatch.setattr(Store, method, lambda store, *args: calls.append(args) or real(store, *args))
    return calls


async def test_commands_at_many_tables_share_one_commit(place, monkeypatch):
    async with serving(place) as venue:
        rooms = [await venue.new_room(GAME, "host") for _ in range(12)]
        commits = spy_on(monkeypatch, "append")
        await asyncio.gather(*(room.submit(rounds(number)) for room in rooms for number in (1, 2)))
        assert [len(writes) for (writes,) in commits] == [12, 12]
        assert sql(place, "SELECT count(*), max(seq) FROM entries") == [(36, 3)]


async def test_a_table_deleted_by_the_command_line_fails_alone(place, store):
    async with serving(place) as venue:
        gone, kept = [await venue.new_room(GAME, "host") for _ in range(2)]
        store.delete(gone.code)
        fates = await asyncio.gather(gone.submit(rounds(1)), kept.submit(rounds(1)), return_exceptions=True)
        assert (type(fates[0]), "deleted" in str(fates[0]), fates[1]) == (NotOffered, True, None)
        assert await venue.rooms.find(gone.code) is None
        assert sql(place, "SELECT DISTINCT code FROM entries") == [(kept.code,)]


async def test_a_commit_whose_reply_was_lost_counts_once(place, monkeypatch):
    real = Store.append

    def cut_off(store, writes):
        real(store, writes)
        raise StoreError("The connection was lost.")

    async with serving(place) as venue:
        room = await venue.new_room(GAME, "host")
        with monkeypatch.context() as patch:
            patch.setattr(Store, "append", cut_off)
            with pytest.raises(StoreError):
                await room.submit(rounds(1))
        await room.submit(rounds(1))
        await room.submit(rounds(2))
        assert [entry.command.id for entry in room.table.log] == [None, "tap 1", "tap 2"]
        assert sql(place, "SELECT command_id FROM entries ORDER BY seq") == [(None,), ("tap 1",), ("tap 2",)]


async def test_a_write_that_has_begun_reaches_memory_though_its_sender_is_cancelled(place, monkeypatch):
    real, begun, may_end = Store.append, threading.Event(), threading.Event()

    def held_up(store, writes):
        begun.set()
        assert may_end.wait(20)
        real(store, writes)

    async with serving(place) as venue:
        room = await venue.new_room(GAME, "host")
        monkeypatch.setattr(Store, "append", held_up)
        first, second = (asyncio.create_task(room.submit(rounds(number))) for number in (1, 2))
        await eventually(begun.is_set)
        first.cancel()
        await asyncio.sleep(0.01)
        may_end.set()
        await asyncio.wait([first])
        assert (first.cancelled(), room.table.log[-1].command.id) == (True, "tap 1")
        await second
        assert [entry.command.id for entry in room.table.log] == [None, "tap 1", "tap 2"]


async def test_an_idle_table_leaves_memory_and_comes_back_once(tmp_path, monkeypatch):
    monkeypatch.setattr("backline.web.rooms.IDLE_SECONDS", 0.2)
    async with serving(tmp_path) as venue:
        watched = await venue.new_room(GAME, "host")
        watched.enter(Viewer("tv"))
        idle = await venue.new_room(GAME, "host")
        await idle.submit(rounds(7))
        await eventually(lambda: list(venue.rooms.open) == [watched.code])
        code, table = idle.code, weakref.ref(idle.table)
        gc.disable()
        try:
            del idle
            await eventually(lambda: table() is None)
        finally:
            gc.enable()
        loads = spy_on(monkeypatch, "load")
        [back] = set(await asyncio.gather(*(venue.room(code) for _ in range(4))))
        assert (len(loads), back.table.position.state.settings.rounds) == (1, 7)
