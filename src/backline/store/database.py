"""An open, up-to-date database: a folder for SQLite, or a PostgreSQL address."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, PoolProxiedConnection
from sqlalchemy.exc import DBAPIError, IntegrityError

from backline.store import migrating, schema
from backline.store.backend import Backend, Statement
from backline.store.faults import Conflict, InUse, StoreError
from backline.store.postgres import Postgres
from backline.store.sqlite import FILE_NAME, SQLite

__all__ = ["FILE_NAME", "Database", "StoreError"]


class Database:
    def __init__(self, place: Path | str, *, serving: bool = False) -> None:
        """Only one process at a time may be `serving`. Any number of others may work beside it."""
        try:
            self._backend: Backend = SQLite(place) if isinstance(place, Path) else Postgres(place)
        except OSError as fault:
            why = "it is a file, not a folder" if isinstance(fault, FileExistsError) else fault.strerror
            raise StoreError(f"Games can't be saved in {place}: {why}.") from fault
        self.name, self.placeholder = self._backend.name, self._backend.placeholder
        self._one_at_a_time = threading.Lock()
        try:
            self._open(serving=serving)
        except (OSError, DBAPIError, StoreError) as fault:
            self.close()
            raise StoreError(f"Games can't be saved in {self.name}: {self._cause(fault)}") from None

    def close(self) -> None:
        with self._one_at_a_time:
            self._backend.reader.dispose()
            self._backend.writer.dispose()
            self._backend.release()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._backend.reader.connect() as connection:
                yield connection
        except DBAPIError as fault:
            raise StoreError(f"Reading failed: {self._cause(fault)}") from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """When it ends without an error, it is on the disk."""
        try:
            with self._one_at_a_time, self._backend.writer.begin() as connection:
                yield connection
        except (DBAPIError, InUse) as fault:
            kind = Conflict if isinstance(fault, IntegrityError) else StoreError
            raise kind(f"Saving to the database failed: {self._cause(fault)}") from None

    def write(self, statements: Sequence[Statement]) -> None:
        """A transaction straight through the driver, since SQLAlchemy's costs more than a move."""
        opening = self._backend.opening if len(statements) > 1 else ()  # One alone is all or nothing anyway.
        driver = self._backend.writer.dialect.loaded_dbapi
        try:
            with self._one_at_a_time, closing(self._backend.writer.raw_connection()) as connection:
                try:
                    _run(connection, (*opening, *statements))
                except driver.Error:
                    _roll_back(connection, driver.Error)
                    raise
        except (driver.Error, InUse) as fault:
            kind = Conflict if isinstance(fault, driver.IntegrityError) else StoreError
            cause = fault if isinstance(fault, InUse) else f"{self._backend.cause(fault)}."
            raise kind(f"Saving to the database failed: {cause}") from None

    def _open(self, *, serving: bool) -> None:
        backend = self._backend
        with backend.reader.connect() as connection:
            found = migrating.revision_of(connection)
        # A running server of an older version must not have the schema changed under it.
        if serving or found not in (None, schema.REVISION):
            backend.claim()
        backend.prepare()
        if found != schema.REVISION:
            migrating.bring_up_to_date(backend)
        if not serving:
            backend.release()

    def _cause(self, fault: Exception) -> str:
        if isinstance(fault, DBAPIError) and fault.orig:
            return f"{self._backend.cause(fault.orig)}."
        return f"{fault.strerror}." if isinstance(fault, OSError) else str(fault)


def _run(connection: PoolProxiedConnection, statements: Iterable[Statement]) -> None:
    with closing(connection.cursor()) as cursor:
        for statement in statements:
            cursor.execute(*statement)
    connection.commit()


def _roll_back(connection: PoolProxiedConnection, fault: type[Exception]) -> None:
    try:
        connection.rollback()
    except fault:
        connection.invalidate()
