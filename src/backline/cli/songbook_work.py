"""What the `backline songs` commands do with the songbook."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from msgspec.structs import replace

from backline.cli.exits import fail
from backline.cli.song_sources import (
    STANDARD_INPUT,
    Source,
    as_the_file_has_it,
    bytes_of,
    explaining,
    proposer_for,
    style_of,
)
from backline.engine.questions import spelling
from backline.games.last_band import CATALOGUE
from backline.games.last_band.phrases import proposers
from backline.games.last_band.song_file import read_song, shelved, write_song
from backline.games.last_band.songs import Song
from backline.games.last_band.songwriting import importing, notes
from backline.songs.audio import media_type
from backline.songs.lyrics import Lyrics

if TYPE_CHECKING:
    from backline.store.songbook import Page, Songbook


def add(source: Source, title: str | None, audio: Path | None, place: Path | str) -> None:
    with explaining(), _songbook(place) as songbook:
        contents = bytes_of(source.file)
        read = importing.read_file(source.name, contents, source.encoding)
        proposer = proposer_for(lexicon=source.lexicon) if isinstance(read, Lyrics) else proposers.lexicon()
        draft = importing.draft_from(source.name, read, proposer, style_of(source))
        song = (
            draft.song
            if title is None
            else read_song("--title", write_song(replace(draft.song, title=title)))
        )
        recording = bytes_of(audio) if audio else contents
        if kind := media_type(recording):
            song = replace(song, recording=songbook.add_recording(recording, kind))
        elif audio:
            fail(f"{audio.name} is not MP3, FLAC, Ogg, M4A or WAV audio.")
        typer.echo(notes.found(read, draft), err=True)
        _shelve(songbook, song)
        has_audio = bool(songbook.recording(song.recording))
    if gap := notes.karaoke_gap(song, has_audio=has_audio):
        remedy = " Open the song in the browser's songbook, and choose “Time the lines”." if has_audio else ""
        typer.secho(gap + remedy, err=True, fg="yellow" if song.recording else None)


def _shelve(songbook: "Songbook", song: Song) -> None:
    pages = {page.title.casefold(): page for page in songbook.pages("song")}
    filed = shelved(song, {title: page.toml for title, page in pages.items()})
    if same := pages.get(filed.title.casefold()):
        typer.echo(f"“{same.title}” is in the songbook already, as {same.id}.")
        return
    page_id = songbook.add("song", filed.title, write_song(filed))
    why = "" if filed.title == song.title else f" A different song is called “{song.title}”."
    typer.echo(f"Added “{filed.title}” as {page_id}.{why} Edit it in the browser's songbook.")


def list_songs(place: Path | str, *, as_json: bool) -> None:
    with explaining(), _songbook(place) as songbook:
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
        typer.echo(
            "{id}  {lines:>4} line{s}  {theme:<10} {title}".format(**row, s=" " if row["lines"] == 1 else "s")
        )


def export(name: str, output: Path | None, place: Path | str, *, force: bool) -> None:
    with explaining(), _songbook(place) as songbook:
        starter = None if _matches(songbook, name) else _starter(name)
        toml = write_song(starter) if starter else _find(songbook, name).toml
        if output is None:
            sys.stdout.buffer.write(toml.encode())
            return
        if output.is_dir():
            fail(f"{output} is a folder. Name a file, such as {output / 'song.toml'}.")
        try:
            with output.open("wb" if force else "xb") as file:
                file.write(toml.encode())
        except FileExistsError:
            fail(f"{output} exists already. Name another file, or add --force to write over it.")
    typer.echo(f"Wrote {output}.", err=True)


def remove(name: str, place: Path | str) -> None:
    with explaining(), _songbook(place) as songbook:
        page = _find(songbook, name)
        songbook.remove(page.id)
    typer.echo(f"Removed “{page.title}”.")


def song_named(name: str, place: Path | str) -> Song:
    """From a file, the starter songs or the songbook, in that order."""
    with explaining():
        if (file := Path(name)) == STANDARD_INPUT or os.path.isfile(file):  # noqa: PTH113 - it never raises
            source = Source(file, None, lexicon=False, style=None)
            read = importing.read_file(source.name, bytes_of(file))
            return as_the_file_has_it(read, source) if isinstance(read, Lyrics) else read
        if starter := _starter(name):
            return starter
        if isinstance(place, str) or place.exists():
            with _songbook(place) as songbook:
                if _matches(songbook, name):
                    return read_song(name, _find(songbook, name).toml)
    starters = "; ".join(CATALOGUE.songs)
    return fail(f"{name!r} is no file, and not in the songbook. The starter songs are: {starters}.")


def _starter(name: str) -> Song | None:
    return CATALOGUE.songs.get(spelling(name, CATALOGUE.songs) or "")


def _matches(songbook: "Songbook", name: str) -> list["Page"]:
    return [page for page in songbook.pages("song") if name.casefold() in (page.id, page.title.casefold())]


def _find(songbook: "Songbook", name: str) -> "Page":
    found = _matches(songbook, name)
    if not found:
        if starter := _starter(name):
            fail(f"“{starter.title}” is a starter song. Those come with Backline, and can't be removed.")
        titles = {page.title.casefold(): page.title for page in songbook.pages("song")}
        near = get_close_matches(name.casefold(), titles, n=1)
        hint = f"Did you mean “{titles[near[0]]}”?" if near else "`backline songs list` shows what it has."
        fail(f"The songbook has no song {name!r}. {hint}")
    if found[1:]:
        fail(
            f"{len(found)} songs have that title. Name one by its id: {', '.join(page.id for page in found)}."
        )
    return found[0]


@contextmanager
def _songbook(place: Path | str) -> Iterator["Songbook"]:
    from backline.store.database import StoreError
    from backline.store.store import Store

    try:
        with closing(Store(place)) as store:
            yield store.songbook
    except StoreError as fault:
        fail(fault)
