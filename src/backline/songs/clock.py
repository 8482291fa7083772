"""Times as lyrics files write them."""

import re
from collections.abc import Callable

from backline.songs.cleaning import unescape
from backline.songs.lyrics import Syllable

CLOCK = r"(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,:](\d{1,6}))?"
"""A subtitle's time. Its groups are the arguments of `clock_seconds`."""


def clock_seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    """The fraction is a decimal, however many digits it has: .05 and .050 are both 50 ms."""
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction or 0}")


def split_at_stamps(
    text: str, stamp: re.Pattern[str], seconds: Callable[[re.Match[str]], float]
) -> tuple[str, list[Syllable]]:
    """The text before the first word stamp, and the text after each, with entities decoded."""
    stamps = list(stamp.finditer(text))
    ends = [*(each.start() for each in stamps), len(text)]
    pieces = [
        Syllable(unescape(text[each.end() : end]), seconds(each))
        for each, end in zip(stamps, ends[1:], strict=True)
    ]
    return unescape(text[: ends[0]]), pieces
