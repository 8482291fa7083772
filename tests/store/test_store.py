import sqlite3
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games import find_game, slugs
from backline.store.database import FILE_NAME, Database, StoreError
from backline.store.schema import REVISION, metadata
from backline.store.store import Store


def played(slug="last-band"):
    table = Table(find_game(slug), SeededDice(1))
    table.game.quick_start(table, Random(1))
    Bots(1).play(table)
    return table


def tamper(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("slug", slugs())
def test_a_saved_table_opens_as_it_was(tmp_path, slug):
    table = played(slug)
    with closing(Store(tmp_path / "odd ?#% name")) as store:
        code = store.create(table.log[:-1], table.position)
        store.append(code, table.log[-1], table.position)
    with closing(Store(tmp_path / "odd ?#% name")) as store:
        game, log = store.load(code)
        assert Table(game, SeededDice(1), log).position == table.position
        assert [(each.code, each.card.progress.phase) for each in store.saved_tables()] == [(code, "over")]


def test_an_entry_cannot_be_written_twice(tmp_path):
    table = played()
    with closing(Store(tmp_path)) as store:
        code = store.create(table.log, table.position)
        with pytest.raises(StoreError):
            store.append(code, table.log[-1], table.position)
        assert len(store.load(code)[1]) == len(table.log)


def test_a_damaged_table_is_named_and_the_others_open(tmp_path):
    table = played()
    with closing(Store(tmp_path)) as store:
        damaged, sound = (store.create(table.log, table.position) for _ in range(2))
        tamper(tmp_path, f"UPDATE entries SET body = '{{' WHERE code = '{damaged}' AND seq = 5")
        tamper(tmp_path, f"UPDATE tables SET card = '' WHERE code = '{damaged}'")
        with pytest.raises(StoreError, match=f"Table {damaged} can't be read"):
            store.load(damaged)
        assert len(store.load(sound)[1]) == len(table.log)
        assert len(store.saved_tables()) == 2


def test_the_migrations_build_the_schema_on_a_durable_database(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, metadata)) == (REVISION, [])
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]


def test_a_save_from_a_newer_version_is_refused_untouched(tmp_path):
    Store(tmp_path).close()
    tamper(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer Backline"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_hold_saves_says_why(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(tmp_path)
    with pytest.raises(StoreError, match="a file, not a folder"):
        Store(tmp_path / FILE_NAME)
