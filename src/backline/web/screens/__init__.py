"""One folder of screens a game, named like the game's own, with a descriptor named `SCREENS`.

A game with no folder here is played on the generic screens in `templates/table/`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from starlette.routing import BaseRoute

from backline.engine.asks import Ask, Seat
from backline.engine.game import Game
from backline.engine.log import Event
from backline.engine.position import Position
from backline.web.playback import Act
from backline.web.reveals import Beat

if TYPE_CHECKING:
    from backline.web.sight import Sight


@dataclass(frozen=True)
class Screens:
    folder: str = "table"
    styles: tuple[str, ...] = ()
    """Files in the folder's `static/`. The first is the skin, which every page of the game wears."""
    scripts: tuple[str, ...] = ()
    poster: str | None = None
    """A picture in `static/`, for the home page."""
    kit: object = None
    """Whatever else its templates need; they know it as `s.kit`."""
    beats: Callable[[Sequence[Event]], Sequence[Beat]] = lambda _events: ()
    """How to reveal an entry."""
    bot_pause: Callable[[Ask], float] = lambda _ask: 1.0
    """Seconds that a bot takes over a prompt or offer. If it is performing an act, it takes that long."""
    goes_first: Callable[[Any], Seat | None] = lambda _view: None
    """Given the view of whoever holds a shared device, a seat that should be passed it before they answer."""
    act: Callable[[Position[Any, Any]], Act | None] | None = None
    """What is being performed in real time, in a game that has such things. Every page may see it."""
    pages: Mapping[str, Callable[["Sight", str], object]] = field(default_factory=dict)
    """For each template in `pages/`, how to find what it is about; `None` if there is no such thing."""
    loose_ends: Callable[[Any], Sequence[str]] = lambda _view: ()
    """Given a view, what is still open, for the end of the story and the journal."""
    routes: Sequence[BaseRoute] = ()
    """Pages of its own, outside any table."""
    links: Mapping[str, str] = field(default_factory=dict)
    """The addresses of those that the home page lists, by their text."""


@cache
def screens_of(game: Game[Any, Any]) -> Screens:
    module = f"{__name__}.{game.slug.replace('-', '_')}"
    return import_module(module).SCREENS if find_spec(module) else Screens()
