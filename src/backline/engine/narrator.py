"""A game's table of how each kind of event is put into words."""

from collections.abc import Callable
from typing import Any, Generic

from backline.engine.folds import Kind
from backline.engine.log import Event
from backline.engine.rules import State
from backline.engine.told import Told


class Narrator(Generic[State]):
    """An event with no teller goes untold, and one with an audience is told as a secret."""

    def __init__(self) -> None:
        self._tellers: dict[type[Event], Callable[[State, Any], Told | None]] = {}

    def on(self, kind: type[Kind], teller: Callable[[State, Kind], Told | None]) -> None:
        self._tellers[kind] = teller

    def aside(self, kind: type[Kind], words: Callable[[State, Kind], str]) -> None:
        """Bookkeeping, which a reader of the story can skim. No words, no line."""
        self.on(kind, lambda state, event: Told(text, "aside") if (text := words(state, event)) else None)

    def narrate(self, state: State, event: Event) -> Told | None:
        teller = self._tellers.get(type(event))
        told = teller(state, event) if teller else None
        return Told(told.text, "secret") if told and event.audience is not None else told
