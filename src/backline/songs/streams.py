"""Lines from a stream of timed pieces of text, as MIDI and MP3 files hold them."""

from itertools import pairwise
from statistics import median

from backline.songs import limits
from backline.songs.cleaning import LINE_END, tidy
from backline.songs.labels import is_credit
from backline.songs.lyrics import Syllable
from backline.songs.sheet import Sheet

_COMFORTABLE_LINE = 60


def add_stream(sheet: Sheet, pieces: list[Syllable], *, usually_lines: bool) -> None:
    """Line ends in the text part the lines. Without any, each piece is a line, or pauses part them."""
    breaks = sum(piece.text.count("\n") + piece.text.count("\r") for piece in pieces)
    limits.check_count(max(len(pieces), breaks), limits.MOST_MARKS, "syllables")
    if _are_lines(pieces, marked=breaks > 0, usually_lines=usually_lines):
        lines = _at_line_ends([Syllable(f"\n{piece.text}", piece.start) for piece in pieces])
    else:
        lines = _at_line_ends(pieces) if breaks else _at_pauses(pieces)
    for line, end in zip(lines, _ends(lines), strict=True):
        sung = [piece for piece in line if piece.text.strip()]
        if not sung or is_credit(tidy("".join(piece.text for piece in line))):
            continue
        if len(sung) == 1:
            sheet.add(sung[0].text, sung[0].start, end)
        else:
            sheet.add_syllables(line, None, end)


def _are_lines(pieces: list[Syllable], *, marked: bool, usually_lines: bool) -> bool:
    texts = [piece.text for piece in pieces if piece.text.strip()]
    phrases = sum(" " in text.strip() for text in texts)
    spaced = sum(text != text.strip(" ") for text in texts)
    if marked:
        return 2 * phrases > len(texts) and not spaced
    return 2 * phrases > len(texts) or (usually_lines and 3 * spaced < len(texts))


def _at_line_ends(pieces: list[Syllable]) -> list[list[Syllable]]:
    lines: list[list[Syllable]] = [[]]
    for piece in pieces:
        first, *rest = LINE_END.split(piece.text)
        if first:
            lines[-1].append(Syllable(first, piece.start))
        lines += ([Syllable(text, piece.start)] for text in rest)
    return [line for line in lines if line]


def _at_pauses(pieces: list[Syllable]) -> list[list[Syllable]]:
    pieces = [piece for piece in pieces if piece.text]
    pause = 2.5 * median([after.start - piece.start for piece, after in pairwise(pieces)] or [0])
    spaced = any(" " in piece.text for piece in pieces)
    lines, length = [pieces[:1]], 0
    for piece, after in pairwise(pieces):
        length += len(piece.text)
        between_words = not spaced or piece.text.endswith(" ") or after.text.startswith(" ")
        if between_words and (after.start - piece.start > max(pause, 0.8) or length > _COMFORTABLE_LINE):
            lines.append([])
            length = 0
        lines[-1].append(after)
    return [line for line in lines if line]


def _ends(lines: list[list[Syllable]]) -> list[float | None]:
    """A line lasts until the next is sung."""
    ends: list[float | None] = []
    following = None
    for line in reversed(lines):
        ends.append(following)
        sung = next((piece.start for piece in line if piece.text.strip()), None)
        following = following if sung is None else sung
    return ends[::-1]
