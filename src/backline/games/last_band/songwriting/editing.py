"""What the song editor can do to a song. Lines are numbered from 0."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.games.last_band.meanings import TARGETS, Style, effects_of
from backline.games.last_band.songs import FACES, LONGEST_LINE, Line, Song, Words, with_faces
from backline.games.last_band.songwriting.refitting import with_music_of, with_music_of_both
from backline.songs.lyrics import Syllable

PLAIN = "none"
"""In place of a meaning: the words are no phrase."""
_EFFECTS_KEPT_FIRST = 3
# A longer wait for the next line holds a solo.
_LONGEST_TAPPED_LINE = 12


class Guess(Struct, frozen=True, array_like=True):
    first: str
    second: str
    unsure: bool
    or_plain: bool = False
    """It is likelier to mean nothing than to mean `second`."""


def guess_key(phrase: str) -> str:
    return phrase.casefold()


class SongDraft(Struct, frozen=True):
    song: Song
    guesses: dict[str, Guess] = {}
    """What was proposed for each phrase, by its words."""

    def other_guess(self, phrase: Words) -> str | None:
        """The guess that this phrase doesn't have now."""
        if (guess := self.guesses.get(guess_key(phrase.text))) is None:
            return None
        if guess.unsure and guess.or_plain and phrase.meaning == guess.first:
            return PLAIN
        other = {guess.first: guess.second, guess.second: guess.first}.get(phrase.meaning or "")
        return other if other in self.song.effects or other in TARGETS else None

    def is_unsure(self, phrase: Words) -> bool:
        guess = self.guesses.get(guess_key(phrase.text))
        return bool(guess and guess.unsure and guess.first == phrase.meaning and self.other_guess(phrase))

    def with_song(self, **changes: object) -> "SongDraft":
        return replace(self, song=replace(self.song, **changes))

    def with_line(self, number: int, line: Line) -> "SongDraft":
        return self.with_song(lines=(*self.song.lines[:number], line, *self.song.lines[number + 1 :]))

    def drop(self, number: int) -> "SongDraft":
        if len(self.song.lines) == 1:
            raise BadContent("A song needs at least one line.")
        return self.with_song(lines=self.song.lines[:number] + self.song.lines[number + 1 :])

    def start_at(self, number: int) -> "SongDraft":
        return self.with_song(lines=self.song.lines[number:])

    def end_at(self, number: int) -> "SongDraft":
        return self.with_song(lines=self.song.lines[: number + 1])

    def in_couplets(self) -> "SongDraft":
        """A line may be a couplet only if all are, so they are joined all at once."""
        if self.song.couplets:
            raise BadContent("These lines are couplets already.")
        lines = self.song.lines
        pairs = (lines[at : at + 2] for at in range(0, len(lines), 2))
        return self.with_song(
            lines=tuple(_couplet(self.song, *pair) if pair[1:] else pair[0] for pair in pairs), couplets=True
        )

    def reworded(self, number: int, pieces: Iterable[Piece]) -> "SongDraft":
        """Faces that were moved stay with their phrases. Syllables last only while the words do."""
        line, theme_face = self.song.lines[number], self.song.theme_face
        moved = line.words != _in_order(line.words, theme_face)
        faces = {guess_key(phrase.text): phrase.face for phrase in line.phrases if moved}
        stretches = (
            Words(each.text, each.mark, faces.get(guess_key(each.text)) if each.mark else None)
            for each in pieces
        )
        reworded = replace(line, words=with_faces(stretches, theme_face))
        same = reworded.text == line.text
        refitted = with_music_of(Line(reworded.words, line.start, line.end), line, self.song.beats)
        return self.with_line(number, reworded if same else refitted)

    def with_meaning(self, number: int, face: int, meaning: str) -> "SongDraft":
        """Once a person has chosen, even to keep what was proposed, the phrase is no longer in doubt."""
        line = self.song.lines[number]
        (phrase,) = (each for each in line.phrases if each.face == face)
        if meaning == PLAIN:
            words = tuple(Words(each.text) if each is phrase else each for each in line.words)
        else:
            words = tuple(replace(each, meaning=meaning) if each is phrase else each for each in line.words)
        draft = self.with_line(number, replace(line, words=with_faces(words, self.song.theme_face)))
        if meaning == phrase.meaning and (guess := self.guesses.get(guess_key(phrase.text))):
            return replace(
                draft, guesses=self.guesses | {guess_key(phrase.text): replace(guess, unsure=False)}
            )
        return draft

    def timed(self, taps: Sequence[float]) -> "SongDraft":
        """Each tap starts the next line from the top; one more than there are lines ends the last."""
        lines = list(self.song.lines)
        for number, start in enumerate(taps[: len(lines)]):
            following = taps[number + 1 : number + 2]
            end = next((tap for tap in following if 0 < tap - start <= _LONGEST_TAPPED_LINE), None)
            lines[number] = _moved(lines[number], start, end)
        return self.with_song(lines=tuple(lines))

    def swap_faces(self, number: int, one: int, other: int) -> "SongDraft":
        return self.with_line(number, _swapped(self.song.lines[number], one, other))

    def with_theme_on(self, face: int) -> "SongDraft":
        lines = tuple(_swapped(line, face, self.song.theme_face) for line in self.song.lines)
        return self.with_song(lines=lines, theme_face=face)

    def in_style(self, style: Style | None) -> "SongDraft":
        """Phrases whose effects the new style lacks become plain words."""
        known = {*effects_of(style), *TARGETS}
        lines = tuple(
            replace(line, words=with_faces(_only(line.words, known), self.song.theme_face))
            for line in self.song.lines
        )
        return self.with_song(
            style=style, lines=lines, theme=self.song.theme if self.song.theme in known else "hostile"
        )


