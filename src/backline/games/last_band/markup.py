r"""A line as it is written in a song file: `{Leave me|hostile}! {I'm|self|4} off.`

The face may be left out, and a backslash makes the next `{`, `}`, `|` or `\` plain.
"""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from backline.engine.fields import Piece
from backline.engine.refusals import InvalidAnswer
from backline.engine.text import listed, tidy
from backline.games.last_band.meanings import TARGET_LABELS, TARGETS, Style, effects_of, meaning_id
from backline.games.last_band.songs import FACES, THEME_FACE, Words, line_field, with_faces

_PLAIN = r"(?:[^{}|\\]|\\.)*"
_STRETCH = re.compile(rf"((?:[^{{}}\\]|\\.)+)|\{{({_PLAIN})\|([^{{}}|]*)(?:\|([^{{}}|]*))?\}}", re.DOTALL)
_BETWEEN_BARS = re.compile(rf"({_PLAIN})(?:\||$)", re.DOTALL)


class BadLine(ValueError):
    pass


def read_line(markup: str, theme_face: int = THEME_FACE, style: Style | None = None) -> tuple[Words, ...]:
    stretches, at = [], 0
    while at < len(markup):
        if (found := _STRETCH.match(markup, at)) is None:
            raise BadLine(f"can't read “{markup[at : at + 30]}”. Write a phrase like {{get lost|hostile}}.")
        plain, text, meaning, face = found.groups()
        stretches.append(Words(_unescape(plain)) if plain else _phrase(text, meaning, face))
        at = found.end()
    return checked(stretches, theme_face, style)


def checked(stretches: list[Words], theme_face: int, style: Style | None) -> tuple[Words, ...]:
    meanings = (*effects_of(style), *TARGETS)
    for words in stretches:
        if words.meaning and words.meaning not in meanings:
            raise BadLine(f"the meaning {not_among(words.meaning, meanings)}")
    try:
        pieces = line_field(style, "").check([Piece(words.text, words.meaning) for words in stretches])
    except InvalidAnswer as fault:
        raise BadLine(str(fault).removeprefix(": ")) from None
    faces = [theme_face, *(words.face for words in stretches if words.face)]
    if len(set(faces)) < len(faces):
        raise BadLine(f"each phrase needs a face of its own, and the theme is on {theme_face}.")
    tidied = (
        Words(piece.text, piece.mark, words.face) for piece, words in zip(pieces, stretches, strict=True)
    )
    return with_faces(tidied, theme_face)


def not_among(typed: str, meanings: Collection[str]) -> str:
    """The end of a refusal. Screens call some meanings by other names, and people copy those."""
    names = {meaning_id(TARGET_LABELS.get(each, each)): each for each in meanings} | {
        each: each for each in meanings
    }
    near = get_close_matches(meaning_id(typed[:30]), names, n=1)
    hint = f" Did you mean {names[near[0]]}?" if near else ""
    return f"“{tidy(typed[:30])}” is unknown.{hint} Use {listed(meanings, 'or')}."


def write_line(line: tuple[Words, ...], theme_face: int) -> str:
    in_order = line == with_faces((Words(words.text, words.meaning) for words in line), theme_face)
    return "".join(
        f"{{{_escape(words.text)}|{words.meaning}{'' if in_order else f'|{words.face}'}}}"
        if words.meaning
        else _escape(words.text)
        for words in line
    )


def read_syllables(written: str) -> list[str]:
    """Syllables are written with bars between: `Hel|lo |there`."""
    return [_unescape(text) for text in _BETWEEN_BARS.findall(written) if text]


def write_syllables(syllables: Iterable[str]) -> str:
    return "|".join(map(_escape, syllables))


def _phrase(text: str, meaning: str, face: str | None) -> Words:
    if face is not None and face.strip() not in map(str, FACES):
        raise BadLine(f"a face is a number from 1 to 6, not “{face[:30]}”.")
    return Words(_unescape(text), meaning_id(meaning) or "?", int(face) if face else None)


def _escape(text: str) -> str:
    return re.sub(r"([{}|\\])", r"\\\1", text)


def _unescape(text: str) -> str:
    return re.sub(r"\\([{}|\\])", r"\1", text)
