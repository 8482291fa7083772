"""Saves in every format there has been must open, lose nothing, and play on.

A failure here means that saved games would break. Before a format is released, and only then, write its
samples again with `uv run python -m scripts.save_samples`.
"""

import gzip
import hashlib
import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.games import slugs
from backline.games.last_band.song_file import read_song
from backline.store.exports import VERSION, read_export, write_export
from backline.store.sqlite import FILE_NAME
from backline.store.store import Store
from tests.store.evening import any_command

FORMATS = Path(__file__).parent / "formats"
SAMPLES = sorted(FORMATS.glob("*/*.json"))


def test_todays_format_has_a_sample_of_each_game():
    assert [each.stem for each in SAMPLES if each.parent.name == str(VERSION)] == slugs()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_old_export_and_database_open_whole_and_play_on(sample, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.with_suffix(".sqlite3.gz").read_bytes()))
    with closing(Store(tmp_path)) as store:
        [listed] = store.saved_tables()
        saved = store.load(listed.code, SeededDice(1)).table
        assert store.owners() <= saved.position.roster.hosts
        [page] = store.songbook.pages("song")
        recording = read_song(page.title, page.toml).recording
        assert hashlib.sha256(store.songbook.audio(recording, 0, 10**6)).hexdigest() == recording
    imported = read_export(sample.read_bytes(), SeededDice(1)).table
    assert (imported.position.state, imported.position.progress.phase) == (
        saved.position.state,
        listed.card.progress.phase,
    )
    # A field that has been renamed would be dropped without a word.
    assert (
        json.loads(write_export(saved.game, saved.log))["entries"]
        == json.loads(sample.read_bytes())["entries"]
    )
    rng, bots = Random(1), Bots(1)
    for _ in range(30):
        saved.play(any_command(saved.position, rng, bots))
