"""The questions that a game can answer about itself, which it hands over in its descriptor."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from backline.engine.findings import Findings
from backline.engine.tally import Readings, Tally
from backline.engine.text import listed

if TYPE_CHECKING:
    from backline.engine.game import Game


class BadQuestion(ValueError):
    """The message names the option and what it may be."""


class Experiment(Protocol):
    """Many games of one design. It is pickled and sent to other processes, so it holds only data."""

    @property
    def games(self) -> int:
        """How many to play, unless told."""

    def play(self, game: "Game[Any, Any]", number: int, seed: int) -> Readings:
        """One game, decided wholly by its number in the run and its own seed. Seeds run in sequence."""

    def findings(self, tally: Tally) -> Findings: ...


@dataclass(frozen=True)
class Questions:
    """Each takes the game, and then options by keyword, which the lab checks against their annotations."""

    odds: Callable[..., Findings] | None = None
    simulation: Callable[..., Experiment] | None = None
    study: Callable[..., Experiment] | None = None


def named(kind: str, wanted: str, names: Iterable[str]) -> str:
    names = list(names)
    if (found := spelling(wanted, names)) is None:
        choices = listed((f"“{name}”" for name in names), "or")
        raise BadQuestion(f"There is no {kind} called {wanted!r}. Choose {choices}.")
    return found


def spelling(wanted: str, names: Iterable[str]) -> str | None:
    """The name as the game spells it, whatever case and punctuation it was typed with."""
    return min(
        (name for name in names if name == wanted or _letters(name) == _letters(wanted) != ""),
        key=lambda name: name != wanted,
        default=None,
    )


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
