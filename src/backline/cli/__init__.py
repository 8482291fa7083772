"""The `backline` command: one module a command. Each imports its heavy parts only when run."""

import io
import sys
from typing import Annotated

import typer

from backline.cli import odds, play, serve, simulate, songs, study, tables, watch

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(watch.watch)
app.add_typer(tables.app, name="tables")
app.add_typer(songs.app, name="songs")
app.add_typer(odds.app, name="odds")
app.add_typer(simulate.app, name="simulate")
app.add_typer(study.app, name="study")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"backline {version('backline')}")
        raise typer.Exit


@app.callback()
def backline(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Small tabletop games on phones and a TV.

    With no command, starts a table: `backline --port 9000` is `backline serve --port 9000`.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a character should show a stand-in, not a traceback.
            stream.reconfigure(errors="replace")
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
    app(args, prog_name="backline")
