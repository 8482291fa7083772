"""The JSON Patch between two values, worked out without encoding either.

A view is tens of kilobytes, of which a command changes little. Its unchanged parts are mostly the very
same objects, so comparing them costs next to nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress, count, filterfalse
from operator import is_, is_not, ne
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from backline.engine.asks import Ask
from backline.web.api.messages import Edit, Prompt

Asked = TypeVar("Asked", bound=Ask)

_PLAIN = frozenset({str, int, bool, type(None)})
_MOST_PATHS = 200
_latest: dict[str, tuple[Any, Any, list[Edit]]] = {}


def patch_between(old: Any, new: Any, path: str = "") -> list[Edit]:
    return [] if old is new or old == new else _edits(path, old, new)


def patch_between_asks(
    old: Sequence[Asked], new: Sequence[Asked], path: str, public: Callable[[Asked], Prompt], start: int = 0
) -> list[Edit]:
    """A seat may have a hundred offers, which come and go anywhere. These begin `start` into the list."""
    if len(old) == 1 == len(new) and old[0].id != new[0].id:
        return [Edit("replace", f"{path}/{start}", public(new[0]))]
    first = next(compress(count(), map(ne, old, new)), None)
    if first is None:
        if len(old) == len(new):
            return []
        first = min(len(old), len(new))
    old, new, first = old[first:], new[first:], start + first
    if last := next(compress(count(), map(ne, reversed(old), reversed(new))), 0):
        old, new = old[:-last], new[:-last]
    places = {ask.id: at for at, ask in enumerate(old)}
    edits, passed = [], 0
    for at, ask in enumerate(new, first):
        if (place := places.get(ask.id, -1)) < passed:
            edits.append(Edit("add", f"{path}/{at}", public(ask)))
            continue
        if place > passed:
            edits += [Edit("remove", f"{path}/{at}")] * (place - passed)
        if (was := old[place]) is not ask and was != ask:
            edits += patch_between(public(was), public(ask), f"{path}/{at}")
        passed = place + 1
    if passed < len(old):
        edits += [Edit("remove", f"{path}/{first + len(new)}")] * (len(old) - passed)
    return edits


def _edits(path: str, old: Any, new: Any) -> list[Edit]:
    """They are known to differ."""
    kind: Any = type(new)
    if kind is old.__class__:
        if kind is dict:
            return _edits_to_members(path, old, new)
        if steps := _steps_into(kind):
            return _edits_to_items(path, steps, astuple(old), astuple(new))
        # If every item of a list has changed, the edits would be as long as it is.
        alike = (kind is tuple or kind is list) and len(old) == len(new) > 1
        if alike and isinstance(new[0], Struct) and any(map(is_, old, new)):
            return _edits_to_items(path, _steps_along(len(new)), old, new)
    return [Edit("replace", path, new)]


def _edits_to_items(path: str, steps: Sequence[str], old: Sequence[Any], new: Sequence[Any]) -> list[Edit]:
    edits = []
    for at in compress(count(), map(is_not, old, new)):
        was, now = old[at], new[at]
        if type(now) in _PLAIN:
            if was != now:
                edits.append(Edit("replace", path + steps[at], now))
        elif type(now) is dict:
            edits += _shared_edits(path + steps[at], was, now)
        elif was != now:
            edits += _edits(path + steps[at], was, now)
    return edits


def _shared_edits(path: str, old: Any, new: Any) -> list[Edit]:
    """A table's seats are told one after another, and mostly of the very same objects."""
    if (last := _latest.get(path)) and last[0] is old and last[1] is new:
        return last[2]
    if len(_latest) >= _MOST_PATHS:
        _latest.clear()
    edits = [] if old == new else _edits(path, old, new)
    _latest[path] = (old, new, edits)
    return edits


def _edits_to_members(path: str, old: Mapping[Any, Any], new: Mapping[Any, Any]) -> list[Edit]:
    edits = [Edit("remove", path + _step(key)) for key in filterfalse(new.__contains__, old)]
    for key, now in new.items():
        if key not in old:
            edits.append(Edit("add", path + _step(key), now))
        elif (was := old[key]) is not now:
            if type(now) not in _PLAIN:
                edits += _shared_edits(path + _step(key), was, now)
            elif was != now:
                edits.append(Edit("replace", path + _step(key), now))
    return edits


@cache
def _steps_into(kind: type) -> tuple[str, ...]:
    """A step for each field of a struct whose JSON always has them all. Others are replaced whole."""
    if (
        not issubclass(kind, Struct)
        or kind.__struct_config__.omit_defaults
        or kind.__struct_config__.array_like
    ):
        return ()
    return tuple(map(_step, kind.__struct_encode_fields__))


@cache
def _steps_along(length: int) -> tuple[str, ...]:
    return tuple(map(_step, range(length)))


@lru_cache(1024, typed=True)
def _step(key: object) -> str:
    return "/" + str(key).replace("~", "~0").replace("/", "~1")
