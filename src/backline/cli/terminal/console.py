"""All that is printed and typed. Whatever the text, it is shown and never obeyed."""

import shutil
import sys
import textwrap
from typing import Any

import typer

from backline.engine.story import StoryLine
from backline.engine.text import defused

_COLOURS = {"heading": "yellow", "voice": "cyan", "good": "green", "bad": "red", "loud": "magenta"}
_WIDEST = 110


def say(text: str = "", *, hang: int = 2, **style: Any) -> None:
    """A terminal's lines are wrapped between words, and carry on `hang` columns further in."""
    for line in map(defused, text.split("\n")):
        parts = [line]
        if sys.stdout.isatty() and len(line) > (columns := width()):
            indent = " " * min(columns // 2, len(line) - len(line.lstrip()) + hang)
            parts = textwrap.wrap(line, columns, subsequent_indent=indent, break_on_hyphens=False)
        typer.secho("\n".join(parts), **style)


def tell(line: StoryLine) -> None:
    indent = "\n" if line.tone == "heading" else "  "
    strong = line.tone in ("heading", "loud")
    say(indent + line.text, fg=_COLOURS.get(line.tone), bold=strong, dim=line.tone == "aside")


def read(question: str) -> str:
    """Raises `EOFError` when nothing more will be typed."""
    if sys.stdin is None:
        raise EOFError
    typed = input(defused(question))
    if not sys.stdin.isatty():
        say(typed)
    return typed.strip()


def width() -> int:
    return max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))
