"""Opening a database: new, old, newer, foreign or out of reach."""

import shutil
import socket
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url

from backline.store import migrating, schema
from backline.store.database import Database
from backline.store.faults import StoreError
from backline.store.sqlite import FILE_NAME
from backline.store.store import Store
from tests.store.helpers import DICE, played, sql

NEXT = f"{int(schema.REVISION) + 1:04}"


@pytest.fixture
def upgrade_backline(tmp_path, monkeypatch):
    """To a version with one more migration, which runs these statements."""

    def upgrade(*statements):
        scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "migrations")
        (scripts / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = {NEXT!r}, {schema.REVISION!r}\n"
            f"def upgrade():\n    for each in {statements!r}:\n        op.execute(each)\n"
        )
        monkeypatch.setattr(migrating, "SCRIPTS", str(scripts))
        monkeypatch.setattr(schema, "REVISION", NEXT)

    return upgrade


def saved_in(place):
    with closing(Store(place)) as store:
        return store.create(played().log, played().position)


def test_the_migrations_build_the_schema_that_a_new_database_gets(place):
    with closing(Database(place)) as database, database.transaction() as connection:
        schema.metadata.drop_all(connection)
        migrating.migrate(connection)
        context = MigrationContext.configure(connection, opts={"version_table": "none_to_ignore"})
        assert compare_metadata(context, schema.metadata) == []
        assert migrating.revision_of(connection) == schema.REVISION


def test_sqlite_waits_for_the_disk(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_postgres_waits_for_the_disk_even_if_told_not_to(postgres):
    with (
        closing(Database(f"{postgres}%20-csynchronous_commit%3Doff")) as database,
        database.transaction() as it,
    ):
        assert it.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_an_old_database_is_backed_up_before_it_is_migrated(place, upgrade_backline, tmp_path, caplog):
    code, old = saved_in(place), schema.REVISION
    upgrade_backline("DELETE FROM entries WHERE seq > 3")
    for _ in range(2):
        with closing(Store(place)) as store:
            assert len(store.load(code, DICE).table.log) == 3
    [note] = [record.getMessage() for record in caplog.records if record.name == migrating.__name__]
    backup, prefix = place, note.split()[-1].rstrip("*")
    if isinstance(place, Path):
        [file] = place.glob("backup-*")
        assert note.endswith(str(file))
        backup, prefix = file.rename(tmp_path / FILE_NAME).parent, ""
    assert sql(backup, f"SELECT count(*) FROM {prefix}entries") == [(len(played().log),)]
    assert sql(backup, f"SELECT * FROM {prefix}alembic_version") == [(old,)]


def test_a_migration_that_fails_changes_nothing(place, upgrade_backline):
    saved_in(place)
    upgrade_backline("DROP TABLE owners", "DELETE FROM entries", "SELECT nonsense")
    with pytest.raises(StoreError, match="nonsense"):
        Store(place)
    assert sql(place, "SELECT count(*) FROM entries") == [(len(played().log),)]
    assert sql(place, "SELECT * FROM owners") == []
    assert sql(place, "SELECT * FROM alembic_version") != [(NEXT,)]


def test_there_is_no_migration_without_a_backup(tmp_path, upgrade_backline, monkeypatch):
    saved_in(tmp_path)
    upgrade_backline("DELETE FROM entries")
    monkeypatch.setattr("backline.store.sqlite.time.strftime", lambda _format: "x" * 300)
    with pytest.raises(StoreError, match="needs a backup before an upgrade"):
        Store(tmp_path)
    assert sql(tmp_path, "SELECT count(*) FROM entries") == [(len(played().log),)]


def test_a_newer_command_line_does_not_migrate_under_a_running_server(place, upgrade_backline):
    with closing(Store(place, serving=True)):
        upgrade_backline()
        with pytest.raises(StoreError, match="another Backline server is using it"):
            Store(place)
    with closing(Store(place)):
        Store(place, serving=True).close()


@pytest.mark.parametrize(("version", "says"), [("9999", "newer Backline"), ("ae1027a6", "another program")])
def test_a_database_of_a_newer_version_or_another_program_is_refused_untouched(place, version, says):
    def contents():
        if isinstance(place, Path):
            return {file.name: file.read_bytes() for file in place.iterdir()}
        return sql(place, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")

    saved_in(place)
    sql(place, "UPDATE alembic_version SET version_num = ?", version)
    sql(place, "DROP TABLE snapshots")
    if isinstance(place, Path):
        sql(place, "PRAGMA journal_mode=DELETE")
    before = contents()
    with pytest.raises(StoreError, match=says):
        Store(place, serving=True)
    assert contents() == before


def test_a_folder_that_cannot_hold_saves_says_why(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list, " * 100)
    with pytest.raises(StoreError, match="is not a database"):
        Store(tmp_path)
    with pytest.raises(StoreError, match="a file, not a folder"):
        Store(tmp_path / FILE_NAME)
    (tmp_path / "other" / FILE_NAME).mkdir(parents=True)
    with pytest.raises(StoreError, match="Check that you may write to that folder"):
        Store(tmp_path / "other")


def test_postgres_says_why_it_cannot_be_reached_but_not_the_password(postgres, caplog):
    url = make_url(postgres)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for wrong, says in [
            (url.set(password="hunter2", username="nobody_here"), "nobody_here"),
            (url.set(password="", username="nobody_here", query={"password": "hunter2"}), "nobody_here"),
            (url.set(password="hunter2", host="127.0.0.1", port=deaf.getsockname()[1]), "refused"),
            (url.set(password="hunter2", query={"nonsense": "hunter2"}), "nonsense"),
        ]:
            with pytest.raises(StoreError, match=says) as raised:
                Store(wrong.render_as_string(hide_password=False))
            assert (
                "hunter2"
                not in str(raised.getrepr(style="native")).replace('password="hunter2"', "") + caplog.text
            )


def test_postgres_without_its_extra_names_it(monkeypatch):
    monkeypatch.setattr("backline.store.postgres.find_spec", lambda _name: None)
    with pytest.raises(StoreError, match='needs the extra "postgres"'):
        Store("postgres:///backline")


def test_a_server_that_loses_postgres_reconnects_but_never_writes_beside_another(postgres, tmp_path):
    def cut_off():
        ours = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = ?"
        sql(postgres, ours, tmp_path.name)

    with closing(Store(f"{postgres}&application_name={tmp_path.name}", serving=True)) as first:
        cut_off()
        first.add_owner("one")
        cut_off()
        with (
            closing(Store(postgres, serving=True)),
            pytest.raises(StoreError, match="another Backline server"),
        ):
            first.add_owner("two")
        first.add_owner("three")
        assert first.owners() == {"one", "three"}
