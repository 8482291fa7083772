"""Noting which parts of a sight a template reads, so as to know later whether it must be drawn again."""

from functools import cache
from types import FunctionType
from typing import Any

from backline.engine.asks import Offer
from backline.web.lazy import Lazy
from backline.web.sight import Sight

Reads = set[str]
"""Paths from the sight, such as `view.round`; kinds of offer, after `OFFERS`; and `LOG`."""

OFFERS = "offers:"
LOG = "log:"
_TELLING = ("story", "story_since", "told_now")
_READ_IN_PARTS = ("view", "progress", "notices", "playback")


class _Watched:
    """Stands in for its subject. Its class learns each name at the first asking, since a miss is slow."""

    _path = ""

    def __init__(self, subject: Any, reads: Reads) -> None:
        self._subject, self._reads = subject, reads

    def __getattr__(self, name: str) -> Any:
        setattr(type(self), name, reader := self._reader(name))
        return reader.__get__(self, type(self))

    def _reader(self, name: str) -> Any:
        """Methods run on the stand-in, so what they read is noted too."""
        method = getattr(type(self._subject), name, None)
        return method if type(method) is FunctionType else _noting(self._path + name, name)


class WatchedSight(_Watched):
    _subject: Sight

    def offers_of(self, kind: str, about: str | None = None) -> list[Offer]:
        self._reads.add(OFFERS + kind)
        return self._subject.offers_of(kind, about)

    def offer(self, kind: str, about: str | None = None) -> Offer | None:
        self._reads.add(OFFERS + kind)
        return self._subject.offer(kind, about)

    def _reader(self, name: str) -> Any:
        def part(sight: WatchedSight) -> _Watched:
            subject = getattr(sight._subject, name)
            return _stand_in_for(subject.__class__, name)(subject, sight._reads)

        if name in _READ_IN_PARTS:
            return Lazy(part, name)
        if name in _TELLING:
            return _noting("told_so_far", name)
        return _noting(LOG if type(getattr(Sight, name, None)) is FunctionType else name, name)


def _noting(path: str, name: str) -> Lazy[Any]:
    def read(watched: _Watched) -> Any:
        value = getattr(watched._subject, name)
        watched._reads.add(path)
        return value

    return Lazy(read, name)


@cache
def _stand_in_for(kind: type, name: str) -> type[_Watched]:
    return type(f"Watched{kind.__name__}", (_Watched,), {"_path": f"{name}."})
