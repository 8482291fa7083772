import sqlite3
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from random import Random

from backline.engine.asks import CROWD, HOST
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games import find_game
from backline.store.sqlite import FILE_NAME
from backline.store.store import Store
from backline.web.venue import Venue

DICE = SeededDice(1)


@cache
def played(slug="last-band"):
    """A whole game between bots. It is shared, so don't play on at it."""
    table = Table(find_game(slug), SeededDice(1))
    table.game.quick_start(table, Random(1))
    Bots(1).play(table)
    return table


def connect(place):
    """As another program would."""
    if isinstance(place, Path):
        return closing(sqlite3.connect(place / FILE_NAME, isolation_level=None, check_same_thread=False))
    import psycopg

    return psycopg.connect(place, autocommit=True)


def sql(place, statement, *values):
    with connect(place) as connection:
        marked = statement if isinstance(place, Path) else statement.replace("?", "%s")
        cursor = connection.execute(marked, values)
        return cursor.fetchall() if cursor.description else None


@asynccontextmanager
async def serving(place):
    venue = Venue(Store(place, serving=True), "http://table.test", pace=0, dice=SeededDice(1))
    try:
        yield venue
    finally:
        await venue.close()


def assert_same(table, story, log):
    """As a plain fold of the log, in all that a table knows. Commands differ only as JSON makes them."""
    codec = table.game.codec
    log = [codec.decode(codec.encode(entry)) for entry in log]
    folded, told = Table(table.game, DICE, log), Story(table.game, log)
    assert list(table.log) == log
    ours, theirs = table.position, folded.position
    assert (ours.roster, ours.state) == (theirs.roster, theirs.state)
    assert [(move.entry.seq, move.before) for move in ours.past.moves] == [
        (move.entry.seq, move.before) for move in theirs.past.moves
    ]
    for seat in (*ours.roster.holders, HOST, CROWD):
        assert (ours.prompts(seat), ours.offers(seat)) == (theirs.prompts(seat), theirs.offers(seat))
        assert story.tail(seat, struck=True) == told.tail(seat, struck=True)
        assert story.whispers(seat) == told.whispers(seat)
