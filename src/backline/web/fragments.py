"""Marking the pieces of a template that are drawn only when they could have changed.

`{% set track = remembered(track) %}` makes a macro a fragment of each open page, as every block is. It must
be given only frozen values, and its result must go into the page as it is. If it takes the sight, that
comes first. If not, its text is also kept for any page that gives it the same arguments.
"""

import hashlib
import itertools
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from types import ModuleType
from typing import Any

import msgspec
from jinja2 import Environment
from jinja2.runtime import Context
from markupsafe import Markup

from backline.web.canvas import Draw, apart, being_drawn
from backline.web.sight import Sight
from backline.web.watching import WatchedSight

MOST_BYTES = 6_000_000

Block = Callable[[Context], Iterator[str]]

_BYTES_OF_UPKEEP = 150
_SHORTEST_FRAGMENT = 600


class _Shelf:
    """When the newer half fills, whatever has not been used since the older one filled is dropped."""

    def __init__(self) -> None:
        self._newer: dict[bytes, str] = {}
        self._older: dict[bytes, str] = {}
        self._bytes = 0

    def text_of(self, number: int, macro: Draw, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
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


def remembered(macro: Draw) -> Draw:
    number = next(_numbers)

    def draw(*args: Any, **kwargs: Any) -> str:
        first, canvas = type(args[0]) if args else None, being_drawn()
        if first is WatchedSight and canvas:
            return canvas.place(macro, args[1:], kwargs)
        if first is Sight:
            return macro(*args, **kwargs)
        if canvas and (mark := canvas.still_holds(macro, args, kwargs)):
            return mark
        text = _shelf.text_of(number, macro, args, kwargs)
        return canvas.paste(macro, args, kwargs, text) if canvas and len(text) >= _SHORTEST_FRAGMENT else text

    return draw


def remembered_block(environment: Environment, block: Block) -> Block:
    def draw(sight: Sight, variables: dict[str, Any], blocks: dict[str, list[Block]]) -> str:
        context = Context(environment, {**environment.globals, "s": sight}, None, {})
        context.vars, context.blocks = variables, blocks
        return "".join(block(context))

    def render(context: Context) -> Iterator[str]:
        if canvas := being_drawn():
            yield canvas.place(draw, (context.vars, context.blocks), {})
        else:
            yield from block(context)

    return render
