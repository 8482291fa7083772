"""YouTube's rolling captions, where each cue shows the last line again above the new one.

Songs repeat, so equal text alone never proves that a line was only carried over.
"""

from itertools import pairwise

from backline.songs.formats.cues import Cue, has_stamps

_HOLD = 0.0105
"""Between two lines, a cue of 10 ms holds the finished one."""


def unrolled(cues: list[Cue]) -> list[Cue]:
    """Each line once. Ordinary subtitles come back untouched."""
    cues = [cue for cue in cues if cue.lines]
    if not _is_rolling(cues):
        return cues
    kept: list[Cue] = []
    for cue in cues:
        if not _is_hold(cue) and not (kept and _only_lingers(kept[-1], cue)):
            kept.append(cue._replace(lines=cue.lines[-1:]))
    return kept


def _is_rolling(cues: list[Cue]) -> bool:
    carried = [cue for before, cue in pairwise(cues) if _carries(before, cue)]
    if any(map(_is_hold, carried)):
        return True
    # Some converters drop the holds.
    scrolled = [cue for cue in carried if len(cue.lines) == 2]
    if scrolled and any(has_stamps(line) for cue in cues for line in cue.lines):
        return not any(has_stamps(cue.lines[0]) for cue in scrolled)
    changed = sum(cue.lines[0].text != cue.lines[1].text for cue in scrolled)
    return changed >= 3 and 4 * len(scrolled) >= 3 * len(cues)


def _carries(before: Cue, cue: Cue) -> bool:
    return cue.lines[0].text == before.lines[-1].text


def _is_hold(cue: Cue) -> bool:
    return 0 <= cue.end - cue.start <= _HOLD


def _only_lingers(before: Cue, cue: Cue) -> bool:
    """The old line is still on the top row, and nothing new is under it."""
    alone = len(cue.lines) == 1 and not cue.opens_blank and not has_stamps(cue.lines[0])
    return alone and _carries(before, cue) and cue.start - before.end <= 2 * _HOLD
