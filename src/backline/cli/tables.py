"""`backline tables`: the saved games. `table_work.py` does the work, so that help is quick."""

from pathlib import Path
from typing import Annotated

import typer

from backline.cli.options import DatabaseOption, DataOption, saves_at

app = typer.Typer(help="List, export, import and delete saved games.", no_args_is_help=True)

_Code = Annotated[str, typer.Argument(help="Its room code, from `backline tables list`.")]


@app.command("list")
def list_tables(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Open each, and fail if any is damaged.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the saved tables, the latest played first."""
    from backline.cli import table_work

    table_work.list_tables(saves_at(data, database), as_json=as_json, check=check)


@app.command()
def export(
    code: _Code,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A file to write.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over the file if it exists.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print a table as JSON, with all of its secrets."""
    from backline.cli import table_work

    table_work.export(code, output, saves_at(data, database), force=force)


@app.command("import")
def import_table(
    file: Annotated[Path, typer.Argument(help="An exported table. - reads standard input.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Add an exported table, and print its new room code."""
    from backline.cli import table_work

    table_work.import_table(file, saves_at(data, database))


@app.command()
def delete(
    code: _Code,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask first.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete a table for good. At a terminal, it asks first."""
    from backline.cli import table_work

    table_work.delete(code, saves_at(data, database), ask=not yes)
