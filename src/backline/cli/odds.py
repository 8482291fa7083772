"""`backline odds`: exact chances, as fractions."""

from typing import Annotated

import typer

from backline.cli.lab_options import ENEMY, INSTRUMENTS, AsPrinted, with_option_groups
from backline.cli.lab_work import Outlet, show_odds
from backline.cli.options import DatabaseOption, DataOption, saves_at

app = typer.Typer(help="Work out exact odds.", no_args_is_help=True)


@app.command()
@with_option_groups
def lonely_world(
    modifier: Annotated[int, typer.Option(metavar="N", help="The stat and all other modifiers.")] = 0,
    advanced: Annotated[bool, typer.Option("--advanced", help="The move has its 13+ tier.")] = False,
    *,
    outlet: Outlet,
) -> None:
    """The chance of each result of a move."""
    show_odds("lonely-world", outlet, modifier=modifier, advanced=advanced)


@app.command()
@with_option_groups
def skablin(
    instrument: Annotated[str, typer.Option(metavar=INSTRUMENTS, help="What the character plays.")],
    enemy: Annotated[
        str | None, typer.Option("--enemy", metavar="ENEMY", help=ENEMY, show_default="those numbers")
    ] = None,
    first: Annotated[str, typer.Option(metavar="band|enemy", help="Who starts.")] = "band",
    defense_as_printed: AsPrinted = False,
    *,
    outlet: Outlet,
) -> None:
    """The chance that a new character wins a duel to the death."""
    show_odds(
        "skablin",
        outlet,
        instrument=instrument,
        enemy=enemy,
        first=first,
        defense_as_printed=defense_as_printed,
    )


@app.command()
@with_option_groups
def last_band(
    song: Annotated[
        str, typer.Argument(metavar="SONG", help="A starter song, one in the songbook, or a lyrics file.")
    ],
    *,
    outlet: Outlet,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """What each line of a song is likely to do, with one, two and three dice."""
    from backline.cli.songbook_work import song_named

    show_odds("last-band", outlet, song=song_named(song, saves_at(data, database)))
