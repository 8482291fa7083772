"""Drawing a piece of a page once, however many screens and commands go on to show the same thing.

`{% set track = remembered(track) %}` keeps a macro's output under a digest of its arguments and of every
part of the sight that it has ever read. So a fragment is used again only where drawing it would give the
same text, and never crosses from a seat that knows a secret to one that does not. A macro that is given, or
reads, anything but plain values is simply drawn each time. It must not read a clock.
"""

import hashlib
import itertools
from collections.abc import Callable
from fractions import Fraction
from types import FunctionType, MethodType, ModuleType
from typing import Any, Literal

import msgspec
from markupsafe import Markup

from backline.engine.asks import Offer
from backline.web.sight import Sight

MOST_BYTES = 8_000_000

Read = tuple[Literal["sight", "view", "offers"], str]

_BYTES_OF_UPKEEP = 150
_numbers = itertools.count()


class _Shelf:
    """When the newer half fills, whatever has not been used since the older one filled is dropped."""

    def __init__(self) -> None:
        self._newer: dict[bytes, bytes] = {}
        self._older: dict[bytes, bytes] = {}
        self._bytes = 0

    def get(self, key: bytes) -> bytes | None:
        if (found := self._newer.get(key)) is None and (found := self._older.get(key)) is not None:
            self.put(key, found)
        return found

    def put(self, key: bytes, html: bytes) -> None:
        self._newer[key] = html
        self._bytes += len(html) + _BYTES_OF_UPKEEP
        if self._bytes > MOST_BYTES / 2:
            self._older, self._newer, self._bytes = self._newer, {}, 0


_shelf = _Shelf()


class _Watched:
    """Stands in for a view, and notes what is read of it. Its methods run on the stand-in too."""

    _part: Literal["sight", "view"] = "view"

    def __init__(self, subject: Any, reads: set[Read]) -> None:
        self._subject, self._reads = subject, reads

    def __getattr__(self, name: str) -> Any:
        if isinstance(method := getattr(type(self._subject), name, None), FunctionType):
            value = MethodType(method, self)
        else:
            self._reads.add((self._part, name))
            value = getattr(self._subject, name)
        setattr(self, name, value)
        return value


class _WatchedSight(_Watched):
    _part = "sight"

    def __init__(self, subject: Sight, reads: set[Read]) -> None:
        super().__init__(subject, reads)
        self.view = _Watched(subject.view, reads)

    def offers_of(self, kind: str, about: str | None = None) -> list[Offer]:
        self._reads.add(("offers", kind))
        offers: list[Offer] = self._subject.offers_of(kind, about)
        return offers


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """If the macro takes the sight, that must be its first argument."""
    number, known = next(_numbers), set[Read]()
    in_order: list[Read] = []

    def draw(*args: Any, **kwargs: Any) -> str:
        sight, outer_reads = _unwrapped(args[0]) if args else (None, None)
        given = args if sight is None else args[1:]
        key = _digest(number, given, kwargs, sight, in_order)
        if key and (html := _shelf.get(key)) is not None:
            if outer_reads is not None:
                outer_reads |= known
            return str.__new__(Markup, html, "utf-8")
        reads: set[Read] = set()
        drawn = (
            macro(*args, **kwargs) if sight is None else macro(_WatchedSight(sight, reads), *given, **kwargs)
        )
        if outer_reads is not None:
            outer_reads |= reads
        if not reads <= known:
            in_order.extend(reads - known)
            known.update(reads)
        elif key:
            _shelf.put(key, drawn.encode())
        return drawn

    return draw


def _unwrapped(first: object) -> tuple[Sight | None, set[Read] | None]:
    """The sight, if it is one, and the reads of the remembered macro that passed it on."""
    if type(first) is _WatchedSight:
        return first._subject, first._reads  # noqa: SLF001 - a public name would hide one of the sight's
    return (first if type(first) is Sight else None), None


def _digest(
    number: int, args: object, kwargs: object, sight: Sight | None, reads: list[Read]
) -> bytes | None:
    try:
        read = None if sight is None else [_value(sight, *each) for each in reads]
        return hashlib.sha256(_encode((number, args, kwargs, read))).digest()
    except (TypeError, ValueError, OverflowError, AttributeError):
        return None


def _value(sight: Sight, part: str, name: str) -> object:
    return (
        sight.offers_of(name) if part == "offers" else getattr(sight.view if part == "view" else sight, name)
    )


def _as_a_value(value: object) -> msgspec.msgpack.Ext:
    """Markup must never pass for the same letters typed by a player."""
    if type(value) is ModuleType:
        return msgspec.msgpack.Ext(0, value.__name__.encode())
    if type(value) in (Markup, Fraction):
        return msgspec.msgpack.Ext(1, repr(value).encode())
    raise TypeError(type(value))


_encode = msgspec.msgpack.Encoder(enc_hook=_as_a_value).encode
