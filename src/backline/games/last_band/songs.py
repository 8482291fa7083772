"""Songs, their lines, and the phrases on each face of the die."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from backline.engine.fields import MarkedText, Option, Piece
from backline.games.last_band.meanings import TARGET_LABELS, TARGETS, Assumed, Effect, Style, effects_of
from backline.songs.lyrics import Syllable

FACES = range(1, 7)
THEME_FACE = 6
LONGEST_LINE = 240
LONGEST_TITLE = 80
MOST_LINES = 1000

Groove = Literal["pop", "ballad", "disco", "hoedown", "march", "punk", "rap", "shuffle", "waltz"]

_WORDS_LIKE = {"self": "I, me", "us": "we, us", "other": "you, he, she", "them": "they, them"}


class Words(Struct, frozen=True, omit_defaults=True):
    """A stretch of a line. With a meaning and a face it is a Power Phrase."""

    text: str
    meaning: str | None = None
    face: int | None = None


class Line(Struct, frozen=True, omit_defaults=True):
    words: tuple[Words, ...]
    start: float | None = None
    """In seconds from the start of the song's recording, as are `end` and the syllables' times."""
    end: float | None = None
    syllables: tuple[Syllable, ...] = ()
    melody: str = ""
    chords: str = ""

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)

    @property
    def phrases(self) -> list[Words]:
        return [words for words in self.words if words.meaning]


class Song(Struct, frozen=True, omit_defaults=True):
    title: str
    lines: tuple[Line, ...]
    theme: str
    assumed: Assumed | None = None
    theme_face: int = THEME_FACE
    mood: str = ""
    tune: str = ""
    """The name of a well-known one."""
    feel: str = ""
    """How to sing it at sight, when there is no such tune."""
    tempo: int | None = None
    beats: int = 4
    """In a bar."""
    recording: str = ""
    """The SHA-256 of its audio, which the songbook keeps."""
    style: Style | None = None
    groove: Groove | None = None
    """How the synthesised band plays it."""
    couplets: bool = False
    """Its lines have been joined in pairs."""

    @property
    def effects(self) -> Mapping[str, Effect]:
        return effects_of(self.style)

    def label(self, meaning: str) -> str:
        return TARGET_LABELS.get(meaning) or self.effects[meaning].name

    def meanings(self, line: Line) -> dict[int | None, str | None]:
        """What each face means on this line, or on one improvised in its place."""
        meanings = {}
        for words in line.words:
            meanings[words.face] = words.meaning
        meanings[self.theme_face] = self.theme
        return meanings


def line_field(style: Style | None, label: str = "Your line") -> MarkedText:
    """What any line must be, whether improvised, edited or read from a file."""
    effects = (Option(effect.id, effect.name, effect.summary) for effect in effects_of(style).values())
    targets = (Option(target, TARGET_LABELS[target], _WORDS_LIKE[target]) for target in TARGETS)
    return MarkedText("line", label, (*effects, *targets), most=len(FACES) - 1, longest=LONGEST_LINE)


def line_from(pieces: Iterable[Piece], theme_face: int = THEME_FACE) -> Line:
    """Checked pieces as a line, its phrases on the free faces in order of appearance."""
    return Line(with_faces((Words(piece.text, piece.mark) for piece in pieces), theme_face))


def with_faces(stretches: Iterable[Words], theme_face: int) -> tuple[Words, ...]:
    """Give each phrase that has no face the lowest free one, and run plain words together."""
    stretches = [words for words in stretches if words.text]
    taken = {theme_face, *(words.face for words in stretches)}
    free = (face for face in FACES if face not in taken)
    line: list[Words] = []
    for words in stretches:
        if words.meaning:
            line.append(Words(words.text, words.meaning, words.face or next(free)))
        else:
            line.append(Words((line.pop().text if line and not line[-1].meaning else "") + words.text))
    return tuple(line)
