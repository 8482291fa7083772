"""From a submitted form to the answer that its fields expect."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from starlette.exceptions import HTTPException
from starlette.requests import Request

from backline.engine.asks import Ask
from backline.engine.fields import Document, Field, Flag, MarkedText, Number, SomeOf, Spread
from backline.engine.real_dice import TypedFaces
from backline.engine.squares import Squares

LARGEST_FORM = 1024 * 1024

Form = Mapping[str, list[str]]


async def read_body(request: Request, largest: int) -> bytes:
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > largest:
            raise HTTPException(413, f"That is larger than the limit of {largest / 2**20:.0f} MB.")
    # Copying a whole recording takes long enough for every table to notice.
    return await asyncio.to_thread(b"".join, chunks) if size > LARGEST_FORM else b"".join(chunks)


async def read_form(request: Request, largest: int = LARGEST_FORM) -> Form:
    return parse_qs((await read_body(request, largest)).decode(errors="replace"), keep_blank_values=True)


def last(form: Form, name: str) -> str:
    return form.get(name, [""])[-1]


def answer_from(form: Form, ask: Ask) -> dict[str, Any]:
    """Only converts. What can't be converted is passed on, for the field to refuse in its own words."""
    return {field.name: field_value(field, _sent_for(field, form)) for field in ask.fields}


def _sent_for(field: Field, form: Form) -> list[str]:
    if isinstance(field, TypedFaces):
        # Each die is a group of radio buttons, which needs a name of its own.
        return [face for die in range(field.count) for face in form.get(f"{field.name}.{die}", [])]
    return form.get(field.name, [])


def field_value(field: Field, sent: list[str]) -> Any:
    if isinstance(field, SomeOf | Squares):
        return sent
    if isinstance(field, Flag):
        return bool(sent and sent[-1])
    if isinstance(field, Document) and len(sent) == 2:
        return {"name": sent[0], "text": sent[1]}
    if not sent:
        return None
    try:
        if isinstance(field, Number):
            return _number(sent[-1])
        if isinstance(field, Spread | TypedFaces):
            return [_number(each) for each in sent]
        return json.loads(sent[-1]) if isinstance(field, MarkedText) else sent[-1]
    except (ValueError, RecursionError):
        return sent[-1]


def _number(typed: str) -> int:
    return int(typed.replace("−", "-"))
