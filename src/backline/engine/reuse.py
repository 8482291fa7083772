"""Working a thing out once, for as long as what it rests on stays the same.

A command changes little of a table, yet every seat's view and offers are asked for again after it. These
decorators return the very same object when they can, so their functions must be pure and take arguments by
position, and nobody may alter what they return.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

Pure = TypeVar("Pure", bound=Callable[..., Any])

# Results for fighters and people who have left would otherwise pile up over a campaign.
MOST_RESULTS = 600

_results: ContextVar[dict[Hashable, tuple[Any, Any]] | None] = ContextVar("results", default=None)


class Memo:
    """One table's results, which go when it does. Which memo is in use affects only speed."""

    def __init__(self) -> None:
        self._results: dict[Hashable, tuple[Any, Any]] = {}

    def use(self) -> None:
        """For the rest of the running task. With none in use, everything is worked out afresh."""
        _results.set(self._results)

    def clear(self) -> None:
        self._results.clear()

    def __len__(self) -> int:
        return len(self._results)


def shared(function: Pure) -> Pure:
    """Keeps a result for each set of later arguments, while the first is the very same state or position."""

    @wraps(function)
    def call(moment: Any, *which: Any) -> Any:
        if (results := _results.get()) is None:
            return function(moment, *which)
        slot = (function, *which) if which else function
        if (last := results.get(slot)) is not None and last[0] is moment:
            return last[1]
        return _keep(results, slot, moment, function(moment, *which))

    return cast("Pure", call)


def reused(function: Pure) -> Pure:
    """Keeps a result for each first argument, while the later ones are equal to those that gave it.

    Dicts in another order are equal, so a result that follows their order should be given a list.
    """

    @wraps(function)
    def call(*inputs: Any) -> Any:
        if (results := _results.get()) is None:
            return function(*inputs)
        slot = (function, inputs[0])
        if (last := results.get(slot)) is not None and last[0] == inputs:
            return last[1]
        return _keep(results, slot, inputs, function(*inputs))

    return cast("Pure", call)


def _keep(results: dict[Hashable, tuple[Any, Any]], slot: Hashable, cause: Any, result: Any) -> Any:
    if len(results) >= MOST_RESULTS:
        results.clear()
    results[slot] = (cause, result)
    return result
