"""A log that stays small in memory: compressed JSON, decoded only when it is read."""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import overload

from backline.engine.log import Entry, EntryCodec

_ENTRIES_A_PAGE = 16
# zlib gives up the interpreter for each page, and a busy server is slow to give it back.
_ENTRIES_AN_OLD_PAGE = 256
_BETWEEN = b"\0"  # No JSON holds it.


class PackedLog(Sequence[Entry]):
    def __init__(self, codec: EntryCodec, saved: Sequence[bytes] = ()) -> None:
        self._codec = codec
        self._starts = _starts_of_pages(len(saved))
        """Of each page, and lastly of the tail."""
        self._pages = [_packed(saved[start:end]) for start, end in pairwise(self._starts)]
        self._tail = list(saved[self._starts[-1] :])
        self.checksum = checksum_of(saved)

    def append(self, entry: Entry, saved: str = "") -> None:
        """`saved` is its JSON, if that has been made already."""
        if len(self._tail) == _ENTRIES_A_PAGE:
            self._pages.append(_packed(self._tail))
            self._starts.append(len(self))
            self._tail = []
        self._tail.append((saved or self._codec.encode(entry)).encode())
        self.checksum = zlib.crc32(self._tail[-1], self.checksum)

    def copy(self) -> "PackedLog":
        other = PackedLog(self._codec)
        other._starts, other._pages, other._tail = self._starts.copy(), self._pages.copy(), self._tail.copy()
        other.checksum = self.checksum
        return other

    def __len__(self) -> int:
        return self._starts[-1] + len(self._tail)

    @overload
    def __getitem__(self, at: int) -> Entry: ...

    @overload
    def __getitem__(self, at: slice) -> list[Entry]: ...

    def __getitem__(self, at: int | slice) -> Entry | list[Entry]:
        places = range(len(self))[at]
        return next(self._read((places,))) if isinstance(places, int) else list(self._read(places))

    def __iter__(self) -> Iterator[Entry]:
        return self._read(range(len(self)))

    def __reversed__(self) -> Iterator[Entry]:
        return self._read(reversed(range(len(self))))

    def _read(self, places: Iterable[int]) -> Iterator[Entry]:
        opened, bodies = None, []
        for place in places:
            if (page := bisect_right(self._starts, place) - 1) != opened:
                opened, bodies = page, self._page(page)
            yield self._codec.decode(bodies[place - self._starts[page]])

    def _page(self, number: int) -> list[bytes]:
        if number == len(self._pages):
            return self._tail
        return zlib.decompress(self._pages[number]).split(_BETWEEN)


def checksum_of(saved: Sequence[bytes]) -> int:
    return zlib.crc32(b"".join(saved))


def _starts_of_pages(entries: int) -> list[int]:
    """The latest entries are read most, so theirs are small."""
    old = range(0, entries - _ENTRIES_AN_OLD_PAGE - _ENTRIES_A_PAGE, _ENTRIES_AN_OLD_PAGE)
    return [*old, *range(len(old) * _ENTRIES_AN_OLD_PAGE, max(entries, 1), _ENTRIES_A_PAGE)]


def _packed(saved: Sequence[bytes]) -> bytes:
    return zlib.compress(_BETWEEN.join(saved), 1)
