"""What a long campaign costs: each command, opening it, and its memory; and 250 open tables.

uv run python benchmarks/campaign.py [--game lonely-world] [--database postgresql://…]
"""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from backline.engine.asks import HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games import find_game, slugs
from backline.store.keeper import ENTRIES_A_SNAPSHOT
from backline.store.store import Store
from backline.web.rendering import live_html
from backline.web.room import Room, Viewer
from backline.web.server import SECONDS_A_THREAD_WAITS
from backline.web.sight import Sight
from backline.web.venue import Venue

SIZES = (5_000, 50_000)
COMMANDS, ROUNDS, OPENINGS = ENTRIES_A_SNAPSHOT, 10, 7
TABLES, EVENTS_A_TABLE = 250, 1_000


def commands(table: Table[Any, Any], seed: int) -> Iterator[Command]:
    """Bots play evening after evening at one table. Their moves are sent as people's, with ids."""
    bots, rng = Bots(seed), Random(seed)
    while True:
        position = table.position
        moves = (bots.command(position, seat) for seat in position.roster.holders)
        if (move := next(filter(None, moves), None)) is None:
            offers = (offer for seat in (HOST, *position.roster.holders) for offer in position.offers(seat))
            move = next(
                each for each in offers if each.kind in ("rematch", "encore", "begin", "start")
            ).answer()
        yield Command(move.seat, move.action, move.answer, id=f"{rng.getrandbits(128):x}")


def campaign(slug: str, events: int) -> Table[Any, Any]:
    table = Table(find_game(slug), SeededDice(1))
    table.game.quick_start(table, Random(1))
    for command in commands(table, 1):
        if (events := events - len(table.play(command).events)) <= 0:
            break
    return table


async def play(room: Room, count: int) -> float:
    """CPU milliseconds to save a command, snapshots included, and draw the stage. Bots' thinking is not."""
    moves, thinking, start = commands(room.table, len(room.table.log)), 0.0, time.process_time()
    for _ in range(count):
        began = time.thread_time()
        command = next(moves)
        thinking += time.thread_time() - began
        await room.submit(command)
        live_html(room.screens, Sight(room, Viewer("tv", on_stage=True)))
    return (time.process_time() - start - thinking) / count * 1000


async def opening(venue: Callable[[], Venue], code: str) -> tuple[float, float]:
    """Milliseconds, by CPU and by the clock, from asking for a table to having its stage drawn."""
    fresh = venue()
    cpu, clock = time.process_time(), time.perf_counter()
    room = await fresh.room(code)
    live_html(room.screens, Sight(room, Viewer("tv", on_stage=True)))
    took = (time.process_time() - cpu) * 1000, (time.perf_counter() - clock) * 1000
    await fresh.close()
    return took


async def opening_when_busy(venue: Callable[[], Venue], code: str) -> float:
    """Milliseconds by the clock, while other work takes all of the event loop in turns of 10 ms."""

    async def work() -> None:
        while True:
            until = time.perf_counter() + 0.01
            while time.perf_counter() < until:
                pass
            await asyncio.sleep(0)

    working = asyncio.create_task(work())
    _, clock = await opening(venue, code)
    working.cancel()
    return clock


async def megabytes(venue: Venue, codes: list[str]) -> float:
    gc.collect()
    tracemalloc.start()
    for code in codes:
        await venue.room(code)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    await venue.close()
    return held / 2**20


async def measure(slug: str, place: Path | str) -> None:
    def venue() -> Venue:
        return Venue(Store(place), "http://table.test", pace=0, dice=SeededDice(2))

    with closing(Store(place)) as store:
        codes = [store.create((made := campaign(slug, size)).log, made.position) for size in SIZES]
        evening = campaign(slug, EVENTS_A_TABLE)
        many = [store.create(evening.log, evening.position) for _ in range(TABLES)]
        del made, evening
    await opening(venue, many[0])  # The first also compiles the templates.
    unsnapped = [(await opening(venue, code))[0] for code in codes]
    live = venue()
    rooms = [await live.room(code) for code in codes]
    # The two take turns, so that noise hits them alike.
    costs = zip(*[[await play(room, COMMANDS) for room in rooms] for _ in range(ROUNDS)], strict=True)
    for room in rooms:
        await play(room, ENTRIES_A_SNAPSHOT - 1)  # As far from a snapshot as a table gets.
    for code in many:
        await live.room(code)
    await live.close()
    print(f"{slug}:   events  a command  opening (clock)  when busy  with no snapshot   memory")
    for size, code, cost, slow in zip(SIZES, codes, costs, unsnapped, strict=True):
        openings = [await opening(venue, code) for _ in range(OPENINGS)]
        cpu, clock = map(statistics.median, zip(*openings, strict=True))
        busy = statistics.median([await opening_when_busy(venue, code) for _ in range(OPENINGS)])
        held = await megabytes(venue(), [code])
        row = f"{statistics.mean(cost):7.2f} ms {cpu:5.0f} ms ({clock:3.0f} ms) {busy:7.0f} ms"
        print(f"{size:{len(slug) + 10},} {row} {slow:14.0f} ms {held:5.1f} MB")
    print(f"  {TABLES} open tables of {EVENTS_A_TABLE:,} events hold {await megabytes(venue(), many):.0f} MB")
    with closing(Store(place)) as store:
        for code in (*codes, *many):
            store.delete(code)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Times are CPU time, unless marked.")
    parser.add_argument("--game", choices=slugs(), action="append")
    parser.add_argument("--database", help="A scratch PostgreSQL database, in place of SQLite.")
    asked = parser.parse_args()
    sys.setswitchinterval(SECONDS_A_THREAD_WAITS)
    for game in asked.game or slugs():
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(game, asked.database or Path(folder)))
