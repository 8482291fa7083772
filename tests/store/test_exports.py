import json
from functools import cache
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST
from backline.engine.log import TableEvent
from backline.engine.story import Story
from backline.games import find_game, slugs
from backline.store.exports import BadExport, read_export, write_export
from tests.store.evening import DEVICES, evening
from tests.store.helpers import DICE


@cache
def exported(slug="last-band"):
    table = evening(slug)
    return table, write_export(table.game, table.log)


@pytest.mark.parametrize("slug", slugs())
def test_an_export_imports_to_an_equal_table(store, slug):
    table, file = exported(slug)
    imported = read_export(file, DICE).table
    copy, story, _ = store.load(store.create(imported.log, imported.position), DICE)
    ours, theirs = table.position, copy.position
    assert ours.state == theirs.state
    assert [move.before for move in ours.past.moves] == [move.before for move in theirs.past.moves]
    for seat, held in ours.roster.holders.items():
        assert replace(held, device=None) == replace(theirs.roster.holders[seat], device=None)
    told = Story(table.game, table.log)
    for seat in (*ours.roster.holders, HOST, CROWD):
        assert ours.prompts(seat) == theirs.prompts(seat)
        assert [line.text for line in told.tail(seat)] == [line.text for line in story.tail(seat)]
    assert write_export(copy.game, copy.log) == file


@pytest.mark.parametrize("slug", slugs())
def test_an_export_names_no_device(slug):
    table, file = exported(slug)
    assert sum(device.encode() in msgspec.json.encode(table.log) for device in DEVICES) > 1
    assert not [device for device in DEVICES if device.encode() in file]


def test_devices_are_only_where_an_export_looks_for_them():
    """In a field named `device`, of one of the table's own events or of a record in one."""
    for slug in slugs():
        assert not [each for each in find_game(slug).events if "device" in each.__struct_fields__]
    for event in TableEvent.__subclasses__():
        assert all(name == "device" or "device" not in name for name in event.__struct_fields__)


def test_a_file_cannot_hand_a_seat_to_a_device():
    file = exported()[1].replace(b"device-1", DEVICES[3].encode())
    assert read_export(file, DICE).table.position.roster.hosts.isdisjoint(DEVICES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_an_export_survives_editors_and_powershell(encoding):
    _, file = exported()
    pretty = json.dumps(json.loads(file), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    copy = read_export(pretty.encode(encoding), DICE).table
    assert write_export(copy.game, copy.log) == file


@pytest.mark.parametrize("slug", slugs())
def test_an_export_with_its_keys_sorted_is_the_same_game(slug):
    table, file = exported(slug)
    copy = read_export(json.dumps(json.loads(file), sort_keys=True).encode(), DICE).table
    assert copy.position.state == table.position.state


def test_the_manuals_example_imports():
    manual = (Path(__file__).parents[2] / "docs" / "saves.md").read_bytes()
    example = manual.partition(b"```json")[2].partition(b"```")[0]
    assert read_export(example, DICE).table.position.roster.hosts == {"device-1"}


def edited(change):
    def edit(file):
        change(document := json.loads(file))
        return json.dumps(document).encode()

    return edit


def nested(depth):
    return lambda file: file.replace(b'"answer":{', b'"answer":{"x":%b,' % (b"[" * depth + b"]" * depth), 1)


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda _: b"", "not a whole Backline export"),
        (lambda file: file[:-100], "not a whole Backline export.*truncated"),
        (lambda _: b"\x89PNG\r\n\x1a\n", "not a whole Backline export"),
        (lambda _: b"[]", "not a whole Backline export"),
        (lambda _: b'{"name": "x"}', '"format" is not "backline-table"'),
        (lambda file: file + b" " * 2**20, "larger than the limit of 1 MB"),
        (nested(20), "nested more than 16 deep"),
        (nested(100_000), "nested too deeply"),
        (edited(lambda it: it.update(version=2, entries="reshaped")), "newer Backline"),
        (edited(lambda it: it.update(version="1")), "should be a whole number"),
        (edited(lambda it: it.update(game="chess")), "no game called 'chess'"),
        (edited(lambda it: it.update(game="skablin")), r"entry 2 is damaged"),
        (edited(lambda it: it.update(entries=[])), "no entries"),
        (edited(lambda it: it["entries"].pop(4)), "entry 5 is missing"),
        (edited(lambda it: it["entries"][1].update(events=[])), "doesn't follow"),
        (
            lambda file: file.replace(b'"holder":{', b'"holder":{"bot":"unheard of",'),
            "don't add up to a game",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_told_why(spoil, says, monkeypatch):
    monkeypatch.setattr("backline.store.exports.LARGEST", 2**20)
    with pytest.raises(BadExport, match=says):
        read_export(spoil(exported()[1]), DICE)
