"""Small files with made-up lyrics, each holding a trap that expected.json names."""

import json
from pathlib import Path

import pytest

from backline.songs.reading import read_lyrics

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
def test_a_sample_reads_as_expected(expected):
    song = read_lyrics((SAMPLES / expected["file"]).read_bytes())
    assert song.title == expected["title"]
    assert [line.text for line in song.lines] == [line["text"] for line in expected["lines"]]
    assert [line.start for line in song.lines] == pytest.approx([line["start"] for line in expected["lines"]])
