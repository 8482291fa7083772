from contextlib import closing

import pytest
from msgspec.structs import replace

from backline.games import slugs
from backline.store.cards import card_of
from backline.store.faults import Conflict, StoreError
from backline.store.store import Store, Write
from tests.store.helpers import DICE, assert_same, played, sql


@pytest.mark.parametrize("slug", slugs())
def test_a_saved_table_opens_as_it_was(place, slug):
    table = played(slug)
    with closing(Store(place)) as store:
        code = store.create(table.log[:-1], table.game.opening())
        store.append([Write.of(code, table.log[-1], table.game, card_of(table.position))])
    with closing(Store(place)) as store:
        opened = store.load(code, DICE)
        assert_same(opened.table, opened.story, table.log)
        assert [(each.code, each.card.progress.phase) for each in store.saved_tables()] == [(code, "over")]


def test_an_entry_cannot_be_written_twice_and_a_batch_is_all_or_nothing(store):
    table = played()
    one, other = (store.create(table.log[:3], table.position) for _ in range(2))
    with pytest.raises(Conflict):
        store.append([Write.of(one, table.log[3], table.game), Write.of(other, table.log[2], table.game)])
    assert [len(store.load(code, DICE).table.log) for code in (one, other)] == [3, 3]


def test_deleting_a_table_leaves_nothing_of_it(store, place):
    table = played()
    gone, kept = (store.create(table.log, table.position) for _ in range(2))
    store.delete(gone)
    assert store.load(gone, DICE) is None
    assert sql(place, "SELECT DISTINCT code FROM entries") == [(kept,)]


@pytest.mark.parametrize("code", ["", "A\0B", "\ud800", "'; --", "B" * 100])
def test_no_table_has_a_mangled_code(store, code):
    assert store.load(code, DICE) is None


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ("UPDATE entries SET body = '{' WHERE code = ? AND seq = 5", "entry 5 is damaged"),
        ("DELETE FROM entries WHERE code = ? AND seq = 5", "entry 5 is missing"),
        ("DELETE FROM entries WHERE code = ?", "it has no entries"),
        ("UPDATE entries SET body = replace(body, 'Taken', 'Lost') WHERE code = ?", "is damaged.*SeatLost"),
        (
            """UPDATE entries SET body = replace(body, '"A"', '"Z"') WHERE code = ? AND seq > 20""",
            r"entry \d+ doesn't follow",
        ),
        ("UPDATE tables SET game = 'chess', card = '' WHERE code = ?", "no game called 'chess'"),
    ],
)
def test_a_damaged_table_is_named_and_the_others_open(store, place, damage, says):
    table = played()
    damaged, sound = (store.create(table.log, table.position) for _ in range(2))
    sql(place, damage, damaged)
    with pytest.raises(StoreError, match=f"^Table {damaged} can't be opened: .*{says}"):
        store.load(damaged, DICE)
    assert store.load(sound, DICE).table.position.state == table.position.state
    assert len(store.saved_tables()) == 2
    store.delete(damaged)
    assert [each.code for each in store.saved_tables()] == [sound]


def test_a_scribble_on_the_disk_damages_only_the_table_beneath_it(tmp_path):
    table = played()
    with closing(Store(tmp_path)) as store:
        codes = [store.create(table.log, table.position) for _ in range(3)]
    [(size,)] = sql(tmp_path, "PRAGMA page_size")
    file = tmp_path / "backline.sqlite3"
    saved = bytearray(file.read_bytes())
    page = saved.index(codes[1].encode() + b'\x32{"seq":50,') // size * size
    saved[page : page + size] = b"\xff" * size
    file.write_bytes(saved)
    with closing(Store(tmp_path)) as store:
        with pytest.raises(StoreError, match=f"Table {codes[1]} can't be opened: .* is damaged"):
            store.load(codes[1], DICE)
        assert [len(store.load(code, DICE).table.log) for code in codes[::2]] == [len(table.log)] * 2


def test_garbled_bytes_in_one_table_spoil_no_list(tmp_path):
    table = played()
    with closing(Store(tmp_path)) as store:
        damaged, sound = (store.create(table.log, table.position) for _ in range(2))
        sql(tmp_path, "UPDATE tables SET card = CAST(x'ff' AS TEXT), played_at = 'x' WHERE code = ?", damaged)
        sql(tmp_path, "UPDATE entries SET body = x'ff00fe' WHERE code = ? AND seq = 5", damaged)
        assert [(each.code, each.played_at > 0) for each in store.saved_tables()] == [
            (sound, True),
            (damaged, False),
        ]
        with pytest.raises(StoreError, match=f"Table {damaged} can't be opened: entry 5 is damaged"):
            store.load(damaged, DICE)


def test_a_batch_renews_each_tables_own_listing(store, monkeypatch):
    monkeypatch.setattr("backline.store.store._ROWS_A_STATEMENT", 2)
    table = played()
    codes = [store.create(table.log[:3], table.game.opening()) for _ in range(4)]
    cards = {code: replace(card_of(table.position), people=(code,)) for code in codes[1:]}
    store.append([Write.of(code, table.log[3], table.game, cards.get(code)) for code in codes])
    listed = {each.code: each.card for each in store.saved_tables()}
    assert listed == {codes[0]: card_of(table.game.opening()), **cards}
    assert [len(store.load(code, DICE).table.log) for code in codes] == [4] * 4
