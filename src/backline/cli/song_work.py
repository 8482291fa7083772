"""What the `backline songs` commands do. Results go to standard output, and all else to standard error."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from backline.cli.exits import fail
from backline.cli.options import data_folder
from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.engine.questions import spelling
from backline.games.last_band import CATALOGUE, importing
from backline.games.last_band.meanings import Style
from backline.games.last_band.odds import line_odds
from backline.games.last_band.phrases import proposers
from backline.games.last_band.phrases.proposals import ProposedLine, Proposer
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songs import Line, Song, line_from
from backline.games.last_band.styles import read_style
from backline.songs.audio import media_type
from backline.songs.encodings import decode
from backline.songs.lyrics import BadLyrics, Lyrics
from backline.songs.reading import LARGEST_FILE

if TYPE_CHECKING:
    from backline.store.songbook import Page, Songbook

_STANDARD_INPUT = Path("-")


@dataclass(frozen=True)
class Source:
    file: Path
    encoding: str | None
    lexicon: bool
    style: Path | None

    @property
    def name(self) -> str:
        return "Standard input" if self.file == _STANDARD_INPUT else self.file.name


def show(source: Source, *, as_json: bool) -> None:
    with _explaining():
        read = importing.read_file(source.name, _bytes_of(source.file), source.encoding)
        song = _as_the_file_has_it(read, source) if isinstance(read, Lyrics) else read
    if as_json:
        lines = [{"text": line.text, "start": line.start, "phrases": _phrases(line)} for line in song.lines]
        typer.echo(
            json.dumps({"title": read.title, "theme": song.theme, "assumed": song.assumed, "lines": lines})
        )
        return
    typer.secho(read.title or "Untitled", bold=True)
    typer.echo(f"Theme: {song.theme}, on {song.theme_face}. Assumed target: {song.assumed or 'none'}.")
    for number, line in enumerate(song.lines, 1):
        at = "" if line.start is None else f"[{int(line.start // 60)}:{line.start % 60:05.2f}] "
        typer.echo(f"\n{number:>3}  {at}{line.text}")
        for phrase in line.phrases:
            typer.secho(f"       {phrase.face} {phrase.meaning:<10} {phrase.text}", fg="yellow")
        odds = line_odds(song, line)
        hurts, helps, backfires = (f"{float(each):.0%}" for each in (odds.hurts, odds.helps, odds.backfires))
        typer.secho(f"       Sung, it hurts {hurts}, helps {helps}, backfires {backfires}", dim=True)


def add(source: Source, title: str | None, audio: Path | None, data: Path | None) -> None:
    with _explaining(), _songbook(data) as songbook:
        contents = _bytes_of(source.file)
        read = importing.read_file(source.name, contents, source.encoding)
        proposer = _proposer(lexicon=source.lexicon) if isinstance(read, Lyrics) else proposers.lexicon()
        draft = importing.draft_from(source.name, read, proposer, _style(source))
        draft = draft if title is None else draft.with_song(title=title)
        song = read_song("--title", write_song(draft.song))
        recording = _bytes_of(audio) if audio else contents
        if kind := media_type(recording):
            draft = draft.with_song(recording=songbook.add_recording(recording, kind))
        elif audio:
            fail(f"{audio.name} is not MP3, FLAC, Ogg, M4A or WAV audio.")
        page_id = songbook.add("song", song.title, write_song(draft.with_song(title=song.title).song))
    typer.echo(
        f"Added “{song.title}” as {page_id}, with {len(song.lines)} lines. Edit it in the browser's songbook."
    )


def list_songs(data: Path | None, *, as_json: bool) -> None:
    with _explaining(), _songbook(data) as songbook:
        songs = {page.id: read_song(page.title, page.toml) for page in songbook.pages("song")}
    rows = [
        {
            "id": key,
            "title": song.title,
            "lines": len(song.lines),
            "theme": song.theme,
            "assumed": song.assumed,
        }
        for key, song in songs.items()
    ]
    if as_json:
        typer.echo(json.dumps(rows))
    elif not rows:
        typer.echo("The songbook is empty. Add a song with `backline songs add FILE`.")
    for row in () if as_json else rows:
        typer.echo("{id}  {lines:>4} lines  {theme:<10} {title}".format_map(row))


def export(name: str, output: Path | None, data: Path | None) -> None:
    starters = {title.casefold(): song for title, song in CATALOGUE.songs.items()}
    with _explaining(), _songbook(data) as songbook:
        is_starter = name.casefold() in starters and not _matches(songbook, name)
        toml = write_song(starters[name.casefold()]) if is_starter else _find(songbook, name).toml
        if output is None:
            sys.stdout.buffer.write(toml.encode())
            return
        with output.open("xb") as file:
            file.write(toml.encode())


def remove(name: str, data: Path | None) -> None:
    with _explaining(), _songbook(data) as songbook:
        page = _find(songbook, name)
        songbook.remove(page.id)
    typer.echo(f"Removed “{page.title}”.")


def song_named(name: str, data: Path | None) -> Song:
    """From a file, the starter songs or the songbook, in that order."""
    with _explaining():
        if (file := Path(name)) == _STANDARD_INPUT or os.path.isfile(file):  # noqa: PTH113 - it never raises
            source = Source(file, None, lexicon=False, style=None)
            read = importing.read_file(source.name, _bytes_of(file))
            return _as_the_file_has_it(read, source) if isinstance(read, Lyrics) else read
        if starter := spelling(name, CATALOGUE.songs):
            return CATALOGUE.songs[starter]
        if data_folder(data).exists():
            with _songbook(data) as songbook:
                if _matches(songbook, name):
                    return read_song(name, _find(songbook, name).toml)
    starters = "; ".join(CATALOGUE.songs)
    return fail(f"{name!r} is no file, and not in the songbook. The starter songs are: {starters}.")


def read(encoding: str | None, *, lexicon: bool) -> None:
    with _explaining():
        text = decode(_bytes_of(_STANDARD_INPUT), encoding)
    proposer = _proposer(lexicon=lexicon)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n") if text else []
    for line in lines:
        proposed = proposer.line(line)
        typer.echo(
            json.dumps({"text": line, "effect": proposed.effect, "phrases": _phrases(_line(proposed))})
        )


def _as_the_file_has_it(lyrics: Lyrics, source: Source) -> Song:
    """Unlike a song for playing, this has no limit on its lines, so none is split."""
    style = _style(source)
    proposed = _proposer(lexicon=source.lexicon).song(
        [line.text for line in lyrics.lines], importing.cues_of(style)
    )
    lines = (
        Line(_line(each).words, timed.start) for timed, each in zip(lyrics.lines, proposed.lines, strict=True)
    )
    return Song(lyrics.title or "", tuple(lines), proposed.theme, proposed.assumed, style=style)


def _line(proposed: ProposedLine) -> Line:
    return line_from(Piece(piece.text, piece.mark) for piece in proposed.pieces)


def _phrases(line: Line) -> list[dict[str, object]]:
    return [{"text": phrase.text, "meaning": phrase.meaning, "face": phrase.face} for phrase in line.phrases]


def _proposer(*, lexicon: bool) -> Proposer:
    def tell(news: str) -> None:
        typer.secho(news, err=True, dim=True)

    proposer, note = (
        (proposers.lexicon(), "Using the lexicon, which is for English.") if lexicon else proposers.best(tell)
    )
    tell(note)
    return proposer


def _style(source: Source) -> Style | None:
    return read_style(source.style.name, decode(_bytes_of(source.style))) if source.style else None


def _bytes_of(file: Path) -> bytes:
    if file == _STANDARD_INPUT:
        data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadContent(f"{file.name}: it is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    return data


def _matches(songbook: "Songbook", name: str) -> list["Page"]:
    return [page for page in songbook.pages("song") if name.casefold() in (page.id, page.title.casefold())]


def _find(songbook: "Songbook", name: str) -> "Page":
    found = _matches(songbook, name)
    if not found:
        fail(f"The songbook has no song {name!r}. `backline songs list` shows what it has.")
    if found[1:]:
        fail(
            f"{len(found)} songs have that title. Name one by its id: {', '.join(page.id for page in found)}."
        )
    return found[0]


@contextmanager
def _songbook(data: Path | None) -> Iterator["Songbook"]:
    from backline.store.database import StoreError
    from backline.store.store import Store

    try:
        with closing(Store(data_folder(data))) as store:
            yield store.songbook
    except StoreError as fault:
        fail(fault)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (BadContent, BadLyrics) as fault:
        fail(fault)
    except OSError as fault:
        fail(f"{fault.filename!r}: {fault.strerror}.")
