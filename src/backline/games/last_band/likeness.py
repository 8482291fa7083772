"""Telling that two lyrics are one song, whatever their titles, phrases and line breaks."""

import unicodedata
from functools import lru_cache

from backline.games.last_band.songs import Song

# About three words. Letters are counted, since not every script has spaces.
_RUN = 12


def letters_of(song: Song) -> str:
    """Its lyric without case, accents, spaces or punctuation."""
    lyric = unicodedata.normalize("NFKD", "".join(line.text for line in song.lines)).casefold()
    return "".join(each for each in lyric if unicodedata.category(each)[0] in "LNS")


@lru_cache(maxsize=256)
def alike(one: str, other: str) -> bool:
    """Whether at least half of the shorter lyric is in the longer."""
    fewer, more = sorted((_runs(one), _runs(other)), key=len)
    return 2 * len(fewer & more) >= len(fewer)


def _runs(letters: str) -> set[str]:
    return {letters[at : at + _RUN] for at in range(max(1, len(letters) - _RUN + 1))}