def _only(line: Iterable[Words], meanings: set[str]) -> Iterable[Words]:
    return (words if words.meaning in meanings else Words(words.text) for words in line)


def _in_order(line: Iterable[Words], theme_face: int) -> tuple[Words, ...]:
    return with_faces((Words(words.text, words.meaning) for words in line), theme_face)


def _moved(line: Line, start: float, end: float | None) -> Line:
    """Its syllables move with it."""
    shift = start - min((each.start for each in line.syllables), default=start)
    syllables = tuple(Syllable(each.text, round(each.start + shift, 3)) for each in line.syllables)
    return replace(line, start=start, end=end, syllables=syllables)


def _swapped(line: Line, one: int, other: int) -> Line:
    swap: dict[int | None, int] = {one: other, other: one}
    return replace(
        line, words=tuple(replace(each, face=swap.get(each.face, each.face)) for each in line.words)
    )


def _couplet(song: Song, first: Line, second: Line) -> Line:
    if len(first.text) + len(second.text) >= LONGEST_LINE:
        raise BadContent(f"“{first.text[:40]}…” is too long to join: a line holds {LONGEST_LINE} characters.")
    stretches = [*first.words, Words(" "), *second.words]
    kept = _best_phrases(stretches)
    words = _in_order(
        (each if at in kept else Words(each.text) for at, each in enumerate(stretches)), song.theme_face
    )
    syllables: tuple[Syllable, ...] = ()
    if first.syllables and second.syllables:
        *most, last = first.syllables
        syllables = (*most, Syllable(last.text + " ", last.start), *second.syllables)
    ends_later = second.end is not None and second.end >= (first.start or 0)
    couplet = Line(words, first.start, second.end if ends_later else None, syllables)
    return with_music_of_both(couplet, first, second, song.beats)


def _best_phrases(stretches: list[Words]) -> set[int]:
    """Where the five phrases to keep are: a few effects, then targets, then more effects."""
    places: dict[str, int] = {}
    for at, words in enumerate(stretches):
        if words.meaning:
            places.setdefault(guess_key(words.text), at)
    targets = [at for at in places.values() if stretches[at].meaning in TARGETS]
    effects = [at for at in places.values() if at not in targets]
    return set([*effects[:_EFFECTS_KEPT_FIRST], *targets, *effects[_EFFECTS_KEPT_FIRST:]][: len(FACES) - 1])
