"""A table as one JSON file, which holds every secret of the game and no way into a seat."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from backline.engine.asks import CROWD, HOST
from backline.engine.dice import Dice
from backline.engine.game import Game
from backline.engine.log import Entry, TableEvent
from backline.engine.position import Position
from backline.games import UnknownGame, find_game
from backline.store.opening import Damaged, Opened, decoded, reopen

FORMAT = "backline-table"
VERSION = 1
LARGEST = 64 * 2**20
DEEPEST_ANSWER = 16

_Record = TypeVar("_Record", bound=Struct)


class BadExport(Exception):
    """The message says what is wrong with the file."""


class _Label(Struct):
    format: Any = None
    version: Any = None


class _Contents(Struct):
    game: str
    entries: list[Raw]


def write_export(game: Game[Any, Any], log: Iterable[Entry]) -> bytes:
    """An entry a line. The same table always gives the same bytes."""
    label = f'{{"format": "{FORMAT}", "version": {VERSION}, "game": {json.dumps(game.slug)}, "entries": [\n'
    return b"".join((label.encode(), b",\n".join(_anonymous(game, log)), b"\n]}\n"))


def read_export(file: bytes, dice: Dice) -> Opened:
    """A table that is not saved yet. Nobody holds its seats until they claim them."""
    try:
        game, bodies = _unwrap(file)
        opened = reopen(game, dice, _anonymous(game, map(_checked, decoded(game, bodies))), (), None)
    except Damaged as fault:
        raise BadExport(f"That export can't be played: {fault}.") from None
    _try_out(opened.table.position)
    return opened


def _unwrap(file: bytes) -> tuple[Game[Any, Any], Sequence[bytes]]:
    if len(file) > LARGEST:
        raise BadExport(f"That is larger than the limit of {LARGEST // 2**20} MB.")
    try:
        text = file.decode(json.detect_encoding(file))
        _check_label(msgspec.json.decode(text, type=_Label))
        contents = msgspec.json.decode(text, type=_Contents)
        game = find_game(contents.game[:64])
    except (msgspec.DecodeError, UnicodeError) as fault:
        raise BadExport(f"That is not a whole Backline export ({fault}). Export the table again.") from None
    except RecursionError:
        raise BadExport("That is not a Backline export: it is nested too deeply.") from None
    except UnknownGame as fault:
        raise BadExport(str(fault)) from None
    if not contents.entries:
        raise Damaged("it has no entries")
    return game, [bytes(each) for each in contents.entries]


def _check_label(label: _Label) -> None:
    if label.format != FORMAT:
        raise BadExport(f'That is not a Backline export: its "format" is not "{FORMAT}".')
    if type(label.version) is not int or label.version < 1:
        raise BadExport(f'That export\'s "version" should be a whole number, such as {VERSION}.')
    if label.version > VERSION:
        raise BadExport("That was exported by a newer Backline. Upgrade Backline to import it.")


def _checked(entry: Entry) -> Entry:
    """An answer is the one part whose type sets no limit to its depth."""
    level: list[object] = [entry.command.answer]
    for _ in range(DEEPEST_ANSWER):
        level = [inner for each in level for inner in _inside(each)]
        if not level:
            return entry
    raise Damaged(f"entry {entry.seq} is nested more than {DEEPEST_ANSWER} deep")


def _inside(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _try_out(position: Position[Any, Any]) -> None:
    """Events can fold and still make nonsense, which is better refused now than saved."""
    roster = position.roster
    try:
        for seat in (*roster.holders, HOST, CROWD):
            position.view(seat), position.prompts(seat), position.offers(seat)
        for seat, holder in roster.holders.items():
            position.part(seat), holder.bot and position.game.bots[holder.bot]
        position.game.rules.progress(position.state)
    except Exception as fault:
        raise BadExport("That export can't be played: its entries don't add up to a game.") from fault


def _anonymous(game: Game[Any, Any], log: Iterable[Entry]) -> list[bytes]:
    """Devices are numbered as they appear. No token hashes to such a name, so it opens nothing."""
    names: dict[str, str] = {}

    def masked(record: _Record) -> _Record:
        changes: dict[str, Any] = {}
        for field, value in asdict(record).items():
            if field == "device" and value:
                changes[field] = names.setdefault(value, f"device-{len(names) + 1}")
            elif isinstance(value, Struct):
                changes[field] = masked(value)
        return replace(record, **changes)

    bodies = []
    for entry in log:
        command = replace(masked(entry.command), id=None)
        events = tuple(masked(each) if isinstance(each, TableEvent) else each for each in entry.events)
        bodies.append(game.codec.encode(replace(entry, command=command, events=events)).encode())
    return bodies
