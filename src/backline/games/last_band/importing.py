"""From a pasted lyric or a file to a song with its phrases proposed."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from msgspec.structs import replace

from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.engine.text import tidy
from backline.games.last_band.editing import Guess, SongDraft, guess_key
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
from backline.songs.encodings import decode
from backline.songs.lyrics import BadLyrics, Lyrics, TimedLine
from backline.songs.reading import read_lyrics

_SONG_FILE_KEY = re.compile(
    r"^[ \t]*(?:lines[ \t]*=[ \t]*\[|\[\[lines\]\]|theme[ \t]*=[ \t]*[\"'])", re.MULTILINE
)


def read_file(name: str, data: bytes, encoding: str | None = None) -> Song | Lyrics:
    """One of Backline's own song files, which has its phrases already, or anyone's lyrics."""
    try:
        text = _as_text(data, encoding).replace("\r", "\n")
        return (
            read_song(name, decode(data, encoding))
            if _SONG_FILE_KEY.search(text)
            else read_lyrics(data, encoding)
        )
    except BadLyrics as fault:
        raise BadContent(f"{name}: {fault}") from None


def draft_from(name: str, read: Song | Lyrics, proposer: Proposer, style: Style | None = None) -> SongDraft:
    if isinstance(read, Song):
        return SongDraft(read)
    lines = tuple(line for timed in read.lines for line in _playable(timed))
    if not 0 < len(lines) <= MOST_LINES:
        raise BadContent(f"{name}: it has {len(lines):,} lines, and a song holds 1 to {MOST_LINES:,}.")
    stem = PurePath(name).stem if PurePath(name).suffix else ""
    titles = (
        tidy(each).strip()
        for each in (
            read.title or "",
            stem.replace("_", " "),
            " ".join(lines[0].text.split()[:4]).rstrip(",;:."),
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
        replace(song, lines=lines, theme=proposed.theme, assumed=proposed.assumed), _guesses(proposed.lines)
    )


def propose_line(draft: SongDraft, number: int, proposer: Proposer) -> SongDraft:
    line = draft.song.lines[number]
    proposed = proposer.line(line.text, cues_of(draft.song.style))
    song = draft.with_line(number, _marked(draft.song, line, proposed)).song
    return SongDraft(song, draft.guesses | _guesses([proposed]))


def propose_cued(draft: SongDraft, proposer: Proposer) -> SongDraft:
    """Propose again just the lines in which the song's style finds one of its cues."""
    cues = cues_of(draft.song.style)
    for number, line in enumerate(draft.song.lines if cues else ()):
        if any(piece.mark in cues for piece in proposer.line(line.text, cues).pieces):
            draft = propose_line(draft, number, proposer)
    return draft


def cues_of(style: Style | None) -> Cues:
    return {effect.id: effect.cues for effect in style.effects} if style else {}


def _as_text(data: bytes, encoding: str | None) -> str:
    try:
        return decode(data, encoding) if len(data) <= 4 * LONGEST_FILE else ""
    except BadLyrics:
        return ""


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
        guess_key(piece.text): Guess(piece.mark, piece.second, piece.unsure)
        for line in lines
        for piece in line.pieces
        if piece.mark and piece.second
    }
