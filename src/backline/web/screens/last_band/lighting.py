"""Cutting a line's text into the spans that light up as it is sung."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup, escape
from msgspec import Struct

from backline.games.last_band.songs import Words


class Mark(Struct, frozen=True):
    """`text[first:last]` is sung from `start` to `end`. A line's marks cover all of its text."""

    first: int
    last: int
    start: float
    end: float

    def time_of(self, index: int) -> float:
        return round(
            self.start + (self.end - self.start) * (index - self.first) / (self.last - self.first), 3
        )


def lit(stretches: Iterable[tuple[Words, str]], marks: Sequence[Mark]) -> Iterator[tuple[Words, str]]:
    """Each typeset stretch with its text. A word that a phrase cuts in two shares out its time."""
    at = 0
    for words, tail in stretches:
        text = words.text + tail
        yield words, Markup("".join(_spans(text, at, marks))) if marks else text
        at += len(text)


def _spans(text: str, at: int, marks: Sequence[Mark]) -> Iterator[str]:
    for mark in marks:
        first, last = max(mark.first, at), min(mark.last, at + len(text))
        if first < last:
            times = f'data-from="{mark.time_of(first)}" data-to="{mark.time_of(last)}"'
            yield f'<span class="sung" {times}>{escape(text[first - at : last - at])}</span>'
