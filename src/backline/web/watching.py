"""Noting which parts of a sight a template reads, and finding later which of them have changed.

A part is a path from the sight, such as `view.round`, or a kind of offer. Each has a bit, and a set of them
is an int.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import compress, count, filterfalse
from operator import attrgetter, is_not, ne
from types import FunctionType
from typing import Any

from backline.engine.asks import Offer
from backline.web.sight import Sight

_TELLING = ("story", "story_since", "told_now")
_READ_IN_PARTS = ("view", "progress", "notices", "playback")
_FIXED = ("code", "game", "kit", "on_stage", "replaying", "url")

_LOG = 1
"""Read by the sight's other methods. It is taken to change every time."""
_bits = count(1)


class _Bits(dict[str, int]):
    def __missing__(self, name: str) -> int:
        return self.setdefault(name, 1 << next(_bits))


_paths, _kinds = _Bits(), _Bits()


class Watch:
    """Follows the sights of one page."""

    __slots__ = ("_followed", "_offers", "_values", "reads", "sight")

    def __init__(self) -> None:
        self.sight: Sight | None = None
        self.reads = 0
        self._followed = 0
        self._values: tuple[Any, ...] = ()
        self._offers: Mapping[str, list[Offer]] = {}

    def stand_in(self, first: Sight) -> object:
        """It passes for whichever sight is being looked at, and adds what is read of it to `reads`."""
        stand_in = _stand_in(self, first, "", WatchedSight)
        for name in _FIXED:
            setattr(stand_in, name, getattr(first, name))
        for name in _READ_IN_PARTS:
            setattr(stand_in, name, _stand_in(self, getattr(first, name), f"{name}.", _StandIn))
        return stand_in

    def look_at(self, sight: Sight) -> int:
        """Returns what has changed since the last, of all that it follows."""
        self.sight, changed = sight, _LOG
        read, bits = _reader_of(self._followed)
        old, new = self._values, read(sight)
        for at in compress(count(), map(is_not, old, new)):
            if old[at] != new[at]:
                changed |= bits[at]
        were, offers = self._offers, sight.offers_by_kind
        for kind in compress(offers, map(ne, offers.values(), map(were.get, offers))):
            changed |= _kinds[kind]
        for kind in filterfalse(offers.__contains__, were):
            changed |= _kinds[kind]
        self._values, self._offers = new, offers
        return changed

    def follow(self, reads: int, *, only: bool) -> None:
        """These too, or `only` these, from the present sight on."""
        followed = reads if only else reads | self._followed
        if followed != self._followed:
            self._followed = followed
            self._values = _reader_of(followed)[0](self.sight)


@lru_cache(1024)
def _reader_of(reads: int) -> tuple[Callable[[Any], tuple[Any, ...]], list[int]]:
    # With two paths or more, an attrgetter always gives a tuple.
    paths = {"code": 0, "url": 0} | {path: bit for path, bit in _paths.items() if bit & reads}
    return attrgetter(*paths), list(paths.values())


class _StandIn:
    __slots__ = ("_watch",)

    def __init__(self, watch: Watch) -> None:
        self._watch = watch


class WatchedSight(_StandIn):
    __slots__ = _FIXED + _READ_IN_PARTS

    def offers_of(self, kind: str, about: str | None = None) -> list[Offer]:
        watch: Any = self._watch
        watch.reads |= _kinds[kind]
        offers: list[Offer] = watch.sight.offers_of(kind, about)
        return offers

    def offer(self, kind: str, about: str | None = None) -> Offer | None:
        watch: Any = self._watch
        watch.reads |= _kinds[kind]
        offers: list[Offer] | None = watch.sight.offers_by_kind.get(kind)
        return None if offers is None else offers[0] if about is None else watch.sight.offer(kind, about)


_classes: dict[tuple[str, type], type[_StandIn]] = {}


def _stand_in(watch: Watch, subject: object, within: str, base: type[_StandIn]) -> _StandIn:
    """Its class is made from the first such subject, since `__getattr__` would slow every read."""
    kind = type(subject)
    if (within, kind) not in _classes:
        names = (name for name in dir(subject) if not (name.startswith("__") or hasattr(base, name)))
        readers = {name: _reader(kind, within, name) for name in names}
        _classes[within, kind] = type(f"Watched{kind.__name__}", (base,), {"__slots__": (), **readers})
    return _classes[within, kind](watch)


def _reader(kind: type, within: str, name: str) -> object:
    method = getattr(kind, name, None)
    if type(method) is not FunctionType:
        return _noting(within + name, within + name)
    if within or name == "prompt":
        return method  # It runs on the stand-in, so what it reads is noted too.
    return _noting(name, "told_so_far" if name in _TELLING else None)


def _noting(path: str, counts_as: str | None) -> property:
    value_in, bit = attrgetter(path), 0 if counts_as else _LOG

    def read(stand_in: _StandIn) -> Any:
        nonlocal bit
        if not bit:
            bit = _paths[counts_as or path]  # Only now, so that the ints stay short.
        watch = stand_in._watch
        watch.reads |= bit
        return value_in(watch.sight)

    return property(read)
