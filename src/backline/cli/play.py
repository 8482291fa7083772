"""`backline play`: a seat against bots, in the terminal."""

import contextlib
import io
import sys
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from backline.cli.exits import fail
from backline.cli.options import GameArgument, chosen_game

if TYPE_CHECKING:
    from backline.engine.table import Table


def play(
    game: GameArgument,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What the table calls you.")] = "Player",
    role: Annotated[
        str | None,
        typer.Option("--role", metavar="ROLE", help="To run the game: smm in Skablin, mc in Lonely World."),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Who else plays. The Last Band has random, greedy and planner.",
            show_default=False,
        ),
    ] = "",
    lobby: Annotated[
        bool,
        typer.Option("--lobby", help="Choose your band or character, and the settings, before it starts."),
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and answers give the same game.")
    ] = None,
) -> None:
    """Play a seat against bots, in the terminal.

    Enter takes the suggested answer, and ? lists what else you can do. The game is not saved.
    """
    from backline.cli.terminal.console import say
    from backline.cli.terminal.sitting import DEVICE, Sitting, Stuck
    from backline.engine.bots import Bots
    from backline.engine.dice import LiveDice, SeededDice
    from backline.engine.table import Table

    table = Table(chosen_game(game), LiveDice() if seed is None else SeededDice(seed))
    _seat_everyone(table, DEVICE, name, role, [each.strip() for each in bots.split(",")] if bots else [])
    (seat,) = table.position.roster.seats_of(DEVICE)
    if not lobby:
        table.game.quick_start(table, Random(None if seed is None else f"deal/{seed}"))
    _ready_the_keyboard()
    say(table.game.title, bold=True)
    say(
        "Enter takes the answer in [brackets]. Type ? for all that you can do, or /rules to learn the game.",
        hang=0,
    )
    try:
        Sitting(table, seat, Bots(seed)).play()
    except EOFError:
        say()
    except KeyboardInterrupt:
        say()
        raise typer.Exit(130) from None
    except Stuck as fault:
        fail(f"\n{fault}")


def _seat_everyone(
    table: "Table[Any, Any]", device: str, name: str, role: str | None, bots: list[str]
) -> None:
    from backline.engine.asks import CROWD, HOST, Command
    from backline.engine.refusals import InvalidAnswer, NotOffered
    from backline.engine.seats import HostAdded

    table.commit(table.propose_fact(HostAdded(device)))
    try:
        table.play(Command(CROWD, "join", {"name": name, "role": role}, device=device))
        for bot in bots:
            table.play(Command(HOST, "add-bot", {"bot": bot}))
    except InvalidAnswer as fault:
        option = "--bots" if fault.field == "bot" else f"--{fault.field}"
        raise typer.BadParameter(str(fault), param_hint=option) from None
    except NotOffered:
        room = len(table.position.roster.holders) - 1
        raise typer.BadParameter(f"There is room for {room}, not {len(bots)}.", param_hint="--bots") from None


def _ready_the_keyboard() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    # Importing it gives `input` arrow keys and history. Windows has those without it.
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401
