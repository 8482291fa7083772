"""Lyrics in a recording's tags. Several are alternatives, so the best timed is taken."""

import io
import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from backline.songs import limits
from backline.songs.audio import id3_size
from backline.songs.cleaning import tidy_title
from backline.songs.formats.id3 import LYRICS_KEY, Tags, read_tags
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable
from backline.songs.sheet import Sheet
from backline.songs.streams import add_stream
from backline.songs.text_formats import read_text

_NAMES = {
    "audio/mpeg": "MP3",
    "audio/flac": "FLAC",
    "audio/ogg": "Ogg",
    "audio/mp4": "M4A",
    "audio/wav": "WAV",
}
_MOST_ALTERNATIVES = 8
_HALF_AN_ENTITY = re.compile(r"&(?:apos|quot|amp|lt|gt|#\d{1,7})\Z")


def read(data: bytes, media_type: str, encoding: str | None) -> Lyrics:
    name = _NAMES[media_type]
    tags = read_tags(data, encoding) if id3_size(data) else Tags()
    if name != "MP3":
        title, texts = _other_tags(data[id3_size(data) :], name)
        tags = Tags(title or tags.title, texts + tags.texts, tags.streams)
    limits.check_size(sum(map(len, tags.texts)), limits.LARGEST_TEXT, "text in the tags")
    alternatives: list[Callable[[], Lyrics]] = [
        partial(_read_stream, stream) for stream in tags.streams if stream
    ]
    alternatives += [partial(read_text, text) for text in tags.texts if text.strip()]
    if not alternatives:
        raise BadLyrics(f"There are no lyrics in this {name} file's tags.")
    best = _best(alternatives[:_MOST_ALTERNATIVES])
    return replace(best, format=f"{name} tags", title=tidy_title(tags.title) or best.title)


def _read_stream(pieces: list[Syllable]) -> Lyrics:
    sheet = Sheet("MP3 tags")
    add_stream(sheet, pieces, usually_lines=True)
    return sheet.finish()


def _best(alternatives: list[Callable[[], Lyrics]]) -> Lyrics:
    found, refusals = [], []
    for alternative in alternatives:
        try:
            found.append(alternative())
        except BadLyrics as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return max(found, key=_timing)


def _timing(lyrics: Lyrics) -> tuple[bool, bool]:
    return any(line.syllables for line in lyrics.lines), any(line.start is not None for line in lyrics.lines)


class _Metered(io.BytesIO):
    """Stops tinytag before a file of endless tags, which it compares each with each, can hold it up."""

    def __init__(self, data: bytes, *, in_packets: bool) -> None:
        super().__init__(data)
        self._in_packets = in_packets
        self._size = self._steps = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._size += len(data)
        # A tag takes up to four reads, but Ogg's all come in one, each with its "=".
        self._steps += 1 + (4 * data.count(b"=") if self._in_packets else 0)
        limits.check_size(self._size, limits.LARGEST_TAGS, "block of tags")
        if self._steps > 4 * limits.MOST_TAGS:
            raise BadLyrics("There are too many tags in this audio file, or it is damaged.")
        return data


def _other_tags(data: bytes, name: str) -> tuple[str | None, list[str]]:
    from tinytag import TinyTag, TinyTagException

    try:
        tag = TinyTag.get(file_obj=_Metered(data, in_packets=name == "Ogg"), duration=False)
    except TinyTagException as error:
        if isinstance(error.__cause__, BadLyrics):
            raise error.__cause__ from None
        raise BadLyrics(f"This {name} file is damaged or cut short.") from error
    fields = [values for key, values in tag.other.items() if LYRICS_KEY.fullmatch(key)]
    return tag.title, [text for values in fields for text in _rejoined(values)]


def _rejoined(values: list[str]) -> list[str]:
    """Some taggers split one lyric into values, at every line or at every semicolon."""
    if len(values) > 2 and not any("\n" in value or "\r" in value for value in values):
        return ["\n".join(values)]
    lyrics: list[list[str]] = []
    for value in values:
        if lyrics and (value.startswith((" ", "\r", "\n")) or _HALF_AN_ENTITY.search(lyrics[-1][-1][-10:])):
            lyrics[-1].append(value)
        else:
            lyrics.append([value])
    return [";".join(parts) for parts in lyrics]
