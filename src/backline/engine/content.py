"""Reading a game's content from TOML."""

from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

Content = TypeVar("Content")


class BadContent(ValueError):
    """The message names the file, the place in it and the cause."""


def load_toml(file: Traversable, shape: type[Content]) -> Content:
    try:
        return msgspec.toml.decode(file.read_text(encoding="utf-8-sig"), type=shape)
    except UnicodeDecodeError:
        raise BadContent(f"{file.name}: TOML must be saved as UTF-8.") from None
    except (msgspec.DecodeError, OSError) as fault:
        raise BadContent(f"{file.name}: {fault}") from None
