"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from backline.cli.exits import fail
from backline.games import UnknownGame, find_game, slugs

if TYPE_CHECKING:
    from backline.engine.game import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(slugs())}.", show_default=False)
]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="BACKLINE_DATA",
        help="Where games and songs are saved.",
        show_default="your data folder",
    ),
]

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database", metavar="URL", help="Save in PostgreSQL instead: postgresql://user:password@host/name."
    ),
]


def saves_at(data: Path | None, database: str | None) -> Path | str:
    """A folder, or the address of a database."""
    from platformdirs import user_data_path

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
