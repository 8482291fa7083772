"""One open page as a tree of fragments, of which only those that a command touches are drawn and sent.

A fragment's text names those inside it as `<!--7-->`, which no escaped text can imitate, and the browser
puts the page together. The server keeps what each was drawn from, and not its text.
"""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter, is_not, ne
from typing import Any

from markupsafe import Markup

from backline.engine.asks import Offer
from backline.web.sight import Sight
from backline.web.watching import LOG, OFFERS, WatchedSight

Draw = Callable[..., str]
Changes = dict[int, str | None]
"""By number, each fragment's new text, or `None` if it has gone. The page itself is 0."""

_NOTHING: Mapping[str, Any] = {}
_drawing: ContextVar["Canvas | None"] = ContextVar("drawing", default=None)


class _Fragment:
    __slots__ = ("args", "draw", "inside", "kwargs", "mark", "number", "reads", "sent", "update")

    def __init__(self, number: int, draw: Draw) -> None:
        self.number, self.draw, self.mark = number, draw, Markup(f"<!--{number}-->")
        self.args: tuple[Any, ...] | None = None
        self.kwargs = _NOTHING
        self.reads = frozenset[str]()
        self.inside: Sequence[_Fragment] = ()
        self.sent: int | None = None
        """The hash of its text."""
        self.update = 0
        """The last in which it was drawn."""

    def was_given(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> bool:
        if self.args != args or self.kwargs != kwargs:
            return False
        # Markup equals the same letters typed by a player, and must never pass for them.
        old, new = (*self.args, *map(self.kwargs.get, kwargs)), (*args, *kwargs.values())
        return not new or [*map(type, old)] == [*map(type, new)]


class Canvas:
    def __init__(self, draw: Callable[[Sight], str]) -> None:
        self._numbers, self._updates = count(1), 0
        self._fragments = {0: _Fragment(0, draw)}
        """Each comes after the one that it is in."""
        self._readings = _Readings()
        self._changes: Changes = {}
        self._sight: Sight | None = None
        self._spare: list[_Fragment] = []
        self._placed: list[_Fragment] = []

    def update(self, sight: Sight) -> Changes:
        self._sight, self._changes, self._updates = sight, {}, self._updates + 1
        changed, token = self._readings.changed(sight), _drawing.set(self)
        try:
            for each in list(self._fragments.values()):
                stale = each.args is None or not changed.isdisjoint(each.reads)
                if stale and each.update != self._updates and each.number in self._fragments:
                    self._draw(each, each.args or (), each.kwargs)
            self._readings.catch_up(sight)
            return self._changes
        finally:
            _drawing.reset(token)
            self._sight, self._changes = None, {}

    def place(self, draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> Markup:
        """A fragment that is `draw(sight, *args, **kwargs)`, inside the one being drawn."""
        fragment = self._claim(draw)
        if not fragment.was_given(args, kwargs):
            self._draw(fragment, args, kwargs)
        return fragment.mark

    def still_holds(self, draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> Markup | None:
        """The fragment that was last pasted here, if it was drawn from these."""
        for fragment in self._spare:
            if fragment.draw is draw:
                return self._claim(draw).mark if fragment.was_given(args, kwargs) else None
        return None

    def paste(self, draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any], text: str) -> Markup:
        """A fragment that needs no sight, and is already drawn."""
        fragment = self._claim(draw)
        fragment.args, fragment.kwargs = args, kwargs or _NOTHING
        self._send(fragment, text)
        return fragment.mark

    def _claim(self, draw: Draw) -> _Fragment:
        for at, fragment in enumerate(self._spare):
            if fragment.draw is draw:
                del self._spare[at]
                break
        else:
            fragment = _Fragment(next(self._numbers), draw)
            self._fragments[fragment.number] = fragment
        self._placed.append(fragment)
        return fragment

    def _draw(self, fragment: _Fragment, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> None:
        outer, reads = (self._spare, self._placed), set[str]()
        self._spare, self._placed = list(fragment.inside), []
        text = fragment.draw(WatchedSight(self._sight, reads), *args, **kwargs)
        for gone in self._spare:
            self._drop(gone)
        fragment.args, fragment.kwargs = args, kwargs or _NOTHING
        fragment.inside, fragment.update = self._placed or (), self._updates
        self._spare, self._placed = outer
        if reads != fragment.reads:
            fragment.reads = _shared(frozenset(reads))
            self._readings.follow(fragment.reads)
        self._send(fragment, text)

    def _send(self, fragment: _Fragment, text: str) -> None:
        if hash(text) != fragment.sent:
            self._changes[fragment.number], fragment.sent = str(text), hash(text)

    def _drop(self, fragment: _Fragment) -> None:
        del self._fragments[fragment.number]
        self._changes[fragment.number] = None
        for each in fragment.inside:
            self._drop(each)


def being_drawn() -> Canvas | None:
    return _drawing.get()


def apart(draw: Draw, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> str:
    """Drawn whole, with no fragments inside it."""
    token = _drawing.set(None)
    try:
        return draw(*args, **kwargs)
    finally:
        _drawing.reset(token)


@lru_cache(2048)
def _shared(reads: frozenset[str]) -> frozenset[str]:
    """Most fragments read what some other page's does, and one set serves them all."""
    return reads


class _Readings:
    """What a page's fragments have ever read of its sight, as it last stood."""

    def __init__(self) -> None:
        # With two paths or more, an attrgetter always gives a tuple.
        self._paths = ["code", "seat"]
        self._followed = frozenset(self._paths)
        self._read = attrgetter(*self._paths)
        self._values: tuple[Any, ...] = ()
        self._offers: Mapping[str, list[Offer]] = {}

    def follow(self, reads: frozenset[str]) -> None:
        if new := reads - self._followed:
            self._followed = _shared(self._followed | new)
            self._paths += [each for each in new if not each.startswith((OFFERS, LOG))]

    def catch_up(self, sight: Sight) -> None:
        if len(self._paths) != len(self._values):
            self._read = attrgetter(*self._paths)
            self._values = self._read(sight)

    def changed(self, sight: Sight) -> set[str]:
        old, new, old_offers, offers = self._values, self._read(sight), self._offers, sight.offers_by_kind
        self._values, self._offers = new, offers
        changed = {self._paths[at] for at in compress(count(), map(is_not, old, new)) if old[at] != new[at]}
        if offers != old_offers:
            kinds = compress(offers, map(ne, offers.values(), map(old_offers.get, offers)))
            changed.update([OFFERS + kind for kind in (*kinds, *(old_offers.keys() - offers.keys()))])
        changed.add(LOG)
        return changed
