"""When a write fails, nothing changes, the player is told why, and the same tap works later."""

import itertools
import sqlite3
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from backline.store import database, schema
from backline.store.exports import write_export
from tests.store.helpers import connect, played, sql
from tests.web.conftest import Party

pytestmark = pytest.mark.anyio
LONG_SPEECH = "Testing, one, two. " * 100


@pytest.fixture
async def party(place, monkeypatch):
    monkeypatch.setattr("backline.store.backend.PATIENCE_SECONDS", 0.1)
    party = Party(place, pace=0)
    await party.gather()
    yield party
    await party.venue.close()


def everything(party):
    names = [name for name in schema.metadata.tables if name != "snapshots"]
    saved = {name: sorted(sql(party.folder, f"SELECT * FROM {name}"), key=repr) for name in names}
    rooms = party.venue.rooms.open.items()
    shown = {code: (room.table.position, len(room.table.log), room.story.events_read) for code, room in rooms}
    return saved, shown, set(party.venue.owners)


def until_one_fails(statements, fails, connection):
    for statement in (*statements, None):
        # The last is the commit, which in SQLite a lone statement has already made.
        if (statement or getattr(connection, "in_transaction", True)) and fails():
            raise connection.OperationalError("the disk fell out")
        if statement:
            yield statement


@contextmanager
def failing(nth):
    """The nth statement that writes, or commit, fails in the driver."""
    count = itertools.count(1)

    def commit(connection):
        if next(count) == nth:
            connection.connection.rollback()
            raise OperationalError("COMMIT", None, sqlite3.OperationalError("the disk fell out"))

    def execute(_cursor, statement, *_rest):
        if not statement.startswith("SELECT") and next(count) == nth:
            raise OperationalError(statement, None, sqlite3.OperationalError("the disk fell out"))

    def run(connection, statements):
        real_run(connection, until_one_fails(statements, lambda: next(count) == nth, connection))

    real_run = database._run  # noqa: SLF001
    hooks = {"commit": commit, "do_execute": execute, "do_executemany": execute}
    for name, hook in hooks.items():
        event.listen(Engine, name, hook)
    try:
        with patch.object(database, "_run", run):
            yield
    finally:
        for name, hook in hooks.items():
            event.remove(Engine, name, hook)


async def test_each_write_of_each_kind_of_request_can_fail(party):
    host, newcomer, file = party.host, party.device(), write_export(played().game, played().log)
    requests = [
        lambda: newcomer.get("/host", params={"key": party.venue.owner_key}),
        lambda: newcomer.do("crowd", "join", _id="join", name="Cy"),
        lambda: host.do("host", "start", _id="start"),
        lambda: host.post(f"/t/{party.code}/export"),
        lambda: host.post("/games/skablin/tables", data={"way": "play-now"}),
        lambda: host.post("/import", content=file),
        lambda: host.post(f"/t/{party.code}/delete"),
    ]
    for request in requests:
        before = everything(party)
        for nth in range(1, 10):
            with failing(nth):
                reply = await request()
            if not reply.is_error:
                break
            assert reply.json()["error"].endswith("failed: the disk fell out. Nothing was changed.")
            assert everything(party) == before
        assert (nth > 2, reply.is_error, everything(party) != before) == (True, False, True)


async def test_a_locked_database_is_reported_and_can_still_be_read(party):
    before, is_a_file = everything(party), isinstance(party.folder, Path)
    with connect(party.folder) as other:
        other.execute("BEGIN IMMEDIATE" if is_a_file else "BEGIN; LOCK entries IN EXCLUSIVE MODE")
        reply = await party.host.do("host", "start", _id="once")
        assert party.code in (await party.ada.get("/")).text
        other.execute("ROLLBACK")
    cause = "another program has backline.sqlite3 locked" if is_a_file else "lock timeout"
    assert (reply.status_code, cause in reply.json()["error"], everything(party)) == (503, True, before)
    assert (await party.host.do("host", "start", _id="once")).status_code == 204


async def test_a_full_disk_loses_nothing_that_was_acknowledged(tmp_path):
    """SQLite's own limit on a file's size fails just as a full disk does."""

    def allow(pages):
        with party.store._database.transaction() as connection:  # noqa: SLF001
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    party = Party(tmp_path, pace=0)
    mc = await party.owner()
    made = await mc.post("/games/lonely-world/tables")
    party.code = mc.code = made.headers["location"].split("/")[2]
    (await mc.do("crowd", "join", name="Ada")).raise_for_status()
    [seat] = (await party.room()).table.position.roster.holders
    allow(sql(tmp_path, "PRAGMA page_count")[0][0] + 5)
    replies = [await mc.do(seat, "say", _id=str(number), text=LONG_SPEECH) for number in range(20)]
    said = sum(reply.is_success for reply in replies)
    assert 0 < said < 20
    assert (
        replies[-1].json()["error"] == "Saving to the database failed: the disk is full. Nothing was changed."
    )
    assert len((await party.room()).table.log) == 2 + said
    allow(10**6)
    (await mc.do(seat, "say", _id="19", text=LONG_SPEECH)).raise_for_status()
    await party.restart()
    assert len((await party.room()).table.log) == 3 + said
    await party.venue.close()
