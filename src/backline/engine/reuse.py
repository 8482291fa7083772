"""Working a thing out once, for as long as what it rests on stays the same.

A command changes little of a table, yet every seat's view and offers are asked for again after it. A
`@reused` function keeps its last result for each first argument, and returns that very object until its
other arguments differ. It must be pure, and nobody may alter what it returns.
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


def reused(function: Pure) -> Pure:
    @wraps(function)
    def call(*inputs: Any) -> Any:
        if (results := _results.get()) is None:
            return function(*inputs)
        slot = (function, inputs[0])
        if (last := results.get(slot)) is not None and last[0] == inputs:
            return last[1]
        if len(results) >= MOST_RESULTS:
            results.clear()
        result = function(*inputs)
        results[slot] = (inputs, result)
        return result

    return cast("Pure", call)
