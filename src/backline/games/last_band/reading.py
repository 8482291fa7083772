"""What the dice picked out of a line, and whom its targets reach."""

from backline.engine.dice import Faces
from backline.games.last_band.meanings import CHANGES, TARGETS, Change, Target
from backline.games.last_band.songs import Line, Song
from backline.games.last_band.state import Band, Place, Reading, Show


def read_dice(song: Song, line: Line, rolled: Faces, *, doubled: bool) -> Reading:
    meanings, effects = song.meanings(line), song.effects
    amounts: dict[Change, int] = {}
    faces: dict[Change, tuple[int, ...]] = {}
    targets: list[Target] = []
    for face in sorted(set(rolled)):
        meaning = meanings.get(face) or ""
        if meaning in effects:
            helpings = rolled.count(face) * (2 if doubled else 1)
            for change, helping in effects[meaning].helping.items():
                amounts[change] = amounts.get(change, 0) + helping * helpings
                faces[change] = (*faces.get(change, ()), face)
        elif meaning in TARGETS and meaning not in targets:
            targets.append(meaning)
    if len(amounts) > 1:
        amounts = {change: amounts[change] for change in CHANGES if change in amounts}
    if len(targets) > 1:
        targets.sort(key=TARGETS.index)
    return Reading(amounts, faces, tuple(targets))


def reach(show: Show, band: Band, target: str) -> list[Place]:
    """The riders or bands that the singer could pick with this target."""
    match target:
        case "self":
            return [band.lead]
        case "us":
            return [band.seat]
        case "them":
            return [seat for seat in show.order if seat != band.seat]
        case "other":
            return [each.id for each in show.riders.values() if not each.out and each.id != band.lead]
    return [each.id for each in show.riders.values() if not each.out and each.band != band.seat]


def is_opposing(band: Band, place: Place) -> bool:
    return place != band.seat and place not in band.riders
