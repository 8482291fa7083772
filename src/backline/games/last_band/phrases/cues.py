"""Finding a style's cue words in a line."""

from collections.abc import Sequence
from functools import lru_cache

from backline.games.last_band.phrases.proposals import Cues
from backline.games.last_band.phrases.words import Word, split


class CueFinder:
    def __init__(self, cues: Cues | None) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for effect, phrases in (cues or {}).items():
            for stems in filter(None, map(_stems, phrases)):
                self._by_first.setdefault(stems[0], []).append((stems, effect))

    def find(self, words: Sequence[Word]) -> list[tuple[range, str]]:
        """From left to right, the longest cue first, and then the effect that the style lists first."""
        stems = tuple(word.stem for word in words)
        found: list[tuple[range, str]] = []
        at = 0
        while at < len(words):
            cues = self._by_first.get(stems[at], [])
            fitting = [(len(cue), effect) for cue, effect in cues if stems[at : at + len(cue)] == cue]
            if fitting:
                length, effect = max(fitting, key=lambda each: each[0])
                found.append((_whole(words, at, at + length), effect))
            at = found[-1][0].stop if fitting else at + 1
        return found


@lru_cache(maxsize=4096)
def _stems(cue: str) -> tuple[str, ...]:
    return tuple(word.stem for word in split(cue))


def _whole(words: Sequence[Word], start: int, stop: int) -> range:
    """A cue in a hyphenated word takes all of it."""
    while words[start].joined:
        start -= 1
    while stop < len(words) and words[stop].joined:
        stop += 1
    return range(start, stop)
