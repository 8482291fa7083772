"""Opening the SQLite file, and bringing it up to date."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from backline.store.schema import REVISION

FILE_NAME = "backline.sqlite3"


class StoreError(Exception):
    """The message names the cause, in words for whoever runs the server."""


class Database:
    def __init__(self, folder: Path) -> None:
        self._engine = _open(folder)
        self._one_at_a_time = threading.Lock()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._one_at_a_time, self._engine.begin() as connection:
                yield connection
        except DBAPIError as fault:
            raise StoreError(f"The database failed: {_cause(fault)}") from fault


def _open(folder: Path) -> Engine:
    path = folder / FILE_NAME
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _make_durable)
    # Without IMMEDIATE, a reader that turns writer beside another process fails at once instead of waiting.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection, path)
    except (OSError, DBAPIError, StoreError) as fault:
        engine.dispose()
        raise StoreError(f"Games can't be saved in {folder}: {_cause(fault)}") from fault
    return engine


def _cause(fault: Exception) -> str:
    if isinstance(fault, FileExistsError):
        return "it is a file, not a folder."
    if isinstance(fault, OSError):
        return f"{fault.strerror}."
    return f"{fault.orig}." if isinstance(fault, DBAPIError) else str(fault)


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, sqlite3 opens no transaction around a schema change.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection, path: Path) -> None:
    versioned = inspect(connection).has_table("alembic_version")
    found = connection.scalar(text("SELECT version_num FROM alembic_version")) if versioned else None
    if found == REVISION:
        return
    if found is not None and found > REVISION:
        raise StoreError(f"{path.name} was saved by a newer Backline. Upgrade Backline to open it.")
    # Alembic is slow to import, and most starts don't need it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "backline.store:migrations")
    command.upgrade(settings, "head")
