"""Random play of The Last Band beside catanatron's, and on two cores beside one.

uv run --group benchmarks python benchmarks/speed.py
"""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from random import Random

from catanatron import Color, Game, RandomPlayer

from backline.engine.asks import HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games.last_band import CATALOGUE, GAME

GAMES = 400


def last_band(seed: int) -> tuple[int, int]:
    """The prompts answered and rounds played in a full Disbanding between two bands dealt at random."""
    table = Table(GAME, SeededDice(seed))
    for seat, band in zip("AB", Random(seed).sample(list(CATALOGUE.bands), 2), strict=True):
        table.play(Command(HOST, "add-bot", {"bot": "random"}))
        table.play(table.position.prompts(seat)[0].answer(band=band))
    table.play(Command(HOST, "settings", {"rounds": 0}))
    table.play(Command(HOST, "start"))
    setting_up = len(table.log)
    Bots(seed).play(table)
    return len(table.log) - setting_up, table.position.state.round


def catan(seed: int) -> tuple[int, int]:
    """The actions taken and turns played in a game between four random players."""
    game = Game([RandomPlayer(color) for color in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions), game.state.num_turns


def side_by_side(*games: Callable[[int], tuple[int, int]]) -> list[tuple[float, float]]:
    """Decisions and rounds for each second of CPU. The games take turns, so that noise hits them alike."""
    totals = [[0.0, 0.0, 0.0] for _ in games]
    for seed in range(GAMES):
        for total, game in zip(totals, games, strict=True):
            start = time.process_time()
            decisions, rounds = game(seed)
            for at, more in enumerate((decisions, rounds, time.process_time() - start)):
                total[at] += more
    return [(decisions / seconds, rounds / seconds) for decisions, rounds, seconds in totals]


def rounds_by_the_clock(cores: int) -> float:
    """Only this figure needs an idle machine."""
    start = time.perf_counter()
    with ProcessPoolExecutor(cores) as pool:
        rounds = sum(rounds for _, rounds in pool.map(last_band, range(GAMES), chunksize=10))
    return rounds / (time.perf_counter() - start)


if __name__ == "__main__":
    (ours, rounds), (theirs, _) = side_by_side(last_band, catan)
    print(f"{GAMES} games of each, for each second of CPU time:")
    print(f"  The Last Band  {ours:7,.0f} decisions  {rounds:,.0f} rounds")
    print(f"  catanatron     {theirs:7,.0f} decisions  (ours is {ours / theirs:.2f} times that)")
    one, two = rounds_by_the_clock(1), rounds_by_the_clock(2)
    print(f"By the clock: {one:,.0f} rounds a second on one core, {two:,.0f} on two ({two / one:.2f} times)")
