"""`backline watch`: the story of a game between bots."""

from random import Random, SystemRandom
from typing import Annotated

import typer

from backline.engine.asks import CROWD
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.story import Story, StoryLine
from backline.engine.table import Table
from backline.games import UnknownGame, find_game, slugs

_COLOURS = {"heading": "yellow", "voice": "cyan", "good": "green", "bad": "red", "loud": "magenta"}


def watch(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(slugs())}.", show_default=False)
    ],
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed tells the same story.")] = None,
) -> None:
    """Print the story of a game between bots."""
    try:
        chosen = find_game(game)
    except UnknownGame as fault:
        raise typer.BadParameter(str(fault), param_hint="GAME") from None
    if seed is None:
        seed = SystemRandom().randrange(1_000_000)
    table = Table(chosen, SeededDice(seed))
    chosen.quick_start(table, Random(f"deal/{seed}"))
    Bots(seed).play(table)
    typer.secho(f"{chosen.title}, seed {seed}", bold=True)
    for line in Story(chosen, table.log).tail(CROWD):
        _print(line)


def _print(line: StoryLine) -> None:
    indent = "\n" if line.tone == "heading" else "  "
    strong = line.tone in ("heading", "loud")
    typer.secho(indent + line.text, fg=_COLOURS.get(line.tone), bold=strong, dim=line.tone == "aside")
