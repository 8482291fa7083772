"""How a command gives up."""

from typing import NoReturn

import typer


def fail(message: object) -> NoReturn:
    typer.secho(str(message), err=True, fg="red")
    raise typer.Exit(1)
