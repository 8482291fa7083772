"""One open page as a tree of fragments, of which only those that a command touches are drawn and sent.

A fragment's text names those inside it as `<!--7-->`, which no escaped text can imitate, and the browser
puts the page together. The server keeps what each was drawn from, and not its text.
"""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import cache, reduce
from operator import attrgetter, or_
from typing import Any

from markupsafe import Markup

from backline.web.sight import Sight
from backline.web.watching import Watch

Draw = Callable[..., str]
Changes = dict[int, str | None]
"""By number, each fragment's new text, or `None` if it has gone. The page itself is 0."""

_EVERYTHING = -1
_READS_WITHIN = attrgetter("reads_within")
_NOTHING: Mapping[str, Any] = {}
_drawing: ContextVar["Canvas | None"] = ContextVar("drawing", default=None)
being_drawn = _drawing.get


class _Fragment:
    __slots__ = ("args", "draw", "inside", "kwargs", "mark", "number", "reads", "reads_within", "sent")

    def __init__(self, number: int, draw: Draw) -> None:
        self.number, self.mark, self.draw = number, _mark(number), draw
        self.args: Any = None
        self.kwargs = _NOTHING
        self.reads = 0
        self.reads_within = 0
        """Its own, and at least those of all the fragments inside it."""
        self.inside: Sequence[_Fragment] = ()
        self.sent: int | None = None
        """The hash of its text."""


class Canvas:
    def __init__(self, draw: Callable[[Sight], str]) -> None:
        self._page = _Fragment(0, draw)
        self._watch = Watch()
        self._last_number = 0
        self._unused_numbers: list[int] = []
        self._changed = 0
        self._changes: Changes = {}
        self._spare: list[_Fragment] = []
        """Those that were in the fragment being drawn, and have yet to be placed again."""
        self._placed: list[_Fragment] = []

    def update(self, sight: Sight) -> Changes:
        page, watch, changes = self._page, self._watch, self._changes
        if page.sent is None:
            page.args, page.reads = (watch.stand_in(sight),), _EVERYTHING
        token = _drawing.set(self)
        try:
            self._changed = watch.look_at(sight)
            afresh = bool(page.reads & self._changed)
            self._refresh(page)
            watch.follow(page.reads_within, only=afresh)
            return changes
        finally:
            _drawing.reset(token)
            watch.sight, self._changes = None, {}

    def place(self, draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any], is_leaf: bool) -> Markup:
        """A fragment that is `draw(*args, **kwargs)`, inside the one being drawn.

        A leaf reads no sight, and places no fragments.
        """
        spare = self._spare
        fragment = spare.pop(0) if spare and spare[0].draw is draw else self._claim(draw)
        self._placed.append(fragment)
        if fragment.args != args or fragment.kwargs != kwargs:
            if Markup in map(type, (*args, *kwargs.values()) if kwargs else args):
                raise TypeError("A fragment can't take markup: it equals the same letters as plain text.")
            fragment.args, fragment.kwargs = args, kwargs or _NOTHING
            if not is_leaf:
                self._draw(fragment)
            elif hash(text := draw(*args, **kwargs)) != fragment.sent:
                self._changes[fragment.number], fragment.sent = str(text), hash(text)
        elif fragment.reads_within & self._changed:
            self._refresh(fragment)
        return fragment.mark

    def _claim(self, draw: Draw) -> _Fragment:
        for at, fragment in enumerate(self._spare):
            if fragment.draw is draw:
                return self._spare.pop(at)
        if self._unused_numbers:
            return _Fragment(self._unused_numbers.pop(), draw)
        self._last_number += 1
        return _Fragment(self._last_number, draw)

    def _refresh(self, fragment: _Fragment) -> None:
        if fragment.reads & (changed := self._changed):
            return self._draw(fragment)
        for each in fragment.inside:
            if each.reads_within & changed:
                self._refresh(each)
                fragment.reads_within |= each.reads_within
        return None

    def _draw(self, fragment: _Fragment) -> None:
        watch = self._watch
        outer = self._spare, self._placed, watch.reads
        self._spare = spare = [*fragment.inside]
        placed: list[_Fragment] = []
        self._placed, watch.reads = placed, 0
        text = fragment.draw(*fragment.args, **fragment.kwargs)
        for gone in spare:
            self._drop(gone)
        within = fragment.reads = watch.reads
        if placed:
            within = reduce(or_, map(_READS_WITHIN, placed), within)
        fragment.inside, fragment.reads_within = tuple(placed), within
        self._spare, self._placed, watch.reads = outer
        if (sent := hash(text)) != fragment.sent:
            self._changes[fragment.number], fragment.sent = str(text), sent

    def _drop(self, fragment: _Fragment) -> None:
        self._changes[fragment.number] = None
        self._unused_numbers.append(fragment.number)
        for each in fragment.inside:
            self._drop(each)


def apart(draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> str:
    """Drawn whole, with no fragments inside it."""
    token = _drawing.set(None)
    try:
        return draw(*args, **kwargs)
    finally:
        _drawing.reset(token)


@cache
def _mark(number: int) -> Markup:
    return Markup(f"<!--{number}-->")
