"""A table's position and story, frozen so that opening it need not fold its whole log.

A snapshot is only a cache. It is used if this very code made it from these very entries, and ignored
otherwise. It is a pickle because the states kept for undo share most of their parts, which JSON would
repeat; reading one can build records and nothing else.
"""

import hashlib
import io
import pickle
import sys
import zlib
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from msgspec import Struct

from backline.engine.game import Game
from backline.engine.log import Entry, Event
from backline.engine.story import Bookmark

_BUILD_FROM_KEYWORDS: object = Event().__reduce__()[0]


class Snapshot(Struct, frozen=True):
    seq: int
    """The last entry that it has read."""
    checksum: int
    """Of the log up to there."""
    fingerprint: str
    body: bytes


def freeze(bookmark: Bookmark, seq: int, checksum: int) -> Snapshot:
    game, frozen = bookmark.position.game, io.BytesIO()
    _Freezer(frozen, game).dump(bookmark)
    body = frozen.getvalue()
    return Snapshot(seq, checksum, fingerprint(game), _check_of(body) + body)


def thaw(snapshot: Snapshot, game: Game[Any, Any]) -> Bookmark | None:
    """`None` if it is stale or damaged."""
    try:
        check, body = snapshot.body[:4], snapshot.body[4:]
        if snapshot.fingerprint != fingerprint(game) or check != _check_of(body):
            return None
        bookmark = _Thawer(io.BytesIO(body), game).load()
    except Exception:
        return None
    return bookmark if isinstance(bookmark, Bookmark) else None


@cache
def fingerprint(game: Game[Any, Any]) -> str:
    """Of all the code and content that a fold or a narration could use."""
    digest = hashlib.sha256(f"{sys.version_info[:2]} {msgspec.__version__}".encode())
    for module in (Bookmark.__module__, type(game.rules).__module__, __name__):
        source = Path(sys.modules[module].__file__ or "")
        is_in_a_package = (source.parent / "__init__.py").exists()
        for file in sorted(source.parent.rglob("*")) if is_in_a_package else (source,):
            if file.suffix in (".py", ".toml"):
                digest.update(file.read_bytes())
    return digest.hexdigest()


def _check_of(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


@cache
def _shared(game: Game[Any, Any]) -> tuple[object, ...]:
    """The game, and the content that every table of it starts with. One copy serves them all."""
    start = game.rules.start()
    parts = msgspec.structs.astuple(start) if isinstance(start, Struct) else ()
    return (game, *(part for part in parts if isinstance(part, Struct)))


def _kept_elsewhere(_key: int | str) -> NoReturn:
    """Its name stands in a snapshot for `_Thawer._find`."""
    raise NotImplementedError


class _Freezer(pickle.Pickler):
    """`persistent_id` would be called for every string and number, and take most of the time."""

    def __init__(self, file: io.BytesIO, game: Game[Any, Any]) -> None:
        numbers = {id(each): number for number, each in enumerate(_shared(game))}

        def by_number(each: Any) -> Any:
            return (_kept_elsewhere, (numbers[id(each)],)) if id(each) in numbers else each.__reduce__()

        self.dispatch_table = dict.fromkeys(map(type, _shared(game)), by_number)
        # An undo's id is made from its entry's JSON, which must come out as it does from the log.
        self.dispatch_table[Entry] = lambda entry: (_kept_elsewhere, (game.codec.encode(entry),))
        super().__init__(file, protocol=5)


class _Thawer(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, game: Game[Any, Any]) -> None:
        super().__init__(file)
        self._shared, self._codec = _shared(game), game.codec

    def _find(self, key: int | str) -> object:
        return self._shared[key] if isinstance(key, int) else self._codec.decode(key)

    def find_class(self, module: str, name: str) -> Any:
        found = vars(sys.modules[module])[name]
        if found is _kept_elsewhere:
            return self._find
        is_a_record = isinstance(found, type) and issubclass(found, Struct | Enum | tuple)
        if is_a_record or found is _BUILD_FROM_KEYWORDS:
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a record")
