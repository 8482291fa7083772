"""From a pasted lyric or a file to a song with its phrases proposed."""

import textwrap
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from msgspec.structs import replace

from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.engine.text import tidy
from backline.games.last_band.chances import aimed_well
from backline.games.last_band.meanings import Style
from backline.games.last_band.phrases.proposals import Cues, ProposedLine, Proposer
from backline.games.last_band.song_file import LONGEST_FILE, read_song, write_song
from backline.games.last_band.songs import (
    LONGEST_LINE,
    LONGEST_TITLE,
    MOST_LINES,
    Line,
    Song,
    Words,
    line_from,
)
from backline.games.last_band.songwriting.editing import Guess, SongDraft, guess_key
from backline.games.last_band.styles import is_song_file, is_style_file
from backline.songs.encodings import decode
from backline.songs.lyrics import BadLyrics, Lyrics, TimedLine
from backline.songs.reading import read_lyrics

# tomllib takes quadratic time over a long dotted key.
_LONGEST_SNIFFED = 8_000
_WORDS_IN_A_TITLE = 6


def read_file(name: str, data: bytes, encoding: str | None = None) -> Song | Lyrics:
    """One of Backline's own song files, which has its phrases already, or anyone's lyrics."""
    text = _as_text(data, encoding)
    if is_style_file(text):
        raise BadContent(
            f"{name}: this is a style, not a song. Bring the song first, then give it the style "
            "in the editor or with --style."
        )
    if is_song_file(text):
        return read_song(name, text)
    if _is_toml(text):
        raise BadContent(f"{name}: this is TOML, but not a song: it has no theme or lines.")
    try:
        return read_lyrics(data, encoding)
    except BadLyrics as fault:
        raise BadContent(f"{name}: {fault}") from None


def draft_from(name: str, read: Song | Lyrics, proposer: Proposer, style: Style | None = None) -> SongDraft:
    if isinstance(read, Song):
        return with_style(SongDraft(read), style, proposer) if style else SongDraft(read)
    lines = tuple(line for timed in read.lines for line in _playable(timed))
    if not 0 < len(lines) <= MOST_LINES:
        raise BadContent(f"{name}: it has {len(lines):,} lines, and a song holds 1 to {MOST_LINES:,}.")
    stem = PurePath(name).stem if PurePath(name).suffix else ""
    titles = (
        tidy(each).strip()
        for each in (
            read.title or "",
            stem.replace("_", " "),
            _opening(lines[0].text),
        )
    )
    title = next(filter(None, titles))[:LONGEST_TITLE].strip()
    draft = propose_all(SongDraft(Song(title, lines, "hostile", style=style)), proposer)
    read_song(name, write_song(draft.song))  # What cannot be saved should be refused now, not after editing.
    return draft


def propose_all(draft: SongDraft, proposer: Proposer) -> SongDraft:
    song = draft.song
    proposed = proposer.song([line.text for line in song.lines], cues_of(song.style))
    lines = tuple(_marked(song, line, each) for line, each in zip(song.lines, proposed.lines, strict=True))
    return SongDraft(
        aimed_well(replace(song, lines=lines, theme=proposed.theme, assumed=proposed.assumed)),
        _guesses(proposed.lines),
    )


def propose_line(draft: SongDraft, number: int, proposer: Proposer) -> SongDraft:
    line = draft.song.lines[number]
    proposed = proposer.line(line.text, cues_of(draft.song.style))
    song = draft.with_line(number, _marked(draft.song, line, proposed)).song
    return SongDraft(song, draft.guesses | _guesses([proposed]))


def with_style(draft: SongDraft, style: Style | None, proposer: Proposer) -> SongDraft:
    """Just the lines in which the style finds one of its cues are proposed again."""
    draft, cues = draft.in_style(style), cues_of(style)
    for number, line in enumerate(draft.song.lines if cues else ()):
        if any(piece.mark in cues for piece in proposer.line(line.text, cues).pieces):
            draft = propose_line(draft, number, proposer)
    return draft


def cues_of(style: Style | None) -> Cues:
    return {effect.id: effect.cues for effect in style.effects} if style else {}


def _opening(text: str) -> str:
    """A title from a first line: a few words, up to its first real pause."""
    words = text.split()[:_WORDS_IN_A_TITLE]
    pause = next((at for at, word in enumerate(words, 1) if at > 1 and word[-1] in ",;:.!?"), None)
    return " ".join(words[:pause]).rstrip(",;:.") or text


def _as_text(data: bytes, encoding: str | None) -> str:
    try:
        return decode(data, encoding) if len(data) <= 4 * LONGEST_FILE else ""
    except BadLyrics:
        return ""


def _is_toml(text: str) -> bool:
    """Section labels alone are TOML too, but set no values."""
    try:
        return "=" in text and len(text) <= _LONGEST_SNIFFED and any(tomllib.loads(text).values())
    except (ValueError, RecursionError):
        return False


def _playable(timed: TimedLine) -> Iterator[Line]:
    """A line too long for a screen becomes several, and the timing no longer fits them."""
    text = tidy(timed.text).strip()
    if len(text) > LONGEST_LINE:
        yield from (Line((Words(part),)) for part in textwrap.wrap(text, LONGEST_LINE // 2))
    elif text:
        yield Line((Words(text),), timed.start, timed.end, timed.syllables if text == timed.text else ())


def _marked(song: Song, line: Line, proposed: ProposedLine) -> Line:
    pieces = (Piece(piece.text, piece.mark) for piece in proposed.pieces)
    return replace(line, words=line_from(pieces, song.theme_face).words)


def _guesses(lines: Iterable[ProposedLine]) -> dict[str, Guess]:
    return {
        guess_key(piece.text): Guess(piece.mark, piece.second, piece.unsure, piece.or_plain)
        for line in lines
        for piece in line.pieces
        if piece.mark and piece.second
    }
