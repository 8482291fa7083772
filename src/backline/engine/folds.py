"""A game's table of what each kind of event does to its state."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from backline.engine.log import Event
from backline.engine.rules import State

Kind = TypeVar("Kind", bound=Event)
Key = TypeVar("Key")
Value = TypeVar("Value")


class Folds(Generic[State]):
    def __init__(self) -> None:
        self._handlers: dict[type[Event], Callable[[State, Any], State]] = {}

    @property
    def events(self) -> tuple[type[Event], ...]:
        return tuple(self._handlers)

    def on(self, kind: type[Kind], handler: Callable[[State, Kind], State]) -> None:
        self._handlers[kind] = handler

    def fold(self, state: State, event: Event) -> State:
        return self._handlers[type(event)](state, event)


def without(mapping: Mapping[Key, Value], gone: object) -> dict[Key, Value]:
    return {key: value for key, value in mapping.items() if key != gone}
