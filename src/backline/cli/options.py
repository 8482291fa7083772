"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games and songs are saved.", show_default="your data folder"
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("backline", appauthor=False)).expanduser()
