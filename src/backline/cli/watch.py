"""`backline watch`: the story of a game between bots."""

from random import Random, SystemRandom
from typing import Annotated

import typer

from backline.cli.options import GameArgument, chosen_game
from backline.cli.terminal.console import tell
from backline.engine.asks import CROWD
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.story import Story
from backline.engine.table import Table


def watch(
    game: GameArgument,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed tells the same story.")] = None,
) -> None:
    """Print the story of a game between bots."""
    chosen = chosen_game(game)
    if seed is None:
        seed = SystemRandom().randrange(1_000_000)
    table = Table(chosen, SeededDice(seed))
    chosen.quick_start(table, Random(f"deal/{seed}"))
    Bots(seed).play(table)
    typer.secho(f"{chosen.title}, seed {seed}", bold=True)
    for line in Story(chosen, table.log).tail(CROWD):
        tell(line)
