"""Text as it is sung: no control characters, markup or runs of spaces."""

import html
import re

from backline.songs import limits

# Controls that are whitespace are left for `str.split`. Joiners stay: Persian and emoji need them.
_UNSUNG = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]+"
)
_MUSIC_NOTES = re.compile("[♩♪♫♬🎵🎶]\ufe0f?")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_WORD_CHARACTER = re.compile(r"[^\W_]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")
LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")


def split_rows(text: str) -> list[str]:
    """The file's own lines. `str.splitlines` would also break at characters that old encodings print."""
    rows = LINE_END.split(_TERMINAL_COLOUR.sub("", text), maxsplit=limits.MOST_ROWS)
    limits.check_count(len(rows), limits.MOST_ROWS, "lines in the file")
    limits.check_line(max(rows, key=len), limits.LONGEST_ROW)
    # Files joined end to end keep their byte order marks, and DOS ended its own with Ctrl-Z.
    return [row.strip("\ufeff\0\x1a") for row in rows]


def printable(text: str) -> str:
    return _MUSIC_NOTES.sub(" ", _UNSUNG.sub("", text))


def tidy(text: str) -> str:
    return " ".join(printable(text).split())


def has_words(text: str) -> bool:
    return _WORD_CHARACTER.search(text) is not None


def tidy_title(text: str | None) -> str | None:
    return " ".join(_UNSUNG.sub("", text or "").split())[: limits.LONGEST_LINE].rstrip() or None


def unescape(text: str) -> str:
    """Decodes whole entities only: `html.unescape` alone would spoil "rock&notes"."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
