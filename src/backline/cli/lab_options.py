"""Options that `odds`, `simulate` and `study` share."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each number.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write an HTML report to this file.")
]

Games = Annotated[int | None, typer.Option(metavar="N", help="How many to play.")]
Seed = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same result.", show_default="random")
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", metavar="J", help="How many processes.", show_default="all cores"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster, such as tcp://HOST:8786.")
]

Rounds = Annotated[int, typer.Option(metavar="N", help="The length of a show; 0 is the full Disbanding.")]
AsPrinted = Annotated[bool, typer.Option("--defense-as-printed", help="A high defense roll gets you hurt.")]
INSTRUMENTS = "bass|drums|organ|horn|guitar|mic"
ENEMY = "Numbers such as attack=2,defense=1,health=12,die=6, or a name such as Bouncer."


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Typer has no groups of options, so show it each dataclass parameter as that class's fields."""
    groups: dict[str, Any] = {}
    options: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            options += signature(groups[name]).parameters.values()
        else:
            options.append(parameter)

    @wraps(command)
    def grouped(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(*(given.pop(each.name) for each in fields(group)))
        command(**given)

    vars(grouped)["__signature__"] = Signature(
        [each.replace(kind=Parameter.KEYWORD_ONLY) for each in options]
    )
    return grouped
