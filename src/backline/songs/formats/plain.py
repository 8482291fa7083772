"""Plain text: one sung line to a row, perhaps with labels and a heading."""

import re

from backline.songs.cleaning import unescape
from backline.songs.lyrics import Lyrics
from backline.songs.sheet import Sheet

_HEADING = re.compile(
    r"\s*+(?:(title|song)|artist|album|author|composer|(?:words|music|lyrics|written) by)\s*+:(.*)",
    re.IGNORECASE,
)


def read(rows: list[str], format_name: str = "plain text", title: str | None = None) -> Lyrics:
    sheet = Sheet(format_name)
    for row in rows:
        if not sheet.lines and (heading := _HEADING.match(row)):
            title = title or (heading[2] if heading[1] else None)
        else:
            sheet.add(unescape(row))
    return sheet.finish(title)
