"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from backline.games import UnknownGame, find_game, slugs

if TYPE_CHECKING:
    from backline.engine.game import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(slugs())}.", show_default=False)
]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games and songs are saved.", show_default="your data folder"
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("backline", appauthor=False)).expanduser()


def chosen_game(slug: str) -> "Game[Any, Any]":
    try:
        return find_game(slug)
    except UnknownGame as fault:
        raise typer.BadParameter(str(fault), param_hint="GAME") from None
