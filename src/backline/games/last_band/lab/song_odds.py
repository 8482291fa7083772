"""What each line of a song is likely to do, with one, two and three dice."""

from fractions import Fraction

from msgspec.structs import asdict, astuple

from backline.engine.findings import Chart, Findings, Grid
from backline.engine.questions import BadQuestion, named
from backline.engine.text import counted
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.odds import SUNG, LineOdds, line_odds
from backline.games.last_band.songs import FACES, Line, Song

_DICE = range(1, SUNG + 1)
_OUTCOMES = LineOdds.__struct_fields__
_KEY = (
    "A line hurts when harm reaches a rival, and helps when good reaches your band. It backfires when either "
    "goes the other way. One roll can do two of these. Adjectives are left out."
)


def song_odds(catalogue: Catalogue, _game: object, *, song: str | Song) -> Findings:
    if isinstance(song, str):
        song = catalogue.songs[named("starter song", song, catalogue.songs)]
    if not song.lines:
        raise BadQuestion("The song has no lines.")
    odds = [{dice: line_odds(song, line, dice) for dice in _DICE} for line in song.lines]
    lines = [
        {"text": line.text, "dice": {str(dice): asdict(each) for dice, each in by_dice.items()}}
        for line, by_dice in zip(song.lines, odds, strict=True)
    ]
    grids = (_grid(song, number, line, odds[number - 1]) for number, line in enumerate(song.lines, 1))
    average = {
        name.capitalize(): Fraction(sum(getattr(each[SUNG], name) for each in odds), len(odds))
        for name in _OUTCOMES
    }
    figures: tuple[Chart | Grid, ...] = (
        *grids,
        Chart("song", "The average line, sung with three dice", average),
    )
    assumed = song.label(song.assumed) if song.assumed else "none"
    summary = f"Assumed target: {assumed}. {_KEY}"
    return Findings(song.title or "Untitled", summary, {"title": song.title, "lines": lines}, figures)


def _grid(song: Song, number: int, line: Line, by_dice: dict[int, LineOdds]) -> Grid:
    meanings = song.meanings(line)
    faces = ", ".join(f"{face} {meanings.get(face) or 'empty'}" for face in FACES)
    rows = {counted(dice, "die", "dice"): astuple(each) for dice, each in by_dice.items()}
    return Grid(f"line-{number}", f"{number}. {line.text}", _OUTCOMES, rows, f"Faces: {faces}")
