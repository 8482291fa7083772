"""What the `backline tables` commands do. Results go to standard output, and all else to standard error."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path

import typer

from backline.cli.exits import fail
from backline.engine.dice import LiveDice
from backline.engine.text import counted, tidy
from backline.store import exports
from backline.store.faults import StoreError
from backline.store.opening import Opened
from backline.store.store import SavedTable, Store

_STANDARD_STREAM = Path("-")


def list_tables(place: Path | str, *, as_json: bool, check: bool) -> None:
    with _store(place) as store:
        tables = store.saved_tables()
        faults = [fault for table in tables if check and (fault := _damage(store, table))]
    if as_json:
        typer.echo(json.dumps([_row(table) for table in tables]))
    elif not tables:
        typer.echo(f"No tables are saved in {store.name}.")
    for table in () if as_json else tables:
        when = _played_at(table).astimezone()
        typer.echo(f"{table.code}  {when:%Y-%m-%d %H:%M}  {tidy(table.game):<12}  {_described(table)}")
    if faults:
        fail("\n".join(faults))
    if check:
        typer.echo(f"{counted(len(tables), 'table')} checked, and none is damaged.", err=True)


def export(code: str, output: Path | None, place: Path | str, *, force: bool) -> None:
    with _store(place) as store:
        table = _open(store, _find(store, code)).table
        file = exports.write_export(table.game, table.log)
        if output is None or output == _STANDARD_STREAM:
            sys.stdout.buffer.write(file)
            return
        if output.is_dir():
            fail(f"{output} is a folder. Name a file, such as {output / 'game.json'}.")
        if output.exists() and not force:
            fail(f"{output} exists already. Name another file, or add --force to write over it.")
        _write_whole(output, file)
    typer.echo(f"Wrote {output}.", err=True)


def import_table(path: Path, place: Path | str) -> None:
    with _store(place) as store:
        with nullcontext(sys.stdin.buffer) if path == _STANDARD_STREAM else path.open("rb") as file:
            table = exports.read_export(file.read(exports.LARGEST + 1), LiveDice()).table
        code = store.create(table.log, table.position)
    typer.echo(code)
    note = "Open it from the host's page. Players then tap their names to get their seats back."
    typer.echo(f"Imported {table.game.title} as table {code}. {note}", err=True)


def delete(code: str, place: Path | str, *, ask: bool) -> None:
    with _store(place) as store:
        table = _find(store, code)
        if ask and sys.stdin.isatty():
            typer.confirm(f"Delete table {table.code} ({_described(table)}) for good?", abort=True, err=True)
        store.delete(table.code)
    typer.echo(f"Deleted table {table.code}.")


def _find(store: Store, code: str) -> SavedTable:
    if (table := store.saved_table(code.strip().upper())) is None:
        fail(f"No table in {store.name} has the code {code[:16]!r}. See `backline tables list`.")
    return table


def _open(store: Store, table: SavedTable) -> Opened:
    if (opened := store.load(table.code, LiveDice())) is None:
        raise StoreError(f"Table {table.code} has just been deleted.")
    return opened


def _damage(store: Store, table: SavedTable) -> str | None:
    try:
        _open(store, table)
    except StoreError as fault:
        return tidy(str(fault))
    return None


def _write_whole(path: Path, contents: bytes) -> None:
    """Half an export must not pass for a backup, or replace one."""
    if path.exists() and not path.is_file():
        path.write_bytes(contents)  # A pipe or a device can't be replaced.
        return
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        unfinished.write_bytes(contents)
        unfinished.replace(path)
    except OSError as fault:
        with suppress(OSError):
            unfinished.unlink()
        raise OSError(fault.errno, fault.strerror, str(path)) from fault


def _row(table: SavedTable) -> dict[str, object]:
    return {
        "code": table.code,
        "game": table.game,
        "played_at": _played_at(table).isoformat(timespec="seconds"),
        "phase": table.card.progress.phase,
        "summary": table.card.progress.summary,
        "people": table.card.people,
    }


def _played_at(table: SavedTable) -> datetime:
    return datetime.fromtimestamp(table.played_at, UTC)


def _described(table: SavedTable) -> str:
    return tidy(" · ".join(filter(None, (table.card.progress.summary, ", ".join(table.card.people)))))


@contextmanager
def _store(place: Path | str) -> Iterator[Store]:
    try:
        with closing(Store(place)) as store:
            yield store
    except (StoreError, exports.BadExport) as fault:
        fail(tidy(str(fault)))
    except BrokenPipeError:
        raise
    except OSError as fault:
        fail(f"{fault.filename!r}: {fault.strerror}." if fault.filename else f"{fault.strerror}.")
