"""`backline songs`: lyrics files and the songbook. The work is imported late, so that help is quick."""

from pathlib import Path
from typing import Annotated

import typer

from backline.cli.options import DatabaseOption, DataOption, saves_at

app = typer.Typer(help="Bring your own songs to The Last Band.", no_args_is_help=True)

_File = Annotated[
    Path, typer.Argument(help="Lyrics in any format, or an exported song. - reads standard input.")
]
_Song = Annotated[str, typer.Argument(help="Its title, or its id from `backline songs list`.")]
_Encoding = Annotated[str | None, typer.Option(help="Such as koi8-r, if the letters come out wrong.")]
_Lexicon = Annotated[
    bool, typer.Option("--lexicon", help="Propose phrases with the word list, not the model.")
]
_Style = Annotated[Path | None, typer.Option(help="A style file, whose effects may be proposed too.")]
_Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


@app.command()
def show(
    file: _File,
    as_json: _Json = False,
    encoding: _Encoding = None,
    lexicon: _Lexicon = False,
    style: _Style = None,
) -> None:
    """Show a file's lines with their proposed phrases, and save nothing."""
    from backline.cli import lyrics_work
    from backline.cli.song_sources import Source

    lyrics_work.show(Source(file, encoding, lexicon, style), as_json=as_json)


@app.command()
def add(
    file: _File,
    title: Annotated[str | None, typer.Option(help="In place of the file's own.")] = None,
    audio: Annotated[Path | None, typer.Option(help="A recording for the stage to play.")] = None,
    encoding: _Encoding = None,
    lexicon: _Lexicon = False,
    style: _Style = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Add a song to the songbook, with its phrases proposed."""
    from backline.cli import songbook_work
    from backline.cli.song_sources import Source

    songbook_work.add(Source(file, encoding, lexicon, style), title, audio, saves_at(data, database))


@app.command("list")
def list_songs(as_json: _Json = False, data: DataOption = None, database: DatabaseOption = None) -> None:
    """List the songbook."""
    from backline.cli import songbook_work

    songbook_work.list_songs(saves_at(data, database), as_json=as_json)


@app.command()
def export(
    song: _Song,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A file to write.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over the file if it exists.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print a song of the songbook, or a starter song, as TOML."""
    from backline.cli import songbook_work

    songbook_work.export(song, output, saves_at(data, database), force=force)


@app.command()
def remove(song: _Song, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Remove a song from the songbook. Games that used it keep their copies."""
    from backline.cli import songbook_work

    songbook_work.remove(song, saves_at(data, database))


@app.command()
def read(lexicon: _Lexicon = False, encoding: _Encoding = None) -> None:
    """For each line of standard input, print its main effect and phrases as JSON."""
    from backline.cli import lyrics_work

    lyrics_work.read(encoding, lexicon=lexicon)
