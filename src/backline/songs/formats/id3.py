"""Lyrics in an MP3's ID3 tag.

tinytag turns SYLT into one LRC line an entry, losing the newlines that tell syllables from lines, the
content type that tells lyrics from chords, and times given in MPEG frames. So these are read here.
"""

import codecs
import re
from dataclasses import dataclass, field

from backline.songs import limits
from backline.songs.audio import id3_size, mpeg_frame_seconds
from backline.songs.encodings import decode_narrow
from backline.songs.formats.id3_frames import frames
from backline.songs.lyrics import Syllable

LYRICS_KEY = re.compile(r"(?:(?:un)?synced[ _]?)?lyrics(?:[-:].*)?|uslt", re.IGNORECASE)
_UTF16, _UTF16_BE, _UTF8 = 1, 2, 3
_SUNG_CONTENT = (0, 1, 2)  # Other, lyrics and transcription; not chords, events or trivia.
_IN_FRAMES = 1
_WIDE_STRING = re.compile(rb"(?:[^\0].|\0[^\0])*+", re.DOTALL)
_USUAL_FRAME = 1152 / 44_100


@dataclass
class Tags:
    title: str | None = None
    texts: list[str] = field(default_factory=list)
    streams: list[list[Syllable]] = field(default_factory=list)


def read_tags(data: bytes, encoding: str | None) -> Tags:
    tags = Tags()
    for name, content in frames(data):
        if len(content) < 2:
            continue
        if name == "SYLT":
            if len(content) > 6 and content[5] in _SUNG_CONTENT:
                unit = _frame_seconds(data) if content[4] == _IN_FRAMES else 0.001
                tags.streams.append(_synchronised(content, unit, encoding))
                limits.check_count(sum(map(len, tags.streams)), limits.MOST_MARKS, "syllables")
            continue
        first, position = _string(content, 4 if name == "USLT" else 1)
        key, text = _decoded([first, _string(content, position)[0]], content[0], encoding)
        if name == "TIT2":
            tags.title = tags.title or key
        elif name == "USLT" or LYRICS_KEY.fullmatch(key):
            # Some writers leave out the descriptor that should come first.
            tags.texts.append(key if position > len(content) and name == "USLT" else text)
    if not tags.title and data[-128:-125] == b"TAG":  # ID3v1
        tags.title = decode_narrow(data[-125:-95].partition(b"\0")[0], encoding)
    return tags


def _synchronised(content: bytes, unit: float, encoding: str | None) -> list[Syllable]:
    descriptor, position = _string(content, 6)
    texts, times = [descriptor], []
    while True:
        text, position = _string(content, position)
        if position + 4 > len(content):
            break
        texts.append(text)
        times.append(int.from_bytes(content[position : position + 4]) * unit)
        position += 4
        limits.check_count(len(times), limits.MOST_MARKS, "syllables")
    pieces = map(Syllable, _decoded(texts, content[0], encoding)[1:], times)
    return sorted(pieces, key=lambda piece: piece.start)


def _string(content: bytes, start: int) -> tuple[bytes, int]:
    """The string at `start` in a frame, and the position after its terminator."""
    if content[0] in (_UTF16, _UTF16_BE):
        found = _WIDE_STRING.match(content, start)
        text = found[0] if found else b""
        return text, start + len(text) + 2
    end = content.find(b"\0", start)
    text = content[start:end] if end >= 0 else content[start:]
    return text, start + len(text) + 1


def _decoded(texts: list[bytes], declared: int, encoding: str | None) -> list[str]:
    if declared not in (_UTF16, _UTF16_BE):
        # "Latin-1" tags hold whatever their writer's computer used.
        joined = decode_narrow(b"\0".join(texts), None if declared == _UTF8 else encoding)
        return (joined.split("\0") + [""] * len(texts))[: len(texts)]
    codec = "utf-16-be" if declared == _UTF16_BE else "utf-16-le"
    decoded = []
    for text in texts:
        # A string without a byte order mark follows the last that had one.
        codec = {codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF16_LE: "utf-16-le"}.get(text[:2], codec)
        decoded.append(text.decode(codec, "replace").removeprefix("\ufeff"))
    return decoded


def _frame_seconds(data: bytes) -> float:
    start = id3_size(data)
    return mpeg_frame_seconds(data[start : start + 4096].lstrip(b"\0")[:4]) or _USUAL_FRAME
