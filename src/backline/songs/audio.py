"""What kind of recording a file is, by its first bytes."""

_PICTURE_BRANDS = (b"heic", b"heix", b"mif1", b"msf1", b"avif")
_SAMPLE_RATES = (44_100, 48_000, 32_000)
_RATE_DIVISORS = {3: 1, 2: 2, 0: 4}  # MPEG 1, 2 and 2.5.


def media_type(data: bytes) -> str | None:
    start = id3_size(data)
    if data[start : start + 5] in (b"fLaC\0", b"fLaC\x80"):
        return "audio/flac"
    if start or mpeg_frame_seconds(data[:4]):
        return "audio/mpeg"
    if data.startswith(b"OggS\0"):
        return "audio/ogg"
    if data.startswith(b"\0") and data[4:8] == b"ftyp" and data[8:12] not in _PICTURE_BRANDS:
        return "audio/mp4"
    if data.startswith(b"RIFF") and data[8:12] == b"WAVE":
        return "audio/wav"
    return None


def id3_size(data: bytes) -> int:
    """The length of the ID3v2 tag that the file starts with, header included, or 0."""
    if len(data) < 10 or not data.startswith((b"ID3\2", b"ID3\3", b"ID3\4")):
        return 0
    has_footer = data[3] == 4 and data[5] & 0x10
    return 10 + seven_bit_number(data[6:10]) + (10 if has_footer else 0)


def seven_bit_number(data: bytes) -> int:
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(data)))


def mpeg_frame_seconds(header: bytes) -> float | None:
    """How long the frame with this header plays, or None if it is no header.

    Layer I is left out: nobody has such files, and UTF-16's byte order mark would pass for one.
    """
    if len(header) < 4 or header[0] != 0xFF or header[1] < 0xE0:
        return None
    version, layer = header[1] >> 3 & 3, 4 - (header[1] >> 1 & 3)
    bitrate, rate = header[2] >> 4, header[2] >> 2 & 3
    if version not in _RATE_DIVISORS or layer not in (2, 3) or bitrate == 15 or rate == 3:
        return None
    samples = 576 if layer == 3 and version != 3 else 1152
    return samples * _RATE_DIVISORS[version] / _SAMPLE_RATES[rate]
