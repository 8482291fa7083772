"""Real games on loopback, four connections a table. Run it as `python -m benchmarks.load`.

Flat out, each table taps again as soon as it is answered. With --rate, taps come on a timetable, and one
that is late because the last was slow counts as having waited.
"""

import argparse
import asyncio
import gc
import math
import resource
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from backline.games import slugs
from backline.store.store import Store
from benchmarks.crowd.clients import Pages, Programs, Screens
from benchmarks.crowd.evenings import Evening, record
from benchmarks.crowd.server import Ready, Usage

# Tables are caught at different points of their evenings, as a convention's would be.
HEAD_START = range(15, 80)
WARM_UP = 3

Answer = TypeVar("Answer")


async def measure(given: argparse.Namespace) -> None:
    games = [given.game] if given.game else slugs()
    each = math.ceil(given.commands / given.tables)
    plans = []
    for seed in range(given.tables):
        # No two tables play the same evening, which would flatter the server's caches.
        start = Random(seed).choice(HEAD_START)
        plans.append((record(games[seed % len(games)], seed, start + WARM_UP + each), start))
    with tempfile.TemporaryDirectory(dir=given.data) as folder:
        Store(Path(folder)).close()  # Only a server's first start loads the code that makes a database.
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": 2**20}
        profiler = ("-m", "cProfile", "-o", given.profile) if given.profile else ()
        server = await asyncio.create_subprocess_exec(
            sys.executable, *profiler, "-m", "benchmarks.crowd.server", folder, **pipes
        )
        try:
            await _drive(server, plans, each, given)
        finally:
            server.stdin.close()
            await server.wait()


async def _drive(
    server: asyncio.subprocess.Process, plans: list[tuple[Evening, int]], each: int, given: argparse.Namespace
) -> None:
    ready = await _ask(
        server, [replace(evening, taps=evening.taps[:start]) for evening, start in plans], Ready
    )
    kind = Pages if given.pages else Programs
    tables = [kind(ready.port, code, at, plans[at][0]) for at, code in enumerate(ready.codes)]
    for table, (_, start) in zip(tables, plans, strict=True):
        await table.open()
        await _play(table, range(start, start + WARM_UP), 0, 0)
    await asyncio.sleep(0.5)
    for table in tables:
        table.updates = table.bytes = 0
    gc.disable()  # The clients' own pauses are not the server's.

    before, began, rng = await _ask(server, None, Usage), time.perf_counter(), Random(2)
    playing = (
        _play(table, range(start + WARM_UP, start + WARM_UP + each), given.rate, rng.random())
        for table, (_, start) in zip(tables, plans, strict=True)
    )
    waits = sorted(wait for waits in await asyncio.gather(*playing) for wait in waits)
    seconds = max(table.last_heard for table in tables) - began
    after = await _ask(server, None, Usage)
    await asyncio.gather(*(table.close() for table in tables))

    count, cpu = len(waits), after.cpu_seconds - before.cpu_seconds
    updates, sent = sum(table.updates for table in tables), sum(table.bytes for table in tables)
    print(f"{given.game or 'every game'}, {'pages' if given.pages else 'JSON'}, {len(tables)} tables")
    print(f"  {count / seconds:,.0f} commands a second ({count:,} in {seconds:.1f} s)")
    print(f"  {cpu / count * 1000:.2f} ms of the server's CPU a command")
    print(f"  {updates / count:.2f} screens updated a command, {sent / count / 1000:.1f} KB in all")
    if given.rate:
        p50, p99 = (waits[math.ceil(count * share) - 1] * 1000 for share in (0.5, 0.99))
        print(f"  tap to last screen: median {p50:.1f} ms, p99 {p99:.1f} ms, worst {waits[-1] * 1000:.0f} ms")
    print(f"  {after.peak_megabytes:.0f} MB at the server's peak")


async def _play(table: Screens, numbers: range, rate: float, phase: float) -> list[float]:
    """For each tap, the time until the last thing that any of the screens heard before the next."""
    waits, due = [], time.perf_counter()
    if rate:
        await asyncio.sleep(phase / rate)
        due = time.perf_counter()
    for number in numbers:
        await table.tap(number, table.evening.taps[number])
        if rate:
            await asyncio.sleep(due + 1 / rate - time.perf_counter())
        waits.append(table.last_heard - due)
        due = due + 1 / rate if rate else time.perf_counter()
    return waits


async def _ask(server: asyncio.subprocess.Process, question: object, answer: type[Answer]) -> Answer:
    server.stdin.write(msgspec.json.encode(question) + b"\n")
    return msgspec.json.decode(await server.stdout.readline(), type=answer)


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give 1 or more")
    return int(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=_positive, default=48)
    parser.add_argument("--pages", action="store_true", help="rendered pages in place of JSON")
    parser.add_argument("--game", choices=slugs(), help="by default, a third of the tables play each")
    parser.add_argument("--commands", type=_positive, default=10_000, help="in all")
    parser.add_argument("--rate", type=_positive, default=0, help="commands a second at each table")
    parser.add_argument("--data", help="a folder on the disk to measure; by default the temporary one")
    parser.add_argument("--profile", metavar="FILE", help="save a cProfile of the server")
    arguments = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 100 + 10 * arguments.tables)), hard))
    asyncio.run(measure(arguments))
