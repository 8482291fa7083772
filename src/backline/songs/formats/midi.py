"""MIDI karaoke: Soft Karaoke's text events, or the standard's lyric events."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from backline.songs.encodings import decode_narrow
from backline.songs.formats.midi_events import DAMAGED, LYRIC, TEXT, TRACK_NAME, Meta, Track, parse
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable
from backline.songs.sheet import Sheet
from backline.songs.streams import add_stream

# Headers, chords, and the tags that name a language or a title.
_NOT_WORDS = (b"@", b"%", b"{@", b"{#")
_LINE_OPENERS = (b"/", b"\\", b"<")
_OPENS = re.compile(r"\A *+[/\\<]++")
_CLOSES = re.compile(r"(?<![/\\])[/\\]++ *+\Z")
_TITLE = re.compile(rb"@T(.*)|\{#title=([^}]*)", re.IGNORECASE | re.DOTALL)
_SPACED_SYLLABLE = re.compile(rb" \S++|\S++[ \r]")


class _Stream(NamedTuple):
    track: Track
    events: list[Meta]
    named_words: bool


def read(data: bytes, encoding: str | None) -> Lyrics:
    tracks, clock = parse(data)
    stream = max(_streams(tracks), key=_preference, default=None)
    if stream.track.damaged if stream else any(track.damaged for track in tracks):
        raise BadLyrics(DAMAGED)
    if stream is None:
        raise BadLyrics("There are no lyrics in this MIDI file, only music.")
    title, *texts = _decoded([_title(tracks), *(event.data for event in stream.events)], encoding)
    pieces = [
        Syllable(_CLOSES.sub("\n", _OPENS.sub("\n", text)), clock.seconds(event.tick))
        for text, event in zip(texts, stream.events, strict=True)
    ]
    sheet = Sheet("MIDI karaoke")
    add_stream(sheet, pieces, usually_lines=False)
    return sheet.finish(title)


def _streams(tracks: list[Track]) -> Iterator[_Stream]:
    """Files often hold the words twice, and stray text besides, so streams are never mixed."""
    for track in tracks:
        names = {event.data.strip(b"\0 ").lower() for event in track.events if event.kind == TRACK_NAME}
        for kind in (TEXT, LYRIC):
            texts = (event._replace(data=event.data.replace(b"\0", b"")) for event in track.events)
            events = [
                event for event in texts if event.kind == kind and not event.data.startswith(_NOT_WORDS)
            ]
            if kind == TEXT:
                events = _from_first_line(events)
            stream = _Stream(track, events, b"words" in names)
            if _syllable_count(stream) and (kind == LYRIC or stream.named_words or _is_sung(events)):
                yield stream


def _from_first_line(events: list[Meta]) -> list[Meta]:
    """Text at the very start, before a line is opened, is a remark about the file."""
    first = next((index for index, event in enumerate(events) if event.data.startswith(_LINE_OPENERS)), 0)
    remarks = all(event.tick == 0 and b" " in event.data.strip() for event in events[:first])
    return events[first:] if remarks else events


def _is_sung(events: list[Meta]) -> bool:
    """Any MIDI file may have remarks in its text events."""
    if any(event.data.startswith((b"/", b"\\")) for event in events):
        return True
    spaced_syllables = {event.tick for event in events if _SPACED_SYLLABLE.fullmatch(event.data)}
    return len(spaced_syllables) >= 3


def _syllable_count(stream: _Stream) -> int:
    return sum(1 for event in stream.events if event.data.strip(b"/\\< \r\n"))


def _preference(stream: _Stream) -> tuple[bool, int]:
    return stream.named_words, _syllable_count(stream)


def _title(tracks: list[Track]) -> bytes:
    texts = (event.data for track in tracks for event in track.events if event.kind in (TEXT, LYRIC))
    title = next(filter(None, map(_TITLE.match, texts)), None)
    return (title[1] or title[2] or b"").replace(b"\0", b"") if title else b""


def _decoded(texts: list[bytes], encoding: str | None) -> list[str]:
    """All together, because one syllable is too little to tell an encoding by."""
    decoded = decode_narrow(b"\0".join(texts), encoding).split("\0")
    if len(decoded) != len(texts):
        raise BadLyrics("The text of this MIDI file does not fit the encoding given.")
    return decoded
