"""Backline's own server in a process of its own, on loopback, with seeded dice and no rate limits.

It reads the opening of each table's evening, plays them, and prints its port and their codes. Then it
answers each line with what it has used so far, until its input closes.
"""

import asyncio
import resource
import signal
import sys
import time
from pathlib import Path

import msgspec
from msgspec import Struct

from backline.engine.asks import Command
from backline.engine.dice import SeededDice
from backline.games import find_game
from backline.store.store import Store
from backline.web import network
from backline.web.limits import UNLIMITED, Limits
from backline.web.room import Viewer
from backline.web.server import run, server_for
from backline.web.venue import Venue
from benchmarks.crowd.evenings import SCREENS, Evening, device


class Ready(Struct):
    port: int
    codes: list[str]


class Usage(Struct):
    cpu_seconds: float
    peak_megabytes: float


def main(folder: Path) -> None:
    listener = network.listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    limits = Limits(taps=UNLIMITED, taps_from_an_address=UNLIMITED)
    venue = Venue(Store(folder), f"http://127.0.0.1:{port}", limits=limits, pace=0)
    tasks = []

    async def attend() -> None:
        try:
            openings = msgspec.json.decode(await asyncio.to_thread(sys.stdin.readline), type=list[Evening])
            codes = await asyncio.gather(*(_open(venue, *each) for each in enumerate(openings)))
            del openings
            _say(Ready(port, codes))
            while await asyncio.to_thread(sys.stdin.readline):
                _say(Usage(time.process_time(), _peak_megabytes()))
        finally:
            signal.raise_signal(signal.SIGINT)

    run(server_for(venue, lambda: tasks.append(asyncio.create_task(attend()))), listener)


async def _open(venue: Venue, table: int, opening: Evening) -> str:
    room = await venue.new_room(find_game(opening.game), device(table, SCREENS - 1))
    # Left empty, it would be put away and come back with other dice.
    room.enter(Viewer(device(table, SCREENS - 1), audible=False))
    room.table.dice = SeededDice(opening.seed)
    for tap in opening.taps:
        await room.submit(Command(tap.seat, tap.action, tap.answer, device=device(table, tap.screen)))
    return room.code


def _peak_megabytes() -> float:
    """Linux's `ru_maxrss` starts from the parent's, so there the kernel is asked for this program's own."""
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _say(message: Struct) -> None:
    print(msgspec.json.encode(message).decode(), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
