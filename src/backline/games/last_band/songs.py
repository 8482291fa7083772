"""Songs, their lines, and the phrases on each face of the die."""

import re
from collections.abc import Iterable
from typing import cast

from msgspec import Struct

from backline.engine.fields import MarkedText, Option, Piece
from backline.games.last_band.meanings import (
    EFFECTS,
    HELPING,
    LABELS,
    TARGETS,
    Assumed,
    Effect,
    Meaning,
    describe,
)

FACES = range(1, 7)
THEME_FACE = 6

_WORDS_LIKE = {"self": "I, me", "us": "we, us", "other": "you, he, she", "them": "they, them"}
LINE = MarkedText(
    "line",
    "Your line",
    options=(
        *(Option(effect, LABELS[effect], describe(effect, HELPING[effect])) for effect in EFFECTS),
        *(Option(target, LABELS[target], _WORDS_LIKE[target]) for target in TARGETS),
    ),
    most=len(FACES) - 1,
    longest=160,
)
_MARKUP = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


class Words(Struct, frozen=True, omit_defaults=True):
    """A stretch of a line. With a meaning and a face it is a Power Phrase."""

    text: str
    meaning: Meaning | None = None
    face: int | None = None


class Line(Struct, frozen=True):
    words: tuple[Words, ...]

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)

    @property
    def phrases(self) -> list[Words]:
        return [words for words in self.words if words.meaning]


class Song(Struct, frozen=True, omit_defaults=True):
    title: str
    lines: tuple[Line, ...]
    theme: Effect
    assumed: Assumed | None = None
    theme_face: int = THEME_FACE
    mood: str = ""
    tune: str = ""
    style: str = ""
    """How to sing it at sight, when there is no tune."""

    def meanings(self, line: Line) -> dict[int | None, Meaning | None]:
        """What each face means on this line, or on one improvised in its place."""
        return {words.face: words.meaning for words in line.words} | {self.theme_face: self.theme}


def line_from(pieces: Iterable[Piece], theme_face: int = THEME_FACE) -> Line:
    """Checked pieces as a line, its phrases on the free faces in order of appearance."""
    faces = (face for face in FACES if face != theme_face)
    return Line(
        tuple(
            Words(piece.text, cast("Meaning", piece.mark), next(faces)) if piece.mark else Words(piece.text)
            for piece in pieces
            if piece.text
        )
    )


def parse_line(markup: str, theme_face: int = THEME_FACE) -> Line:
    """Read a line like `{Leave me|hostile}! {I'm|self} off.`, or raise `InvalidAnswer`."""
    parts = _MARKUP.split(markup)
    pieces = [Piece(parts[0])]
    for text, meaning, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [Piece(text, meaning), Piece(after)]
    return line_from(LINE.check(pieces), theme_face)
