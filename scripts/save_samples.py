"""Writes an export and a database of each game, in today's save format, for the tests to keep opening.

uv run python -m scripts.save_samples

Once a format is released its samples are never written again: a new format gets a new folder.
"""

import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from backline.engine.table import Table
from backline.games import slugs
from backline.games.last_band import CATALOGUE
from backline.games.last_band.song_file import write_song
from backline.store import exports
from backline.store.sqlite import FILE_NAME
from backline.store.store import Store
from tests.store.evening import evening

FOLDER = Path(__file__).parent.parent / "tests" / "store" / "formats" / str(exports.VERSION)
SEEDS = 20
SILENCE = bytes(600_000)


def kinds_of_event(table: Table[Any, Any]) -> int:
    return len({type(event) for entry in table.log for event in entry.events} & {*table.game.events})


def write(slug: str) -> None:
    table = max((evening(slug, seed) for seed in range(SEEDS)), key=kinds_of_event)
    (FOLDER / f"{slug}.json").write_bytes(exports.write_export(table.game, table.log))
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            store.create(table.log, table.position)
            store.add_owner(min(table.position.roster.hosts))
            song = replace(
                next(iter(CATALOGUE.songs.values())),
                recording=store.songbook.add_recording(SILENCE, "audio/wav"),
            )
            store.songbook.add("song", song.title, write_song(song))
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as database:
            database.execute("VACUUM")
        packed = gzip.compress(Path(folder, FILE_NAME).read_bytes(), mtime=0)
    (FOLDER / f"{slug}.sqlite3.gz").write_bytes(packed)
    print(f"{slug}: {kinds_of_event(table)} of its {len(table.game.events)} kinds of event")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for each in slugs():
        write(each)
