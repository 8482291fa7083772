"""Keeping a line's music when its words are edited, or it is joined to the next."""

from fractions import Fraction

from msgspec.structs import replace

from backline.games.last_band.markup import BadLine
from backline.games.last_band.music import bars_of, beats_in, pickup_of, read_music
from backline.games.last_band.songs import Line


def with_music_of(line: Line, old: Line, beats: int) -> Line:
    """It keeps the tune if that has a place for each word, or else the chords."""
    for melody in (old.melody, ""):
        candidate = replace(line, melody=melody, chords=old.chords)
        try:
            read_music(candidate, beats)
        except BadLine:
            continue
        return candidate
    return line


def with_music_of_both(couplet: Line, first: Line, second: Line, beats: int) -> Line:
    """The second line's pickup goes at the end of the first's last bar, or if need be in a bar of its own."""
    melody, more = bars_of(first.melody, "melody"), bars_of(second.melody, "melody")
    between: list[str] = []
    if melody and more:
        pickup = pickup_of([beats_in(bar) for bar in more], beats)
        if beats_in(melody[-1]) + pickup > beats:
            melody[-1:] = [_filled(melody[-1], "", beats), ""]
            between = first.chords.replace("|", " ").split()[-1:]
        melody[-1] = _filled(melody[-1], more.pop(0) if pickup else "", beats)
    chords = [*bars_of(first.chords, "chords"), *between, *bars_of(second.chords, "chords")]
    both = replace(
        couplet,
        melody=" | ".join(melody + more),
        chords=" | ".join(chords) if first.chords and second.chords else "",
    )
    return with_music_of(couplet, both, beats)


def _filled(before: str, after: str, beats: int) -> str:
    gap: Fraction = beats - beats_in(before) - beats_in(after)
    return " ".join(filter(None, (before, f"z{2 * gap}" if gap else "", after)))
