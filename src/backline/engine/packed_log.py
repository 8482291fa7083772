"""A log that stays small in memory: compressed JSON, decoded only when it is read."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from backline.engine.log import Entry, EntryCodec

_ENTRIES_A_PAGE = 16
_BETWEEN = b"\0"  # No JSON holds it.


class PackedLog(Sequence[Entry]):
    def __init__(self, codec: EntryCodec, saved: Sequence[bytes] = ()) -> None:
        self._codec = codec
        starts = range(0, len(saved) - _ENTRIES_A_PAGE, _ENTRIES_A_PAGE)
        self._pages = [_packed(saved[start : start + _ENTRIES_A_PAGE]) for start in starts]
        self._tail = list(saved[len(starts) * _ENTRIES_A_PAGE :])
        self.checksum = checksum_of(saved)

    def append(self, entry: Entry, saved: str = "") -> None:
        """`saved` is its JSON, if that has been made already."""
        if len(self._tail) == _ENTRIES_A_PAGE:
            self._pages.append(_packed(self._tail))
            self._tail = []
        self._tail.append((saved or self._codec.encode(entry)).encode())
        self.checksum = zlib.crc32(self._tail[-1], self.checksum)

    def copy(self) -> "PackedLog":
        other = PackedLog(self._codec)
        other._pages, other._tail, other.checksum = self._pages.copy(), self._tail.copy(), self.checksum
        return other

    def __len__(self) -> int:
        return len(self._pages) * _ENTRIES_A_PAGE + len(self._tail)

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
            page, line = divmod(place, _ENTRIES_A_PAGE)
            if page != opened:
                opened, bodies = page, self._page(page)
            yield self._codec.decode(bodies[line])

    def _page(self, number: int) -> list[bytes]:
        if number == len(self._pages):
            return self._tail
        return zlib.decompress(self._pages[number]).split(_BETWEEN)


def checksum_of(saved: Sequence[bytes]) -> int:
    return zlib.crc32(b"".join(saved))


def _packed(saved: Sequence[bytes]) -> bytes:
    return zlib.compress(_BETWEEN.join(saved), 1)
