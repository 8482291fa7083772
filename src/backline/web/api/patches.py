"""The JSON Patch between two values, worked out without encoding either.

A view is tens of kilobytes, of which a command changes little. Its unchanged parts are mostly the very
same objects, so comparing them costs next to nothing.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from backline.web.api.messages import Edit, Prompt


def patch_between(old: Any, new: Any) -> list[Edit]:
    edits: list[Edit] = []
    if old != new:
        _compare(old, new, "", edits)
    return edits


def _compare(old: Any, new: Any, path: str, edits: list[Edit]) -> None:
    """They are known to differ."""
    kind: Any = type(new)
    if kind is not old.__class__:
        edits.append(Edit("replace", path, new))
    elif steps := _steps_into(kind):
        for step, was, now in zip(steps, astuple(old), astuple(new), strict=True):
            if was is not now and was != now:
                _compare(was, now, path + step, edits)
    elif kind is dict:
        _compare_members(old, new, path, edits)
    elif (kind is tuple or kind is list) and old and new:
        (_compare_asks if isinstance(new[0], Prompt) else _compare_items)(old, new, path, edits)
    else:
        edits.append(Edit("replace", path, new))


def _compare_members(old: Mapping[Any, Any], new: Mapping[Any, Any], path: str, edits: list[Edit]) -> None:
    edits.extend(Edit("remove", path + _step(key)) for key in old if key not in new)
    for key, now in new.items():
        if key not in old:
            edits.append(Edit("add", path + _step(key), now))
        elif (was := old[key]) is not now and was != now:
            _compare(was, now, path + _step(key), edits)


def _compare_items(old: Sequence[Any], new: Sequence[Any], path: str, edits: list[Edit]) -> None:
    """Items mostly come and go in one run, so a common tail is left to shift by itself."""
    old_end, new_end = len(old), len(new)
    while old_end != new_end and old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    shared = min(old_end, new_end)
    for at in range(shared):
        if (was := old[at]) is not (now := new[at]) and was != now:
            _compare(was, now, f"{path}/{at}", edits)
    edits.extend(Edit("remove", f"{path}/{shared}") for _ in range(shared, old_end))
    edits.extend(Edit("add", f"{path}/{at}", new[at]) for at in range(shared, new_end))


def _compare_asks(old: Sequence[Prompt], new: Sequence[Prompt], path: str, edits: list[Edit]) -> None:
    """A seat may have a hundred offers, which come and go anywhere in the list."""
    places = {ask.id: at for at, ask in enumerate(old)}
    passed = 0
    for at, ask in enumerate(new):
        if (place := places.get(ask.id, -1)) < passed:
            edits.append(Edit("add", f"{path}/{at}", ask))
            continue
        if place > passed:
            edits += [Edit("remove", f"{path}/{at}")] * (place - passed)
        if old[place] != ask:
            _compare(old[place], ask, f"{path}/{at}", edits)
        passed = place + 1
    edits += [Edit("remove", f"{path}/{len(new)}")] * (len(old) - passed)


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


def _step(key: object) -> str:
    return "/" + str(key).replace("~", "~0").replace("/", "~1")
