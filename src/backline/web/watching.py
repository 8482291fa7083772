"""Noting which parts of a sight a template reads, so as to know later whether it must be drawn again."""

from types import FunctionType, MethodType
from typing import Any

from backline.engine.asks import Offer
from backline.web.sight import Sight

Reads = set[str]
"""Paths from the sight, such as `view.round`; kinds of offer, after `OFFERS`; and `STORY`."""

OFFERS = "offers:"
STORY = "story:"
_READ_IN_PARTS = ("view", "progress", "notices", "playback")


class _Watched:
    """Stands in for its subject. Methods run on the stand-in, so what they read is noted too."""

    def __init__(self, subject: Any, reads: Reads, path: str = "") -> None:
        self._subject, self._reads, self._path = subject, reads, path

    def __getattr__(self, name: str) -> Any:
        if type(method := getattr(type(self._subject), name, None)) is FunctionType:
            value = self._method(name, method)
        else:
            value = self._part(name)
        self.__dict__[name] = value
        return value

    def _method(self, _name: str, method: FunctionType) -> Any:
        return MethodType(method, self)

    def _part(self, name: str) -> Any:
        value = getattr(self._subject, name)
        self._reads.add(self._path + name)
        return value


class WatchedSight(_Watched):
    _subject: Sight

    def offers_of(self, kind: str, about: str | None = None) -> list[Offer]:
        self._reads.add(OFFERS + kind)
        return self._subject.offers_of(kind, about)

    def offer(self, kind: str, about: str | None = None) -> Offer | None:
        self._reads.add(OFFERS + kind)
        return self._subject.offer(kind, about)

    def _method(self, name: str, _method: FunctionType) -> Any:
        """All its other methods read the log."""
        self._reads.add(STORY)
        return getattr(self._subject, name)

    def _part(self, name: str) -> Any:
        if name in _READ_IN_PARTS:
            return _Watched(getattr(self._subject, name), self._reads, f"{name}.")
        return super()._part(name)
