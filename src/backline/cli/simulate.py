"""`backline simulate`: one set-up, played many times by bots."""

from pathlib import Path
from typing import Annotated

import typer

from backline.cli.lab_options import ENEMY, INSTRUMENTS, AsPrinted, Rounds, with_option_groups
from backline.cli.lab_work import Effort, Outlet, run, text_of

app = typer.Typer(help="Have bots play one set-up many times.", no_args_is_help=True)


@app.command()
@with_option_groups
def last_band(
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="One for each seat: random, greedy or planner.", show_default="greedy,greedy"
        ),
    ] = None,
    band: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="A ready-made band for the next seat. Repeatable.",
            show_default="dealt at random",
        ),
    ] = None,
    equal: Annotated[
        bool, typer.Option("--equal", help="All play the same band and songs, and swap seats.")
    ] = False,
    rounds: Rounds = 0,
    *,
    effort: Effort,
    outlet: Outlet,
) -> None:
    """Shows between bots: who wins, by how much, and how long it takes."""
    run(
        "last-band",
        "simulation",
        effort,
        outlet,
        bots=_split(bots),
        bands=band,
        equal=equal,
        rounds=rounds,
    )


@app.command()
@with_option_groups
def skablin(
    instrument: Annotated[
        str | None, typer.Option(metavar=INSTRUMENTS, help="For a duel, as in `odds skablin`.")
    ] = None,
    band: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Each member's instrument, or any.", show_default="any,any,any"),
    ] = None,
    enemy: Annotated[
        list[str] | None, typer.Option("--enemy", metavar="ENEMY", help=f"{ENEMY} Repeatable.")
    ] = None,
    scene: Annotated[
        str | None, typer.Option(metavar="N", help="A starter fight, by number or title.")
    ] = None,
    board: Annotated[
        str | None,
        typer.Option("--map", metavar="NAME", help="A map's name, or off.", show_default="Bare stage"),
    ] = None,
    bring: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own enemies and maps, in TOML.")
    ] = None,
    first: Annotated[
        str | None, typer.Option(metavar="band|enemy", help="Who starts.", show_default="band")
    ] = None,
    defense_as_printed: AsPrinted = False,
    *,
    effort: Effort,
    outlet: Outlet,
) -> None:
    """A duel, a band's fight or, with no enemy or scene, the whole starter adventure."""
    run(
        "skablin",
        "simulation",
        effort,
        outlet,
        instrument=instrument,
        band=_split(band),
        enemy=enemy,
        scene=scene,
        map=board,
        bring=bring and text_of(bring),
        first=first,
        defense_as_printed=defense_as_printed,
    )


def _split(names: str | None) -> list[str] | None:
    return None if names is None else names.split(",")
