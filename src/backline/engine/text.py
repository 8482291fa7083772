"""Users' text, and the small change of English that games narrate with."""

import re
from collections.abc import Iterable

# Control codes drive terminals, direction overrides scramble the text around them, and a lone
# surrogate cannot be saved. Everything else, right-to-left scripts and emoji included, is kept.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_UNSAFE = re.compile(r"[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SPACES = re.compile(r"\s+")


def tidy(text: str) -> str:
    """The text on one line, with single spaces. Its ends are not trimmed."""
    return _SPACES.sub(" ", _UNSAFE.sub("", _CONTROLS.sub(" ", text)))


def defused(line: str) -> str:
    """Safe to print in a terminal, with its spacing kept."""
    return _UNSAFE.sub("", _CONTROLS.sub(" ", line))


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"
