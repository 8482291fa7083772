"""The way in: any file's bytes give a song, or a message that says why not."""

import re

from backline.songs import audio, limits
from backline.songs.encodings import check_encoding, decode
from backline.songs.formats import midi, recording
from backline.songs.formats.midi_events import is_midi
from backline.songs.limits import LARGEST_FILE
from backline.songs.lyrics import BadLyrics, Lyrics
from backline.songs.text_formats import read_text

__all__ = ["LARGEST_FILE", "read_lyrics"]

_OTHER_FILES = {
    "a PDF": (b"%PDF-",),
    "a ZIP archive or an office document": (b"PK\3\4", b"\xd0\xcf\x11\xe0"),
    "a compressed archive": (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"),
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"),
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_lyrics(data: bytes, encoding: str | None = None) -> Lyrics:
    """Tells the format by content, and gives at least one line or raises BadLyrics."""
    if encoding is not None:
        check_encoding(encoding)
    limits.check_size(len(data), LARGEST_FILE, "file")
    if media_type := audio.media_type(data):
        return recording.read(data, media_type, encoding)
    if is_midi(data):
        return midi.read(data, encoding)
    for kind, signatures in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise BadLyrics(
                f"This is {kind}, not a lyrics file. Paste its words, or save them as plain text."
            )
    limits.check_size(len(data), limits.LARGEST_TEXT, "file, which is not a recording,")
    text = decode(data, encoding)
    if _is_binary(text):
        raise BadLyrics("This is not text, MIDI or a known kind of audio: it holds binary data.")
    return read_text(text)


def _is_binary(text: str) -> bool:
    """Text may have a stray control character or be padded with zeros. One random byte in ten is one."""
    sample = text[:8192].rstrip("\0") or text[:8192]
    return len(_CONTROL.findall(sample)) > max(2, len(sample) // 25)
