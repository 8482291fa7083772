"""Reading a game's content from TOML."""

from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from backline.engine.refusals import Refusal

Content = TypeVar("Content")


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
    except ValueError as fault:
        raise BadContent(f"{name}: {fault}") from None
