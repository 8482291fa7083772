"""What `backline songs show` and `read` do: print proposed phrases, and save nothing."""

import json

import typer

from backline.cli.song_sources import (
    STANDARD_INPUT,
    Source,
    as_the_file_has_it,
    bytes_of,
    explaining,
    line_of,
    proposer_for,
    style_of,
)
from backline.games.last_band.chances import song_odds
from backline.games.last_band.odds import LineOdds, line_odds
from backline.games.last_band.phrases import proposers
from backline.games.last_band.songs import Line
from backline.games.last_band.songwriting import importing
from backline.songs.encodings import decode
from backline.songs.lyrics import Lyrics


def show(source: Source, *, as_json: bool) -> None:
    with explaining():
        read = importing.read_file(source.name, bytes_of(source.file), source.encoding)
        if isinstance(read, Lyrics):
            song = as_the_file_has_it(read, source)
        else:
            song = importing.draft_from(source.name, read, proposers.lexicon(), style_of(source)).song
    if as_json:
        lines = [{"text": line.text, "start": line.start, "phrases": _phrases(line)} for line in song.lines]
        typer.echo(
            json.dumps({"title": read.title, "theme": song.theme, "assumed": song.assumed, "lines": lines})
        )
        return
    typer.secho(read.title or "Untitled", bold=True)
    typer.echo(f"Theme: {song.theme}, on {song.theme_face}. Assumed target: {song.assumed or 'none'}.")
    typer.echo(f"On average, a line {_chances(song_odds(song))}.")
    for number, line in enumerate(song.lines, 1):
        at = "" if line.start is None else f"[{int(line.start // 60)}:{line.start % 60:05.2f}] "
        typer.echo(f"\n{number:>3}  {at}{line.text}")
        for phrase in line.phrases:
            typer.secho(f"       {phrase.face} {phrase.meaning:<10} {phrase.text}", fg="yellow")
        typer.secho(f"       Sung, it {_chances(line_odds(song, line))}", dim=True)


def read(encoding: str | None, *, lexicon: bool) -> None:
    with explaining():
        text = decode(bytes_of(STANDARD_INPUT), encoding)
    proposer = proposer_for(lexicon=lexicon)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n") if text else []
    for line in lines:
        proposed = proposer.line(line)
        typer.echo(
            json.dumps({"text": line, "effect": proposed.effect, "phrases": _phrases(line_of(proposed))})
        )


def _chances(odds: LineOdds) -> str:
    return (
        f"hurts {float(odds.hurts):.0%}, helps {float(odds.helps):.0%}, backfires {float(odds.backfires):.0%}"
    )


def _phrases(line: Line) -> list[dict[str, object]]:
    return [{"text": phrase.text, "meaning": phrase.meaning, "face": phrase.face} for phrase in line.phrases]
