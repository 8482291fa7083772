"""What lists show of a table, so that they need not fold its log."""

from typing import Any

import msgspec
from msgspec import Struct

from backline.engine.position import Position
from backline.engine.reuse import reused
from backline.engine.rules import Progress
from backline.engine.seats import Roster


class Card(Struct, frozen=True):
    progress: Progress
    people: tuple[str, ...]
    players: frozenset[str]
    """Their devices."""
    hosts: frozenset[str]


def card_of(position: Position[Any, Any]) -> Card:
    return _card(position.game, position.progress, position.roster)


@reused
def _card(_game: object, progress: Progress, roster: Roster) -> Card:
    people = [holder for holder in roster.holders.values() if not holder.bot]
    names = tuple(dict.fromkeys(holder.name for holder in people))
    devices = frozenset(holder.device for holder in people if holder.device)
    return Card(progress, names, devices, roster.hosts)


def write_card(card: Card) -> str:
    return msgspec.json.encode(card).decode()


def read_card(saved: str) -> Card:
    try:
        return msgspec.json.decode(saved, type=Card)
    except msgspec.DecodeError:
        # Only a cache: the table's next command writes it again.
        return Card(Progress("playing", "Saved"), (), frozenset(), frozenset())
