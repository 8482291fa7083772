"""`functools.cached_property` without the lock that Python 3.11 takes, which costs more than most values."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class Lazy(Generic[Value]):
    def __init__(self, work_out: Callable[[Any], Value], name: str = "") -> None:
        self._work_out, self._name = work_out, name or work_out.__name__

    def __get__(self, owner: Any, kind: type | None = None) -> Value:
        if owner is None:
            return self  # type: ignore[return-value]
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value
