"""A PostgreSQL database, for hosts with no lasting disk."""

import time
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError

from backline.store import backend
from backline.store.faults import InUse, StoreError

_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
_SECONDS_FOR_AN_OWNER_TO_GO = 1
_OWNER = "hashtext('backline owner'), hashtext(coalesce(current_schema(), ''))"
_SCHEMA = "hashtext('backline schema'), hashtext(coalesce(current_schema(), ''))"
_BACKUP = "backup_"
_DEFAULTS = {"connect_timeout": "5", "application_name": "backline", "client_encoding": "utf8"}


class Postgres:
    placeholder = "%s"
    opening: Sequence[backend.Statement] = ()

    def __init__(self, address: str) -> None:
        url = _parse(address)
        if find_spec("psycopg") is None:
            raise StoreError('--database needs the extra "postgres". In a clone: pip install ".[postgres]"')
        place = "".join((f" on {url.host}" if url.host else "", f":{url.port}" if url.port else ""))
        self.name = f"the PostgreSQL database{f' “{url.database}”' if url.database else ''}{place}"
        self._passwords = [each for each in (url.password, *url.normalized_query.get("password", ())) if each]
        self._owning = False
        url = url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query})
        options: dict[str, Any] = {"hide_parameters": True, "pool_pre_ping": True}
        self.reader = create_engine(url, isolation_level="AUTOCOMMIT", pool_size=2, max_overflow=2, **options)
        self.writer = create_engine(url, pool_size=1, max_overflow=0, **options)
        event.listen(self.writer, "connect", self._set_up)

    def prepare(self) -> None:
        """There is nothing to do."""

    def claim(self) -> None:
        """The lock is held by the one connection that writes, so nothing is ever written without it."""
        self._owning = True
        self.writer.dispose()
        self.writer.connect().close()

    def release(self) -> None:
        self._owning = False
        self.writer.dispose()

    def hold_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA})")

    def back_up(self, connection: Connection, revision: str) -> str:
        prefix = f"{_BACKUP}{revision}_{time.strftime('%Y%m%d_%H%M%S')}_"
        quote = connection.dialect.identifier_preparer.quote
        for name in inspect(connection).get_table_names():
            if not name.startswith(_BACKUP):
                connection.exec_driver_sql(f"CREATE TABLE {quote(prefix + name)} AS TABLE {quote(name)}")
        return f"the SQL tables {prefix}*"

    def cause(self, fault: BaseException) -> str:
        # Later lines quote rows, which hold players' secrets.
        said = str(fault).strip().partition("\n")[0].rstrip(".")
        for password in self._passwords:
            said = said.replace(password, "***")
        return said

    def _set_up(self, connection: Any, _record: object) -> None:
        settings = {
            "lock_timeout": f"{backend.PATIENCE_SECONDS * 1000:.0f}",
            # So that a server whose machine has died loses its claim within half a minute.
            "tcp_keepalives_idle": "10",
            "tcp_keepalives_interval": "5",
            "tcp_keepalives_count": "3",
        }
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            settings["synchronous_commit"] = "on"
        for setting in settings.items():
            connection.execute("SELECT set_config(%s, %s, false)", setting)
        give_up = time.monotonic() + _SECONDS_FOR_AN_OWNER_TO_GO
        while self._owning and not connection.execute(f"SELECT pg_try_advisory_lock({_OWNER})").fetchone()[0]:
            if time.monotonic() > give_up:
                connection.close()
                raise InUse
            time.sleep(0.05)
        connection.commit()


def _parse(address: str) -> URL:
    """No message repeats the address, since there is no telling which part of a bad one is the password."""
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in _SCHEMES:
        raise StoreError("--database takes an address like postgresql://user:password@host:5432/name.")
    if address.count("@") > 1:
        raise StoreError("The --database address has more than one @. In a password, write @ as %40.")
    return url
