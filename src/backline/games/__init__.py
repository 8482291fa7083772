"""One folder a game, each with a descriptor named `GAME`, and the games of other packages. Private."""

import logging
import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from backline.engine.game import Game

ENTRY_POINTS = "backline.games"
_log = logging.getLogger(__name__)


class UnknownGame(LookupError):
    pass


@cache
def built_in() -> tuple[str, ...]:
    return tuple(sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg))


def slugs() -> list[str]:
    return [*built_in(), *installed()]


def find_game(slug: str) -> "Game[Any, Any]":
    if slug in built_in():
        game: Game[Any, Any] = import_module(f"{__name__}.{slug.replace('-', '_')}").GAME
        return game
    if slug not in installed():
        raise UnknownGame(f"There is no game called {slug!r}. The games are: {', '.join(slugs())}.")
    return installed()[slug]


@cache
def installed() -> dict[str, "Game[Any, Any]"]:
    """One that is broken is named and left out, so that the others still play."""
    from importlib.metadata import entry_points

    games = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name):
        try:
            games[entry.name] = _load(entry)
        except Exception as fault:
            _log.warning("The game %r (%s) was left out: %s", entry.name, entry.value, fault)
    return games


def _load(entry: "EntryPoint") -> "Game[Any, Any]":
    from backline.engine.game import Game

    if entry.name in built_in() or not re.fullmatch(r"[a-z][a-z0-9-]*", entry.name):
        raise ValueError("its name must be its own, in small letters, digits and hyphens.")
    game = entry.load()
    if not isinstance(game, Game) or game.slug != entry.name:
        raise ValueError(f"it must be a Game whose slug is {entry.name!r}.")
    return game
