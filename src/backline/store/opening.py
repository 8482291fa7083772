"""From saved entries to a table that can be played."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from backline.engine.dice import Dice
from backline.engine.game import Game
from backline.engine.log import Entry
from backline.engine.packed_log import PackedLog, checksum_of
from backline.engine.story import Bookmark, Story
from backline.engine.table import Table
from backline.store.snapshots import Snapshot, thaw


class Damaged(Exception):
    """The message names the entry."""


class Opened(NamedTuple):
    table: Table[Any, Any]
    story: Story
    snapshot_at: int
    """How many of its entries a snapshot stood in for."""


def reopen(
    game: Game[Any, Any],
    dice: Dice,
    bodies: Sequence[bytes],
    command_ids: Sequence[str],
    snapshot: Snapshot | None,
) -> Opened:
    story, start = None, 0
    if snapshot and (bookmark := _usable(snapshot, game, bodies)):
        with contextlib.suppress(Damaged):
            story, start = _fold(game, bodies, bookmark, snapshot.seq), snapshot.seq
    story = story or _fold(game, bodies)
    return Opened(
        Table.resumed(story.position, dice, PackedLog(game.codec, bodies), command_ids), story, start
    )


def decoded(game: Game[Any, Any], bodies: Sequence[bytes], start: int = 0) -> Iterator[Entry]:
    for seq, body in enumerate(bodies[start:], start + 1):
        try:
            entry = game.codec.decode(body)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
            raise Damaged(f"entry {seq} is damaged ({str(fault)[:200]})") from None
        if entry.seq != seq:
            raise Damaged(f"entry {seq} is missing")
        yield entry


def _fold(game: Game[Any, Any], bodies: Sequence[bytes], at: Bookmark | None = None, start: int = 0) -> Story:
    story = Story(game, at=at)
    for entry in decoded(game, bodies, start):
        try:
            story.read(entry)
        except Exception as fault:
            # A fold trusts its events, so nonsense can fail in any way. What it says may be a secret.
            raise Damaged(f"entry {entry.seq} doesn't follow from those before it") from fault
    return story


def _usable(snapshot: Snapshot, game: Game[Any, Any], bodies: Sequence[bytes]) -> Bookmark | None:
    if snapshot.seq not in range(len(bodies) + 1):
        return None
    is_of_this_log = checksum_of(bodies[: snapshot.seq]) == snapshot.checksum
    return thaw(snapshot, game) if is_of_this_log else None
