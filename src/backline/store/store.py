"""Saving and loading tables. When a write returns, it is on the disk."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, Float, cast, delete, func, insert, select

from backline.engine.dice import Dice
from backline.engine.game import Game
from backline.engine.log import Entry
from backline.engine.position import Position
from backline.games import UnknownGame, find_game
from backline.store.backend import Statement
from backline.store.cards import Card, card_of, read_card, write_card
from backline.store.database import Database
from backline.store.faults import StoreError
from backline.store.opening import Damaged, Opened, reopen
from backline.store.schema import entries, owners, snapshots, tables
from backline.store.snapshots import Snapshot
from backline.store.songbook import Songbook

# No vowels, so that a room code never spells a word, and nothing that looks like a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4
MOST_TABLES = 10_000
_ROWS_A_STATEMENT = 200
_BETWEEN = "\x1e"  # No JSON or command id holds it.
_ROW = attrgetter("code", "seq", "command_id", "body")

Row = TypeVar("Row")


class SavedTable(Struct, frozen=True):
    code: str
    game: str
    played_at: float
    card: Card


class Write(Struct, frozen=True):
    """One entry on its way to the disk."""

    code: str
    seq: int
    command_id: str | None
    body: str
    card: Card | None = None
    """If the table's listing is to be renewed too."""

    @classmethod
    def of(cls, code: str, entry: Entry, game: Game[Any, Any], card: Card | None = None) -> "Write":
        return cls(code, entry.seq, entry.command.id, game.codec.encode(entry), card)


class Store:
    def __init__(self, place: Path | str, *, serving: bool = False) -> None:
        """`place` is a folder, or a PostgreSQL address. Only one process at a time may be `serving` it."""
        self._database = database = Database(place, serving=serving)
        self.name, self.close = database.name, database.close
        self.songbook = Songbook(database)

    def create(self, log: Iterable[Entry], position: Position[Any, Any]) -> str:
        """Save a new table with its entries so far, and return its room code."""
        game = position.game
        listing = {"game": game.slug, "played_at": time.time(), "card": write_card(card_of(position))}
        rows = [(entry.seq, entry.command.id, game.codec.encode(entry)) for entry in log]
        with self._database.transaction() as connection:
            code = _unused_code(connection)
            connection.execute(insert(tables), {"code": code, **listing})
            for statement in self._inserts([Write(code, *row) for row in rows]):
                connection.exec_driver_sql(*statement)
        return code

    def append(self, writes: Sequence[Write]) -> None:
        """All of them or none, in one transaction."""
        self._database.write([*self._inserts(writes), *self._relistings(writes)])

    def keep(self, code: str, snapshot: Snapshot) -> None:
        slot, columns = self._database.placeholder, ("code", *Snapshot.__struct_fields__)
        add = f"INSERT INTO snapshots ({', '.join(columns)}) VALUES ({', '.join([slot] * len(columns))})"
        drop = f"DELETE FROM snapshots WHERE code = {slot}"
        self._database.write([(drop, (code,)), (add, (code, *astuple(snapshot)))])

    def load(self, code: str, dice: Dice) -> Opened | None:
        if (saved := self.saved_table(code)) is None:
            return None
        try:
            game, snapshot = find_game(saved.game), self._snapshot(code)
            bodies, command_ids = self._entries(code)
            if not bodies:
                raise Damaged("it has no entries")
            return reopen(game, dice, bodies, command_ids, snapshot)
        except (Damaged, UnknownGame, StoreError) as fault:
            raise StoreError(f"Table {code} can't be opened: {str(fault).rstrip('.')}.") from fault

    def entries_after(self, code: str, seq: int) -> list[bytes]:
        return self._entries(code, seq)[0]

    def delete(self, code: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(tables).filter_by(code=code))

    def saved_table(self, code: str) -> SavedTable | None:
        if not (code.isascii() and code.isalpha()):
            return None
        return next(iter(self._listed(tables.c.code == code)), None)

    def saved_tables(self) -> list[SavedTable]:
        """The latest played first."""
        return self._listed()

    def owners(self) -> set[str]:
        with self._database.reading() as connection:
            return set(connection.scalars(select(owners.c.device)))

    def add_owner(self, device: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(owners).filter_by(device=device))
            connection.execute(insert(owners), {"device": device})

    def _listed(self, *conditions: Any) -> list[SavedTable]:
        when = cast(tables.c.played_at, Float)  # SQLite lets a damaged row hold anything.
        query = select(tables.c.code, tables.c.game, when, tables.c.card).where(*conditions)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(when.desc())).all()
        return [SavedTable(code, game, played_at, read_card(card)) for code, game, played_at, card in rows]

    def _entries(self, code: str, after: int = 0) -> tuple[list[bytes], list[str]]:
        """Bodies and command ids. They come as one row, since on a busy server each row waits its turn."""
        rows = (
            select(entries)
            .filter_by(code=code)
            .where(entries.c.seq > after)
            .order_by(entries.c.seq)
            .subquery()
        )
        query = select(*(func.aggregate_strings(each, _BETWEEN) for each in (rows.c.body, rows.c.command_id)))
        with self._database.reading() as connection:
            bodies, ids = connection.execute(query).one()[:2]
        return bodies.encode().split(_BETWEEN.encode()) if bodies else [], ids.split(_BETWEEN) if ids else []

    def _snapshot(self, code: str) -> Snapshot | None:
        query = select(*(snapshots.c[name] for name in Snapshot.__struct_fields__)).filter_by(code=code)
        try:
            with self._database.reading() as connection:
                row = connection.execute(query).first()
        except (StoreError, TypeError):
            return None
        return Snapshot(*row) if row else None

    def _inserts(self, writes: Sequence[Write]) -> Iterator[Statement]:
        row = f"({', '.join([self._database.placeholder] * 4)})"
        for some in _batches(writes):
            yield (
                f"INSERT INTO entries (code, seq, command_id, body) VALUES {', '.join([row] * len(some))}",
                tuple(chain.from_iterable(map(_ROW, some))),
            )

    def _relistings(self, writes: Sequence[Write]) -> Iterator[Statement]:
        slot, cards = self._database.placeholder, {w.code: write_card(w.card) for w in writes if w.card}
        for some in _batches([*cards.items()]):
            cases, codes = f"WHEN {slot} THEN {slot} " * len(some), ", ".join([slot] * len(some))
            yield (
                f"UPDATE tables SET played_at = {slot}, card = CASE code {cases}END WHERE code IN ({codes})",
                (time.time(), *chain(*some), *dict(some)),
            )


def _batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Many rows a statement: the driver gives up the interpreter for each, and must then wait for it."""
    return (rows[start : start + _ROWS_A_STATEMENT] for start in range(0, len(rows), _ROWS_A_STATEMENT))


def _unused_code(connection: Connection) -> str:
    if (connection.scalar(select(func.count()).select_from(tables)) or 0) >= MOST_TABLES:
        raise StoreError(f"A server keeps at most {MOST_TABLES:,} tables. Delete some old ones.")
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if connection.scalar(select(tables.c.code).where(tables.c.code == code)) is None:
            return code
