"""A line's exact chances of hurting a rival, helping its band, and backfiring."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

from msgspec import Struct

from backline.games.last_band.meanings import HARMFUL
from backline.games.last_band.songs import FACES, Line, Song

SUNG = 3

_SIDES = {"self": "own", "us": "own", "other": "own rival", "them": "rival", "enemy": "rival"}


class LineOdds(Struct, frozen=True):
    """Adjectives aside. One roll can count twice: it may hurt a rival, and shield them too."""

    hurts: Fraction
    """Harm reaches a rival."""
    helps: Fraction
    """Good reaches the singer's band."""
    backfires: Fraction
    """Harm reaches the singer's band, or good reaches a rival."""
    nothing: Fraction


def line_odds(song: Song, line: Line, dice: int = SUNG) -> LineOdds:
    meanings = song.meanings(line)
    faces = tuple(_gist(song, meanings.get(face)) for face in FACES)
    return _odds(tuple(sorted(faces)), _SIDES.get(song.assumed or "", ""), dice)


def _gist(song: Song, meaning: str | None) -> str:
    """All that matters about a face here, as words among: own, rival, harm, good."""
    if meaning is None or meaning in _SIDES:
        return _SIDES.get(meaning or "", "")
    return " ".join(
        sorted({"harm" if change in HARMFUL else "good" for change in song.effects[meaning].helping})
    )


@lru_cache(maxsize=4096)
def _odds(faces: tuple[str, ...], assumed: str, dice: int) -> LineOdds:
    counts: Counter[str] = Counter()
    for roll in product(faces, repeat=dice):
        counts.update(_outcomes(set(" ".join(roll).split()), assumed))
    return LineOdds(*(Fraction(counts[name], len(faces) ** dice) for name in LineOdds.__struct_fields__))


def _outcomes(rolled: set[str], assumed: str) -> set[str]:
    """Given a choice, the singer aims anything harmful at a rival, and anything else at home."""
    sides, effects = rolled & {"own", "rival"} or set(assumed.split()), rolled & {"harm", "good"}
    if not (sides and effects):
        return {"nothing"}
    if "rival" in sides and ("harm" in effects or "own" not in sides):
        return {"hurts" if effect == "harm" else "backfires" for effect in effects}
    return {"helps" if effect == "good" else "backfires" for effect in effects}
