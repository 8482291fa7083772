"""Marking the pieces of a template that are drawn only when they could have changed.

`{% set track = remembered(track) %}` makes a macro a fragment of each open page, as every block is. It must
be given only frozen values and no markup, and its result must go into the page as it is. If it takes the
sight, that comes first, as `s`. If not, its text is also kept for any page that gives it the same arguments.
"""

import hashlib
import itertools
import sys
from collections import deque
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from types import ModuleType
from typing import Any

import msgspec
from jinja2.runtime import Context
from markupsafe import Markup

from backline.web.canvas import Draw, apart, being_drawn

MOST_BYTES = 4_000_000

Block = Callable[[Context], Iterator[str]]

_BYTES_OF_UPKEEP = 150
_MOST_FLEETING = 12
_MOST_SCRAPS = 512


class _Shelf:
    """When the newer half fills, whatever has not been used since the older one filled is dropped."""

    def __init__(self) -> None:
        self._newer: dict[bytes, str] = {}
        self._older: dict[bytes, str] = {}
        self._bytes = 0

    def text_of(self, number: int, macro: Draw, /, *args: Any, **kwargs: Any) -> str:
        try:
            key = hashlib.sha256(_encode((number, args, kwargs))).digest()
        except (TypeError, ValueError, OverflowError):
            return apart(macro, args, kwargs)
        if (text := self._newer.get(key)) is None:
            text = self._newer[key] = self._older.get(key) or apart(macro, args, kwargs)
            self._bytes += sys.getsizeof(text) + _BYTES_OF_UPKEEP
            if self._bytes > MOST_BYTES / 2:
                self._older, self._newer, self._bytes = self._newer, {}, 0
        return text


def _as_a_value(value: object) -> msgspec.msgpack.Ext:
    """Markup must never pass for the same letters typed by a player."""
    if type(value) is ModuleType:
        return msgspec.msgpack.Ext(0, value.__name__.encode())
    if type(value) in (Markup, Fraction):
        return msgspec.msgpack.Ext(1, repr(value).encode())
    raise TypeError(type(value))


_encode = msgspec.msgpack.Encoder(enc_hook=_as_a_value).encode
_numbers = itertools.count()
_shelf = _Shelf()


def remembered(macro: Draw, *, fleeting: bool = False) -> Draw:
    """A `fleeting` text won't come round again, so it is kept only for its table's other pages."""
    draw, is_leaf = macro, macro.__code__.co_varnames[:1] != ("s",)
    if is_leaf:
        draw = _keeping_the_latest(macro) if fleeting else partial(_shelf.text_of, next(_numbers), macro)

    def place(*args: Any, **kwargs: Any) -> str:
        canvas = being_drawn()
        if canvas:
            return canvas.place(draw, args, kwargs, is_leaf)
        return (macro if fleeting else draw)(*args, **kwargs)  # This may be another thread.

    return place


def cached(macro: Draw) -> Draw:
    """For a scrap that is too small to be a fragment, holds none, and takes only words, numbers and flags."""
    return lru_cache(_MOST_SCRAPS, typed=True)(macro)


def _keeping_the_latest(macro: Draw) -> Draw:
    given, texts = deque[tuple[Any, ...]]((), _MOST_FLEETING), deque[str]((), _MOST_FLEETING)

    def draw(*args: Any) -> str:
        if args in given:
            return texts[given.index(args)]
        texts.appendleft(apart(macro, args, {}))
        given.appendleft(args)
        return texts[0]

    return draw


def remembered_block(block: Block) -> Block:
    def draw(context: Context) -> str:
        return "".join(block(context))

    def render(context: Context) -> Iterator[str]:
        if canvas := being_drawn():
            yield canvas.place(draw, (context,), {}, False)
        else:
            yield from block(context)

    return render
