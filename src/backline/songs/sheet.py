"""Where every reader writes its lines, so that all keep the same conventions and limits."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from backline.songs import limits
from backline.songs.cleaning import has_words, printable, tidy, tidy_title
from backline.songs.labels import is_label, without_sounds
from backline.songs.lyrics import BadLyrics, Lyrics, Syllable, TimedLine


class Sheet:
    def __init__(self, format_name: str, *, has_labels: bool = True) -> None:
        self.format_name = format_name
        self.has_labels = has_labels
        self.lines: list[TimedLine] = []
        self._characters = 0

    def add(self, text: str, start: float | None = None, end: float | None = None) -> None:
        """Adds a line, if anything in it is sung."""
        self._add_if_sung(tidy(without_sounds(text)), start, end, ())

    def add_syllables(self, pieces: Sequence[Syllable], start: float | None, end: float | None) -> None:
        """Adds a line timed piece by piece. Without a start of its own, it starts at its first sung piece."""
        if syllables := respaced(pieces):
            text = "".join(syllable.text for syllable in syllables)
            self._add_if_sung(text, syllables[0].start if start is None else start, end, syllables)

    def repeat(self, lines: Iterable[TimedLine]) -> None:
        for line in lines:
            self._append(line)

    def finish(self, title: str | None = None) -> Lyrics:
        if not self.lines:
            raise BadLyrics(f"There are no lyrics: this reads as {self.format_name}, with no line to sing.")
        return Lyrics(self.format_name, tidy_title(title), tuple(self.lines))

    def _add_if_sung(
        self, text: str, start: float | None, end: float | None, syllables: Sequence[Syllable]
    ) -> None:
        limits.check_line(text)
        if has_words(text) and not (self.has_labels and is_label(text)):
            self._append(TimedLine(text) if start is None else _timed(text, start, end, syllables))

    def _append(self, line: TimedLine) -> None:
        # Checked line by line, because repeats can make a small file ask for an enormous song.
        self.lines.append(line)
        self._characters += len(line.text)
        limits.check_count(len(self.lines), limits.MOST_LINES, "lines")
        limits.check_count(self._characters, limits.MOST_CHARACTERS, "characters")


def _timed(text: str, start: float, end: float | None, syllables: Sequence[Syllable]) -> TimedLine:
    """Time never runs backwards within a line, whatever the file says."""
    times = list(accumulate(map(_seconds, [start, *(syllable.start for syllable in syllables)]), max))
    in_order = tuple(Syllable(each.text, time) for each, time in zip(syllables, times[1:], strict=True))
    end = None if end is None else _seconds(end)
    possible = end is not None and end > times[0] and end >= times[-1]
    return TimedLine(text, times[0], end if possible else None, in_order)


def _seconds(time: float) -> float:
    if not time <= limits.LATEST_HOUR * 3600:
        raise BadLyrics(f"The timing is broken: a line comes more than {limits.LATEST_HOUR} hours in.")
    return round(max(0.0, time), 6)


def respaced(pieces: Iterable[Syllable]) -> list[Syllable]:
    """Drops empty pieces, and moves the space between words to the end of the earlier one."""
    syllables: list[Syllable] = []
    space_owed = False
    for piece in pieces:
        raw = printable(without_sounds(piece.text))
        space_owed = space_owed or raw[:1].isspace()
        if text := " ".join(raw.split()):
            if space_owed and syllables:
                syllables[-1] = Syllable(syllables[-1].text + " ", syllables[-1].start)
            syllables.append(Syllable(text, piece.start))
            space_owed = raw[-1].isspace()
    return syllables
