"""Reading a lyrics file named on the command line. Progress and faults go to standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import typer

from backline.cli.exits import fail
from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.games.last_band.chances import aimed_well
from backline.games.last_band.meanings import Style
from backline.games.last_band.phrases import proposers
from backline.games.last_band.phrases.proposals import ProposedLine, Proposer
from backline.games.last_band.songs import Line, Song, line_from
from backline.games.last_band.songwriting import importing
from backline.games.last_band.styles import read_style
from backline.songs.encodings import decode
from backline.songs.lyrics import BadLyrics, Lyrics
from backline.songs.reading import LARGEST_FILE

STANDARD_INPUT = Path("-")


@dataclass(frozen=True)
class Source:
    file: Path
    encoding: str | None
    lexicon: bool
    style: Path | None

    @property
    def name(self) -> str:
        return "Standard input" if self.file == STANDARD_INPUT else self.file.name


def as_the_file_has_it(lyrics: Lyrics, source: Source) -> Song:
    """Unlike a song for playing, this has no limit on its lines, so none is split."""
    style = style_of(source)
    proposed = proposer_for(lexicon=source.lexicon).song(
        [line.text for line in lyrics.lines], importing.cues_of(style)
    )
    lines = (
        Line(line_of(each).words, sung.start) for sung, each in zip(lyrics.lines, proposed.lines, strict=True)
    )
    return aimed_well(Song(lyrics.title or "", tuple(lines), proposed.theme, proposed.assumed, style=style))


def line_of(proposed: ProposedLine) -> Line:
    return line_from(Piece(piece.text, piece.mark) for piece in proposed.pieces)


def proposer_for(*, lexicon: bool) -> Proposer:
    def tell(news: str) -> None:
        typer.secho(news, err=True, dim=True)

    proposer, note = (
        (proposers.lexicon(), "Phrases are proposed from the lexicon, a list of English words.")
        if lexicon
        else proposers.best(tell)
    )
    tell(note)
    return proposer


def style_of(source: Source) -> Style | None:
    return read_style(source.style.name, decode(bytes_of(source.style))) if source.style else None


def bytes_of(file: Path) -> bytes:
    if file == STANDARD_INPUT:
        data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadContent(f"{file.name}: it is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    return data


@contextmanager
def explaining() -> Iterator[None]:
    try:
        yield
    except (BadContent, BadLyrics) as fault:
        fail(fault)
    except OSError as fault:
        fail(f"{fault.filename!r}: {fault.strerror}.")
