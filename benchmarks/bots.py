"""How often each of The Last Band's bots beats the one below it, and how long they think.

uv run python benchmarks/bots.py [GAMES]
"""

import dataclasses
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from backline.engine.asks import HOST, Command
from backline.engine.bots import Bots, Outlook
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games.last_band import CATALOGUE, GAME
from backline.games.last_band.lobby import SEATS
from backline.games.last_band.riders import BIKE_ADJECTIVES, RIDER_ADJECTIVES
from backline.games.last_band.set_lists import FREE_ROTATION, LONGEST_SET_LIST

MATCHES = (("greedy", "random"), ("planner", "greedy"))
LENGTHS = {"12 rounds": 12, "full": 0}
CROWDED_SHOWS = 10


def show(bots: tuple[str, ...], rounds: int, deal: int, songs: int) -> tuple[list[float], dict[str, float]]:
    """Each seat's share of the win, and each bot's longest decision in seconds of CPU. All play one band."""
    longest = dict.fromkeys(bots, 0.0)

    def timed(name: str, outlook: Outlook, rng: Random) -> Command | None:
        start = time.process_time()
        command = GAME.bots[name](outlook, rng)
        longest[name] = max(longest[name], time.process_time() - start)
        return command

    rng = Random(f"deal/{deal}")
    band = {"set_list": rng.sample(list(CATALOGUE.songs), songs)}
    for place in "1234":
        band |= {f"rider{place}": rng.choice(RIDER_ADJECTIVES), f"bike{place}": rng.choice(BIKE_ADJECTIVES)}
    game = dataclasses.replace(GAME, bots={name: partial(timed, name) for name in GAME.bots})
    table = Table(game, SeededDice(deal))
    for seat, bot in zip(SEATS, bots, strict=False):
        table.play(Command(HOST, "add-bot", {"bot": bot}))
        table.play(Command(seat, "build", band))
    table.play(Command(HOST, "settings", {"rounds": rounds}))
    table.play(Command(HOST, "start"))
    Bots(deal).play(table)
    winners = table.position.state.winners
    return [(seat in winners) / len(winners) for seat in SEATS[: len(bots)]], longest


def both_ways(bots: tuple[str, str], rounds: int, deal: int) -> tuple[float, float]:
    """The first bot's share of two shows with one deal and the seats swapped, and its longest decision."""
    (first, _), thought = show(bots, rounds, deal, FREE_ROTATION)
    (_, second), again = show(bots[::-1], rounds, deal, FREE_ROTATION)
    return (first + second) / 2, max(thought[bots[0]], again[bots[0]])


def main(games: int) -> None:
    crowd = ("planner",) * len(SEATS)
    slowest = max(show(crowd, 12, deal, LONGEST_SET_LIST)[1]["planner"] for deal in range(CROWDED_SHOWS))
    print(f"Eight planners with eight songs each: longest decision {slowest * 1000:.0f} ms", flush=True)
    print(f"{games:,} games a row, with 95% intervals:")
    with ProcessPoolExecutor() as pool:
        for bots in MATCHES:
            for length, rounds in LENGTHS.items():
                results = list(pool.map(partial(both_ways, bots, rounds), range(games // 2), chunksize=10))
                shares, seconds = zip(*results, strict=True)
                mean = sum(shares) / len(shares)
                spread = 1.96 * math.dist(shares, [mean] * len(shares)) / len(shares)
                print(
                    f"  {bots[0]:>7} beats {bots[1]:<6}  {length:<9}  {mean:.1%} ± {spread:.1%}"
                    f"  longest decision {max(seconds) * 1000:.0f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
