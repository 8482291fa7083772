"""The lab's commands: how soon odds come, what a second core adds, and memory as a run grows.

uv run python benchmarks/lab.py     (on an idle machine that is not Windows)
"""

import os
import statistics
import subprocess
import sys
import time

BACKLINE = [sys.executable, "-m", "backline"]
ODDS = (
    "odds lonely-world --modifier 1",
    "odds skablin --instrument mic",
    "odds skablin --instrument guitar --enemy attack=0,defense=8,health=200,die=20",
    "odds last-band geiger-counter-boogie",
)
SHOWS = "simulate last-band --games 600 --seed 1 --json --jobs {}"
SHORT_SHOWS = "simulate last-band --rounds 1 --seed 1 --json --jobs 1 --games {}"


def measure(line: str) -> tuple[float, float]:
    """Seconds by the clock, and the most megabytes held."""
    start = time.perf_counter()
    with subprocess.Popen([*BACKLINE, *line.split()], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"backline {line} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    for line in ODDS:
        print(f"{statistics.median(measure(line)[0] for _ in range(5)):.2f} s  {line}")
    for _ in range(3):
        one, two = (measure(SHOWS.format(jobs))[0] for jobs in (1, 2))
        print(f"{one:.1f} s with one job, {two:.1f} s with two: {one / two:.2f} times as fast")
    for games in (200, 20_000):
        print(f"{measure(SHORT_SHOWS.format(games))[1]:.1f} MB for {games:,} games")
