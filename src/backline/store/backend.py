"""What differs between one kind of database and another."""

from collections.abc import Sequence
from typing import Protocol

from sqlalchemy import Connection, Engine

Statement = tuple[str, tuple[object, ...]]
"""SQL, and the values for its placeholders."""

PATIENCE_SECONDS = 3.0
"""How long a write waits for another program's. A page gives up on a tap after five."""


class Backend(Protocol):
    name: str
    """For messages, so it never holds a password."""
    placeholder: str
    opening: Sequence[Statement]
    """What begins a transaction, if the driver doesn't."""
    reader: Engine
    """Its statements wait for no writer."""
    writer: Engine
    """One connection, whose commits reach the disk before they return."""

    def prepare(self) -> None:
        """Called once it is known that the database is ours to change."""

    def claim(self) -> None:
        """Become the one owner, or raise `InUse`. A claim ends with its process, however that ends."""

    def release(self) -> None: ...

    def hold_schema(self, connection: Connection) -> None:
        """Keep others from changing the schema until this transaction ends."""

    def back_up(self, connection: Connection, revision: str) -> str:
        """Copy everything, before this transaction has changed anything, and say where to."""

    def cause(self, fault: BaseException) -> str:
        """A fault of the driver, as the end of a sentence."""
