"""What a program sends: its token, and JSON within limits."""

from typing import Any, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from backline.web.devices import bearer_token

LARGEST_MESSAGE = 1024 * 1024
DEEPEST_NESTING = 8

Message = TypeVar("Message")

_LONGEST_COMPLAINT = 200
_TOO_DEEP = f"JSON may nest {DEEPEST_NESTING} deep at most."


def require_token(connection: HTTPConnection) -> None:
    """A cookie will not do, so no page can be tricked into calling the API."""
    if not bearer_token(connection):
        advice = (
            "Send the header “Authorization: Bearer TOKEN”, with a random token of 32 characters or more."
        )
        raise HTTPException(401, advice, {"www-authenticate": "Bearer"})


def parse(sent: bytes | str) -> Any:
    try:
        parsed = msgspec.json.decode(sent)
    except RecursionError:
        raise HTTPException(400, _TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeError) as fault:
        raise HTTPException(400, f"That can't be read as JSON: {fault}") from None
    brackets = sum(map(sent.count, "[{")) if isinstance(sent, str) else sum(map(sent.count, b"[{"))
    if brackets > DEEPEST_NESTING and _nests_too_deep(parsed):
        raise HTTPException(400, _TOO_DEEP)
    return parsed


def convert(parsed: Any, kind: type[Message], *, strict: bool = True) -> Message:
    try:
        return msgspec.convert(parsed, kind, strict=strict)
    except msgspec.ValidationError as fault:
        raise HTTPException(400, f"That request is malformed: {str(fault)[:_LONGEST_COMPLAINT]}") from None


def _nests_too_deep(parsed: Any) -> bool:
    level = [parsed]
    for _ in range(DEEPEST_NESTING + 1):
        holders = [
            each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)
        ]
        if not holders:
            return False
        level = [inner for holder in holders for inner in holder]
    return True
