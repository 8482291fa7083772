"""A whole song's chances, and the assumed target that suits it."""

from fractions import Fraction

from msgspec.structs import replace

from backline.games.last_band.meanings import Assumed
from backline.games.last_band.odds import LineOdds, line_odds
from backline.games.last_band.songs import Song

_OTHER_SIDE: dict[Assumed, Assumed] = {"self": "enemy", "us": "enemy", "enemy": "us", "them": "us"}


def song_odds(song: Song) -> LineOdds:
    """The mean over its lines."""
    lines = [line_odds(song, line) for line in song.lines]
    return LineOdds(
        *(
            sum((getattr(odds, name) for odds in lines), Fraction()) / len(lines)
            for name in LineOdds.__struct_fields__
        )
    )


def aimed_well(song: Song) -> Song:
    """Its assumed target changes sides if that would backfire less."""
    turned = replace(song, assumed=_OTHER_SIDE[song.assumed]) if song.assumed else song
    return turned if song_odds(turned).backfires < song_odds(song).backfires else song
