"""The frames of an ID3v2 tag, in versions 2.2 to 2.4."""

import re
import zlib
from collections.abc import Iterator
from itertools import count

from backline.songs import limits
from backline.songs.audio import id3_size, seven_bit_number
from backline.songs.lyrics import BadLyrics

_WANTED = {b"TT2": "TIT2", b"ULT": "USLT", b"SLT": "SYLT", b"TXX": "TXXX"}
_WANTED |= {name.encode(): name for name in _WANTED.values()}
_FRAME_OR_PADDING = re.compile(rb"[A-Z0-9]{4}|\0{4}|\0{0,3}\Z")
_DAMAGED = "The tags of this audio file are damaged or cut short."


def frames(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The frames that may hold a title or lyrics, under their modern names."""
    size, version, flags = id3_size(data), data[3], data[5]
    limits.check_size(min(size, len(data)), limits.LARGEST_TAGS, "block of tags")
    tag = data[10:size]
    if flags & 0x80 and version < 4:
        tag = _resynchronised(tag)
    position = 0
    if flags & 0x40:  # An extended header.
        position = seven_bit_number(tag[:4]) if version == 4 else 4 + int.from_bytes(tag[:4])
    total = 0
    for number in count(1):
        limits.check_count(number, limits.MOST_TAGS, "tags")
        name, start, end = _header(tag, position, version)
        if not name.rstrip(b" ").isalnum():
            break
        if name in _WANTED:
            if end > len(tag):
                raise BadLyrics(_DAMAGED)
            frame_flags = 0 if version == 2 else tag[start - 1] | (2 if version == 4 and flags & 0x80 else 0)
            content = _unwrapped(tag[start:end], version, frame_flags)
            total += len(content)
            limits.check_size(total, limits.LARGEST_TEXT, "text in the tags")
            yield _WANTED[name], content
        position = end
    if size > len(data) and total == 0:
        raise BadLyrics(_DAMAGED)


def _header(tag: bytes, position: int, version: int) -> tuple[bytes, int, int]:
    """A frame's name, and where its content starts and ends."""
    if version == 2:
        start = position + 6
        return tag[position : position + 3], start, start + int.from_bytes(tag[position + 3 : start])
    start, written = position + 10, tag[position + 4 : position + 8]
    end = start + int.from_bytes(written)
    if version == 4 and written.isascii():
        # Version 2.4 has seven bits a byte, but some writers kept eight.
        by_the_book = start + seven_bit_number(written)
        if _is_boundary(tag, by_the_book) or not _is_boundary(tag, end):
            end = by_the_book
    return tag[position : position + 4], start, end


def _is_boundary(tag: bytes, position: int) -> bool:
    return position <= len(tag) and _FRAME_OR_PADDING.match(tag, position) is not None


def _unwrapped(content: bytes, version: int, flags: int) -> bytes:
    if version == 4:
        compressed, encrypted = flags & 0x08, flags & 0x04
        content = _resynchronised(content) if flags & 0x02 else content
        extra = bool(flags & 0x40) + 4 * bool(flags & 0x01)
    else:
        compressed, encrypted = flags & 0x80, flags & 0x40
        extra = bool(flags & 0x20) + 4 * bool(compressed)
    if encrypted:
        return b""
    if not compressed:
        return content[extra:]
    try:
        return zlib.decompressobj().decompress(content[extra:], limits.LARGEST_TEXT + 1)
    except zlib.error as error:
        raise BadLyrics(_DAMAGED) from error


def _resynchronised(data: bytes) -> bytes:
    """Undoes the zero put after each 0xFF to keep old players from taking tags for sound."""
    return data.replace(b"\xff\0", b"\xff")
