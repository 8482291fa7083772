"""Bytes to text, in the encodings that people's files really have."""

import codecs
import re

from backline.songs.codepages import guess_codepage
from backline.songs.lyrics import BadLyrics

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
# Python calls these text encodings, but no file is saved in them.
_NOT_FOR_FILES = {"charmap", "idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape"}
_DECLARATION = re.compile(rb"(?:^|[\r\n])[ \t]*+#[ \t]*+ENCODING[ \t]*+:[ \t]*+([\w-]{1,30})", re.IGNORECASE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_SAMPLE = 16_384


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, without its byte order mark. Raises BadLyrics if the encoding is unknown or doesn't fit."""
    if encoding is not None:
        return _decode_as(data.removeprefix(codecs.BOM_UTF8), encoding)
    if wide := _wide_encoding(data):
        return _decode_as(data, wide)
    return _as_declared(data) or decode_narrow(data)


def decode_narrow(data: bytes, encoding: str | None = None) -> str:
    """Like `decode`, for text that is known not to be UTF-16 or UTF-32, such as MIDI's."""
    if encoding is not None:
        return decode(data, encoding)
    text = data.decode("utf-8", "surrogateescape")
    if not _SURROGATE.search(text):
        return text.removeprefix("\ufeff")
    if data.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(text):
        return text.translate(_STRAY_BYTES).removeprefix("\ufeff")
    return data.decode(guess_codepage(data[:_SAMPLE]), "replace")


def check_encoding(name: str) -> None:
    try:
        b"\0\0\0\0".decode(name, "ignore")
        known = codecs.lookup(name).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        known = False
    if not known:
        raise BadLyrics(f"{name[:40]!a} is not a known text encoding. Try utf-8, cp1252 or shift_jis.")


def _decode_as(data: bytes, encoding: str) -> str:
    check_encoding(encoding)
    refusal = f"The text does not fit the encoding {encoding[:40]!a}"
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        place = f" (at byte {error.start + 1:,})" if isinstance(error, UnicodeDecodeError) else ""
        raise BadLyrics(f"{refusal}{place}.") from error
    if _SURROGATE.search(text):
        raise BadLyrics(f"{refusal}.")
    return text.removeprefix("\ufeff")


def _wide_encoding(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # Without a mark, UTF-16 shows in the zero half of every space, digit and Latin letter.
    head = data[:_SAMPLE].rstrip(b"\0")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(head) // 32, 8 * min(even, odd)):
        return None
    return "UTF-16-BE" if even > odd else "UTF-16-LE"


def _as_declared(data: bytes) -> str | None:
    """UltraStar's #ENCODING. It is often wrong or says "Auto", so one that can't be right is ignored."""
    declared = None if data.startswith(codecs.BOM_UTF8) else _DECLARATION.search(data[:_SAMPLE])
    if declared is None:
        return None
    try:
        text = _decode_as(data, declared[1].decode())
    except BadLyrics:
        return None
    return text if declared[0].decode() in text else None


def _is_mostly_utf8(text: str) -> bool:
    """True of UTF-8 that was cut short, or had a few bytes pasted in from elsewhere."""
    sample = text[: 4 * _SAMPLE]
    stray = len(_SURROGATE.findall(sample))
    sound = len(sample) - len(sample.encode("ascii", "ignore")) - stray
    return sound > 2 * stray
