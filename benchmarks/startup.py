"""How long the command takes to answer, and the server to serve its first page."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from urllib.request import urlopen

BACKLINE = [sys.executable, "-m", "backline"]
RUNS = 9


def answer(*args: str) -> None:
    subprocess.run([*BACKLINE, *args], check=True, capture_output=True)


def serve_a_page(folder: str) -> None:
    command = [*BACKLINE, "--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(
                found[1] for line in server.stdout or () if (found := re.search(r"join at +(\S+)", line))
            )
            urlopen(url).close()
        finally:
            server.kill()


def median_seconds(work: Callable[[], None]) -> float:
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        jobs = {
            "--version": partial(answer, "--version"),
            "--help": partial(answer, "--help"),
            "the home page, from a cold start": partial(serve_a_page, data),
        }
        for name, job in jobs.items():
            print(f"{median_seconds(job):.2f} s  {name}")
