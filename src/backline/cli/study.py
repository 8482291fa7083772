"""`backline study`: what each of a game's pieces is worth, as an HTML report."""

from typing import Annotated

import typer

from backline.cli.lab_options import AsPrinted, Csv, Games, Jobs, Json, Output, Rounds, Scheduler, Seed
from backline.cli.lab_work import Effort, Outlet, run

app = typer.Typer(help="Measure a game's balance, and write a report.", no_args_is_help=True)


@app.command()
def last_band(
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who plays: random, greedy or planner.", show_default="greedy"),
    ] = None,
    rounds: Rounds = 0,
    sweep: Annotated[
        bool, typer.Option("--sweep", help="Rank all 20,475 bands instead. It wants a cluster.")
    ] = False,
    games: Games = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    as_csv: Csv = False,
    output: Output = None,
) -> None:
    """What each adjective, pair, starter song and ready-made band is worth.

    The report is last-band-study.html, unless you give --output, --json or --csv.
    """
    outlet = Outlet(as_json, as_csv, output).or_page("last-band-study")
    run(
        "last-band",
        "study",
        Effort(games, seed, jobs, scheduler),
        outlet,
        bot=bot,
        rounds=rounds,
        sweep=sweep,
    )


@app.command()
def skablin(
    on_map: Annotated[bool, typer.Option("--map/--no-map", help="Fight on the map.")] = True,
    defense_as_printed: AsPrinted = False,
    games: Games = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    as_csv: Csv = False,
    output: Output = None,
) -> None:
    """What each instrument is worth, and how hard the starter fights are.

    The report is skablin-study.html, unless you give --output, --json or --csv.
    """
    outlet = Outlet(as_json, as_csv, output).or_page("skablin-study")
    effort = Effort(games, seed, jobs, scheduler)
    run("skablin", "study", effort, outlet, map=on_map, defense_as_printed=defense_as_printed)
