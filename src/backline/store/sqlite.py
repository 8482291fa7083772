"""A folder with one SQLite file."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from backline.store import backend
from backline.store.faults import InUse

FILE_NAME = "backline.sqlite3"
_LOCK_NAME = "backline.lock"
_SECONDS_FOR_AN_OWNER_TO_GO = 1
_LARGEST_IDLE_JOURNAL = 16 * 2**20
# Without IMMEDIATE, a reader that turns writer beside another process fails at once.
_BEGIN = "BEGIN IMMEDIATE"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_BUSY: f"another program has {FILE_NAME} locked",
    sqlite3.SQLITE_IOERR: "the disk refused, so it may be full or unplugged",
    sqlite3.SQLITE_CANTOPEN: f"{FILE_NAME} can't be opened. Check that you may write to that folder",
    sqlite3.SQLITE_READONLY: f"{FILE_NAME} is read-only. Check that you may write to it and its folder",
    sqlite3.SQLITE_CORRUPT: f"that part of {FILE_NAME} is damaged",
    sqlite3.SQLITE_NOTADB: f"{FILE_NAME} is not a database",
}


class SQLite:
    placeholder = "?"
    opening: Sequence[backend.Statement] = ((_BEGIN, ()),)

    def __init__(self, folder: Path) -> None:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        self.name = str(folder)
        self._file = folder / FILE_NAME
        self._lock: sqlite3.Connection | None = None
        url = URL.create("sqlite", database=str(self._file))
        # Left to itself, sqlite3 opens no transaction around a schema change.
        driver = {"isolation_level": None, "timeout": backend.PATIENCE_SECONDS}
        # Each size of batch is a statement of its own, and keeping the usual 128 would take over 10 MB.
        driver["cached_statements"] = 16
        self.reader = create_engine(url, connect_args=driver, hide_parameters=True, pool_size=2)
        self.writer = create_engine(url, connect_args=driver, hide_parameters=True, pool_size=1)
        event.listen(self.reader, "connect", _read_past_bad_bytes)
        event.listen(self.writer, "connect", _make_durable)
        event.listen(self.writer, "begin", lambda connection: connection.exec_driver_sql(_BEGIN))

    def prepare(self) -> None:
        with self.reader.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def claim(self) -> None:
        """An open transaction on a second, empty database is a lock that works wherever SQLite does."""
        path = self._file.with_name(_LOCK_NAME)
        lock = sqlite3.connect(path, _SECONDS_FOR_AN_OWNER_TO_GO, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as fault:
            lock.close()
            if _code(fault) == sqlite3.SQLITE_BUSY:
                raise InUse from None
            raise OSError(0, f"{_LOCK_NAME} can't be locked ({fault})") from fault
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def hold_schema(self, connection: Connection) -> None:
        """Every write transaction does."""

    def back_up(self, connection: Connection, revision: str) -> str:
        del connection  # It keeps writers out, but SQLite won't copy through it.
        path = self._file.with_name(f"backup-{revision}-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3")
        unfinished = path.with_suffix(".part")
        try:
            with closing(sqlite3.connect(self._file)) as source, closing(sqlite3.connect(unfinished)) as copy:
                source.backup(copy)
            unfinished.replace(path)
        except sqlite3.Error as fault:
            raise OSError(0, f"it needs a backup before an upgrade, and that failed: {fault}") from fault
        finally:
            with suppress(OSError):
                unfinished.unlink()
        return str(path)

    def cause(self, fault: BaseException) -> str:
        return _CAUSES.get(_code(fault)) or str(fault)


def _code(fault: BaseException) -> int:
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _read_past_bad_bytes(connection: sqlite3.Connection, _record: object) -> None:
    """Otherwise one damaged letter in one table would fail the list of them all."""
    connection.text_factory = lambda text: text.decode(errors="replace")


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # fullfsync is for macOS, whose plain fsync leaves data in the drive's cache.
    pragmas = (
        "synchronous=FULL",
        "fullfsync=ON",
        "foreign_keys=ON",
        f"journal_size_limit={_LARGEST_IDLE_JOURNAL}",
    )
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
