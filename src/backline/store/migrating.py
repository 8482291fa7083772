"""Bringing a database up to date. Alembic is slow to import, so only an old database pays for it."""

import logging
from importlib.resources import files

from sqlalchemy import Connection, insert, inspect, select

from backline.store import schema
from backline.store.backend import Backend
from backline.store.faults import StoreError

SCRIPTS = str(files("backline.store") / "migrations")
_log = logging.getLogger(__name__)


def revision_of(connection: Connection) -> str | None:
    """`None` for an empty database. One that this version doesn't know is refused."""
    if not inspect(connection).has_table(schema.version.name):
        return None
    found: str | None = connection.scalar(select(schema.version))
    if found is None or not found.isdecimal():
        raise StoreError("it belongs to another program. Give Backline a database of its own.")
    if found > schema.REVISION:
        raise StoreError("it was saved by a newer Backline, and is untouched. Upgrade Backline to open it.")
    return found


def bring_up_to_date(backend: Backend) -> None:
    """All in one transaction, so a failure or a crash leaves the database as it was."""
    with backend.writer.begin() as connection:
        backend.hold_schema(connection)
        found = revision_of(connection)
        if found is None:
            schema.metadata.create_all(connection, checkfirst=False)
            connection.execute(insert(schema.version).values(version_num=schema.REVISION))
        elif found != schema.REVISION:
            backup = backend.back_up(connection, found)
            migrate(connection)
            _log.warning("The saves were upgraded. As they were before, they are in %s", backup)


def migrate(connection: Connection) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    command.upgrade(settings, "head")
