"""Reading a game's content from TOML."""

import re
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from backline.engine.refusals import Refusal
from backline.engine.text import tidy

Content = TypeVar("Content")

_PLAIN_WORDS = {
    "Object missing required field": "missing required field",
    "Object contains unknown field": "unknown field",
    "Expected `": "expected `",
    "`int`": "a whole number",
    "`float`": "a decimal",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}


class BadContent(Refusal):
    """The message names the file, the place in it and the cause."""


def load_toml(file: Traversable, shape: type[Content]) -> Content:
    return parse_toml(file.name, file.read_text(encoding="utf-8"), shape)


def parse_toml(name: str, text: str, shape: type[Content]) -> Content:
    plain = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        return msgspec.toml.decode(plain, type=shape)
    except RecursionError:
        raise BadContent(f"{name}: it is nested too deeply.") from None
    except msgspec.ValidationError as fault:
        raise BadContent(f"{name}: {in_plain_words(str(fault))}") from None
    except ValueError as fault:
        raise BadContent(f"{name}: {fault}{_the_line(str(fault), plain)}") from None


def in_plain_words(fault: str) -> str:
    """For people who write files, not programs: `$.enemy[0].die` becomes "enemy 1, die"."""
    cause, _, path = fault.partition(" - at `$")
    for jargon, words in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, words)
    cause = re.sub(r"`([^`]*)`", r"“\1”", cause)
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path.removesuffix("`")).lstrip(". ")
    return f"{place.replace('.', ', ')}: {cause}" if place else cause


def _the_line(fault: str, text: str) -> str:
    """The line that is not TOML, since a phone's text box has no line numbers."""
    if not (number := re.search(r"at line (\d+)", fault)):
        return ""
    line = text.split("\n")[int(number[1]) - 1]
    hint = " It has a no-break space: type an ordinary one." if "\xa0" in line else ""
    return f". The line reads “{tidy(line).strip()[:60]}”.{hint}"
