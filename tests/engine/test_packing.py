"""What is packed away reads as if it never was."""

import zlib
from itertools import product
from random import Random
from unittest.mock import Mock

import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import SeededDice
from backline.engine.log import Entry
from backline.engine.packed_log import PackedLog
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games import find_game, slugs
from tests.games.random_play import fork, random_play, viewers


def test_a_packed_log_is_a_sequence():
    *_, (table, _) = random_play(find_game("skablin"), 0, 200)
    table.pack()
    codec, packed = table.game.codec, table.log
    plain = list(packed)
    assert [entry.seq for entry in plain] == list(range(1, 201))
    assert list(reversed(packed)) == plain[::-1]
    for at in (0, 63, 64, 199, -1, -200, slice(60, 70), slice(-3, None), slice(None, None, -50)):
        assert packed[at] == plain[at]
    with pytest.raises(IndexError):
        packed[200]
    assert list(PackedLog(codec)) == []


def saved_entries(count):
    codec = find_game("skablin").codec
    entries = [Entry(seq, Command(CROWD, "fact"), (), ()) for seq in range(1, count + 1)]
    return codec, entries, [codec.encode(entry).encode() for entry in entries]


@pytest.mark.parametrize("opened_at", [0, 1, 15, 16, 17, 256, 257, 272, 273, 528, 529, 900])
def test_a_log_opened_at_any_length_reads_and_grows_alike(opened_at):
    codec, entries, saved = saved_entries(opened_at + 40)
    log = PackedLog(codec, saved[:opened_at])
    before = log.copy()
    for entry in entries[opened_at:]:
        log.append(entry)
        assert (len(log), log[-1]) == (entry.seq, entry)
    assert (list(log), list(reversed(log)), log[::7]) == (entries, entries[::-1], entries[::7])
    assert list(before) == entries[:opened_at]


def test_opening_a_long_log_seldom_gives_up_the_interpreter(monkeypatch):
    codec, _, saved = saved_entries(20_000)
    compress = Mock(wraps=zlib.compress)
    monkeypatch.setattr(zlib, "compress", compress)
    PackedLog(codec, saved)
    assert 0 < compress.call_count < 100


@pytest.mark.parametrize("slug", slugs())
def test_a_story_is_the_same_however_little_is_at_hand(slug, monkeypatch):
    *_, (table, _) = random_play(find_game(slug), 1, 400)
    monkeypatch.setattr("backline.engine.story._FEWEST_AT_HAND", 10**6)
    whole = Story(table.game, table.log)
    monkeypatch.setattr("backline.engine.story._FEWEST_AT_HAND", 0)
    monkeypatch.setattr("backline.engine.story._LINES_A_PAGE", 2)
    packed = Story(table.game, table.log)
    assert (len(packed.bookmark().lines) < 2, whole.bookmark().pages) == (True, ())
    assert any(line.struck for line in whole.tail(CROWD, struck=True))
    for seat in viewers(table.position):
        assert packed.tail(seat, struck=True) == whole.tail(seat, struck=True)
        for before in range(0, whole.events_read, 37):
            assert packed.tail(seat, 5, before) == whole.tail(seat, 5, before)


def test_a_whisper_stays_with_its_two_seats_until_much_else_is_said():
    table = Table(find_game("skablin"), SeededDice(0))
    for role in table.game.rules.roles(table.position.state)[::-1]:
        table.play(Command(CROWD, "join", {"name": "Ada", "role": role.value}))
    one, other = table.position.roster.holders
    table.play(Command(one, "whisper", {"text": "Behind you."}))
    story = Story(table.game, table.log)
    assert [len(story.whispers(seat)) for seat in (one, other, HOST, CROWD)] == [1, 1, 0, 0]
    assert story.whispers(other, before=story.events_read - 1) == []
    for said in range(300):
        assert story.whispers(other)
        story.read(table.play(Command(one, "say", {"text": str(said)})))
    assert story.whispers(other) == []


@pytest.mark.parametrize("slug", slugs())
def test_a_telling_is_read_from_any_line_and_ignores_what_comes_later(slug, monkeypatch):
    *_, (table, _) = random_play(find_game(slug), 1, 400)
    monkeypatch.setattr("backline.engine.story._FEWEST_AT_HAND", 3)
    monkeypatch.setattr("backline.engine.story._LINES_A_PAGE", 5)
    story = Story(table.game, table.log[:300])
    moments = [(seat, before) for seat in viewers(story.position) for before in (None, 0, 1, 100, 203)]
    tellings = [(story.telling(seat, at), story.tail(seat, None, at, struck=True)) for seat, at in moments]
    for entry in table.log[300:]:
        story.read(entry)
    for telling, lines in tellings:
        assert (len(telling), list(telling)) == (len(lines), lines)
        for start in range(0, len(lines) + 9, 7):
            assert telling.lines(start, 8) == lines[start : start + 8]


@pytest.mark.parametrize("slug", slugs())
def test_the_last_lines_of_a_story_being_followed_are_the_end_of_the_whole(slug, monkeypatch):
    *_, (table, _) = random_play(find_game(slug), 1, 200)
    monkeypatch.setattr("backline.engine.story._FEWEST_AT_HAND", 6)
    monkeypatch.setattr("backline.engine.story._LINES_A_PAGE", 9)
    story, seats = Story(table.game, table.log[:1]), viewers(table.position)[-2:]
    for entry in table.log[1:]:
        story.read(entry)
        for seat, struck in product(seats, (False, True)):
            whole = story.tail(seat, struck=struck)
            assert [story.tail(seat, count, struck=struck) for count in (3, 12)] == [whole[-3:], whole[-12:]]
    assert any(line.struck for line in story.tail(CROWD, struck=True))


@pytest.mark.parametrize("slug", slugs())
def test_a_story_given_the_states_of_each_step_is_the_one_that_folds_them_itself(slug):
    game, rng = find_game(slug), Random(0)
    folding = Story(game)
    for table, ask in random_play(game, 1, 200):
        for entry in table.log[-1:]:
            folding.read(entry)
        step = fork(table).propose(ask.sample(rng))
        given, alone = (Story(game, at=folding.bookmark()) for _ in range(2))
        given.read(step.entry, step.position, step.states)
        alone.read(step.entry)
        assert len(step.states) == len(step.entry.events)
        assert given.bookmark() == alone.bookmark()
