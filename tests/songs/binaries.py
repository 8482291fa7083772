"""The smallest MIDI and audio files that carry lyrics, built byte by byte."""

import struct

MPEG_FRAME = b"\xff\xfb\x10\xc0" + bytes(100)  # MPEG 1 layer III at 44.1 kHz.
TEXT, NAME, LYRIC, TEMPO = 1, 3, 5, 0x51


def seven_bits(number: int) -> bytes:
    return bytes(number >> shift & 0x7F for shift in (21, 14, 7, 0))


def variable(number: int) -> bytes:
    digits = seven_bits(number).lstrip(b"\0") or b"\0"
    return bytes(digit | 0x80 for digit in digits[:-1]) + digits[-1:]


def meta(delta: int, kind: int, data: bytes) -> bytes:
    return variable(delta) + bytes([0xFF, kind]) + variable(len(data)) + data


def sung(kind: int, *pieces: bytes) -> bytes:
    """A piece every half second, from half a second in."""
    return b"".join(meta(100, kind, piece) for piece in pieces)


def midi(*tracks: bytes, division: int = 100) -> bytes:
    chunks = (b"MTrk" + struct.pack(">I", len(track) + 4) + track + meta(0, 0x2F, b"") for track in tracks)
    return b"MThd" + struct.pack(">IHHH", 6, 1, len(tracks), division) + b"".join(chunks)


def frame(name: bytes, content: bytes, version: int = 3, flags: int = 0) -> bytes:
    if version == 2:
        return name + len(content).to_bytes(3) + content
    size = seven_bits(len(content)) if version == 4 else len(content).to_bytes(4)
    return name + size + flags.to_bytes(2) + content


def mp3(*frames: bytes, version: int = 3, flags: int = 0, audio: bytes = MPEG_FRAME) -> bytes:
    tag = b"".join(frames)
    return b"ID3" + bytes([version, 0, flags]) + seven_bits(len(tag)) + tag + audio


def id3_string(text: str, encoding: int) -> bytes:
    return (text + "\0").encode(("cp1252", "utf-16", "utf-16-be", "utf-8")[encoding])


def uslt(text: str, encoding: int = 3) -> bytes:
    return bytes([encoding]) + b"eng" + id3_string("about", encoding) + id3_string(text, encoding)


def sylt(*entries: tuple[str, int], encoding: int = 3, unit: int = 2, content: int = 1) -> bytes:
    body = b"".join(id3_string(text, encoding) + time.to_bytes(4) for text, time in entries)
    return bytes([encoding]) + b"eng" + bytes([unit, content]) + id3_string("", encoding) + body


def _comments(comments: tuple[str, ...]) -> bytes:
    fields = (struct.pack("<I", len(comment)) + comment for comment in map(str.encode, comments))
    return struct.pack("<II", 0, len(comments)) + b"".join(fields)


def flac(*comments: str) -> bytes:
    block = _comments(comments)
    return b"fLaC\0\0\0\x22" + bytes(34) + b"\x84" + len(block).to_bytes(3) + block


def _ogg(*packets: bytes) -> bytes:
    pages = []
    for packet in packets:
        segments = [packet[start : start + 255] for start in range(0, len(packet) + 1, 255)]
        for first in range(0, len(segments), 255):
            page = segments[first : first + 255]
            header = struct.pack("<4sBBqIIIB", b"OggS", 0, bool(first), 0, 1, len(pages), 0, len(page))
            pages.append(header + bytes(map(len, page)) + b"".join(page))
    return b"".join(pages)


def vorbis(*comments: str) -> bytes:
    identity = b"\1vorbis" + struct.pack("<IBIiiiBB", 0, 2, 44_100, 0, 128_000, 0, 0xB8, 1)
    return _ogg(identity, b"\3vorbis" + _comments(comments) + b"\1")


def opus(*comments: str) -> bytes:
    identity = b"OpusHead" + struct.pack("<BBHIhB", 1, 2, 312, 48_000, 0, 0)
    return _ogg(identity, b"OpusTags" + _comments(comments))


def _atom(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content) + 8) + name + content


def m4a(*comments: str) -> bytes:
    names = {"TITLE": b"\xa9nam", "LYRICS": b"\xa9lyr"}
    items = b"".join(
        _atom(names[key], _atom(b"data", struct.pack(">II", 1, 0) + value.encode()))
        for key, _, value in (comment.partition("=") for comment in comments)
    )
    tags = _atom(b"udta", _atom(b"meta", bytes(4) + _atom(b"ilst", items)))
    return _atom(b"ftyp", b"M4A \0\0\0\0") + _atom(b"mdat", bytes(64)) + _atom(b"moov", tags)


def wav(tag: bytes = b"") -> bytes:
    chunks = b"fmt " + struct.pack("<IHHIIHH", 16, 1, 1, 8000, 8000, 1, 8) + b"data\2\0\0\0\x80\x80"
    chunks += b"id3 " + struct.pack("<I", len(tag)) + tag if tag else b""
    return b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"WAVE" + chunks
