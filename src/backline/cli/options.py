"""Options that several commands share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from backline.cli.exits import fail
from backline.games import UnknownGame, built_in, find_game

if TYPE_CHECKING:
    from backline.engine.game import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(built_in())}.", show_default=False)
]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="Where games and songs are saved. Or set BACKLINE_DATA.",
        show_default="your data folder",
    ),
]

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="Save in PostgreSQL instead: postgresql://user:password@host/name. Or set BACKLINE_DATABASE.",
    ),
]


def saves_at(data: Path | None, database: str | None) -> Path | str:
    """A folder, or the address of a database."""
    from platformdirs import user_data_path

    if data is None and database is None:
        # Either option overrides both variables.
        database = os.environ.get("BACKLINE_DATABASE") or None
        data = Path(folder) if not database and (folder := os.environ.get("BACKLINE_DATA")) else None
    if data is not None and database is not None:
        fail("Give --data or --database, not both.")
    if data is not None and str(data).startswith(("postgres:", "postgresql:")):
        fail("--data takes a folder. For PostgreSQL, use --database.")
    if database is not None:
        return database
    return (data or user_data_path("backline", appauthor=False)).expanduser()


def chosen_game(slug: str) -> "Game[Any, Any]":
    try:
        return find_game(slug)
    except UnknownGame as fault:
        raise typer.BadParameter(str(fault), param_hint="GAME") from None
