"""Saving and loading tables. When a write returns, it is on the disk."""

import secrets
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, insert, select, update

from backline.engine.game import Game
from backline.engine.log import Entry
from backline.engine.position import Position
from backline.engine.rules import Progress
from backline.games import UnknownGame, find_game
from backline.store.database import Database, StoreError
from backline.store.schema import entries, owners, tables
from backline.store.songbook import Songbook

# No vowels, so that a room code never spells a word, and nothing that looks like a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4


class Card(Struct, frozen=True):
    progress: Progress
    people: tuple[str, ...]
    players: frozenset[str]
    """Their devices."""
    hosts: frozenset[str]


class SavedTable(Struct, frozen=True):
    code: str
    game: str
    played_at: float
    card: Card


class Store:
    def __init__(self, folder: Path) -> None:
        database = Database(folder)
        self.close = database.close
        self.songbook = Songbook(database)
        self._transaction = database.transaction

    def create(self, log: Sequence[Entry], position: Position[Any, Any]) -> str:
        """Save a new table with its opening entries, and return its room code."""
        with self._transaction() as connection:
            code = _unused_code(connection)
            connection.execute(
                insert(tables), {"code": code, "game": position.game.slug, **_listing(position)}
            )
            connection.execute(insert(entries), [_row(code, entry, position.game) for entry in log])
        return code

    def append(self, code: str, entry: Entry, position: Position[Any, Any]) -> None:
        with self._transaction() as connection:
            connection.execute(insert(entries), _row(code, entry, position.game))
            connection.execute(update(tables).where(tables.c.code == code), _listing(position))

    def load(self, code: str) -> tuple[Game[Any, Any], list[Entry]] | None:
        with self._transaction() as connection:
            slug = connection.scalar(select(tables.c.game).where(tables.c.code == code))
            log = select(entries.c.body).where(entries.c.code == code).order_by(entries.c.seq)
            bodies = connection.scalars(log).all()
        if slug is None:
            return None
        try:
            game = find_game(slug)
            return game, [game.codec.decode(body) for body in bodies]
        except (msgspec.DecodeError, UnknownGame) as fault:
            raise StoreError(f"Table {code} can't be read: {fault}") from fault

    def saved_tables(self) -> list[SavedTable]:
        """The latest played first."""
        with self._transaction() as connection:
            rows = connection.execute(select(tables).order_by(tables.c.played_at.desc())).all()
        return [SavedTable(row.code, row.game, row.played_at, _read_card(row.card)) for row in rows]

    def owners(self) -> set[str]:
        with self._transaction() as connection:
            return set(connection.scalars(select(owners.c.device)))

    def add_owner(self, device: str) -> None:
        with self._transaction() as connection:
            connection.execute(insert(owners), {"device": device})


def _unused_code(connection: Connection) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if connection.scalar(select(tables.c.code).where(tables.c.code == code)) is None:
            return code


def _row(code: str, entry: Entry, game: Game[Any, Any]) -> dict[str, object]:
    return {"code": code, "seq": entry.seq, "command_id": entry.command.id, "body": game.codec.encode(entry)}


def _listing(position: Position[Any, Any]) -> dict[str, object]:
    people = [holder for holder in position.roster.holders.values() if not holder.bot]
    names = tuple(dict.fromkeys(holder.name for holder in people))
    devices = frozenset(holder.device for holder in people if holder.device)
    card = Card(position.progress, names, devices, position.roster.hosts)
    return {"played_at": time.time(), "card": msgspec.json.encode(card).decode()}


def _read_card(saved: str) -> Card:
    try:
        return msgspec.json.decode(saved, type=Card)
    except msgspec.DecodeError:
        # Only a cache: the table's next command writes it again.
        return Card(Progress("playing", "Saved"), (), frozenset(), frozenset())
