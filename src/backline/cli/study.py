"""`backline study`: what each of a game's pieces is worth, as an HTML report."""

from typing import Annotated

import typer

from backline.cli.lab_options import AsPrinted, Rounds, with_option_groups
from backline.cli.lab_work import Effort, Outlet, run

app = typer.Typer(help="Measure a game's balance, and write a report.", no_args_is_help=True)


@app.command()
@with_option_groups
def last_band(
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who plays: random, greedy or planner.", show_default="greedy"),
    ] = None,
    rounds: Rounds = 0,
    sweep: Annotated[
        bool, typer.Option("--sweep", help="Rank all 20,475 bands instead. It wants a cluster.")
    ] = False,
    *,
    effort: Effort,
    outlet: Outlet,
) -> None:
    """What each adjective, pair, starter song and ready-made band is worth.

    The report is last-band-study.html, unless you give --output, --json or --csv.
    """
    outlet = outlet.or_page("last-band-study")
    run("last-band", "study", effort, outlet, bot=bot, rounds=rounds, sweep=sweep)


@app.command()
@with_option_groups
def skablin(
    on_map: Annotated[bool, typer.Option("--map/--no-map", help="Fight on the map.")] = True,
    defense_as_printed: AsPrinted = False,
    *,
    effort: Effort,
    outlet: Outlet,
) -> None:
    """What each instrument is worth, and how hard the starter fights are.

    The report is skablin-study.html, unless you give --output, --json or --csv.
    """
    outlet = outlet.or_page("skablin-study")
    run("skablin", "study", effort, outlet, map=on_map, defense_as_printed=defense_as_printed)
