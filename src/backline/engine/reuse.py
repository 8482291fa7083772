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

_Results = dict[Hashable, list[Any]]
"""In each slot, what the last result was worked out from, and that result."""

_NOTHING_YET = object()
_results: ContextVar[_Results | None] = ContextVar("results", default=None)
_in_use = _results.get


class Memo:
    """One table's results, which go when it does. Which memo is in use affects only speed."""

    def __init__(self) -> None:
        self._results: _Results = {}

    def use(self) -> None:
        """For the rest of the running task. With none in use, everything is worked out afresh."""
        _results.set(self._results)

    def clear(self) -> None:
        self._results.clear()

    def __len__(self) -> int:
        return len(self._results)


def shared(function: Pure) -> Pure:
    """Keeps a result while the first argument is the very same state or position; one for each second."""

    def alone(moment: Any) -> Any:
        if (results := _in_use()) is None:
            return function(moment)
        if (last := results.get(function)) is None:
            last = _make_room(results, function)
        elif last[0] is moment:
            return last[1]
        last[1] = result = function(moment)
        last[0] = moment
        return result

    def for_each(moment: Any, which: Hashable) -> Any:
        if (results := _in_use()) is None:
            return function(moment, which)
        last = results.get(function) or _make_room(results, function)
        if last[0] is not moment or len(last[1]) > MOST_RESULTS:
            last[0], last[1] = moment, {}
        if which not in (each := last[1]):
            each[which] = function(moment, which)
        return each[which]

    # These are the server's commonest calls, and `*arguments` would double their cost.
    return cast("Pure", wraps(function)(alone if function.__code__.co_argcount == 1 else for_each))


def reused(function: Pure) -> Pure:
    """Keeps a result for each first argument, while the later ones are equal to those that gave it.

    Dicts in another order are equal, so a result that follows their order should be given a list.
    """

    @wraps(function)
    def call(*inputs: Any) -> Any:
        if (results := _in_use()) is None:
            return function(*inputs)
        if (last := results.get((function, inputs[0]))) is None:
            last = _make_room(results, (function, inputs[0]))
        elif last[0] == inputs:
            return last[1]
        last[1] = result = function(*inputs)
        last[0] = inputs
        return result

    return cast("Pure", call)


def _make_room(results: _Results, slot: Hashable) -> list[Any]:
    if len(results) >= MOST_RESULTS:
        results.clear()
    return results.setdefault(slot, [_NOTHING_YET, None])
