"""One folder a game, each with a descriptor named `GAME`. Private."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from backline.engine.game import Game


class UnknownGame(LookupError):
    pass


def slugs() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg)


def find_game(slug: str) -> "Game[Any, Any]":
    if slug not in slugs():
        raise UnknownGame(f"There is no game called {slug!r}. The games are: {', '.join(slugs())}.")
    game: Game[Any, Any] = import_module(f"{__name__}.{slug.replace('-', '_')}").GAME
    return game
