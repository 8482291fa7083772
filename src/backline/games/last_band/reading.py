"""What the dice picked out of a line, and whom its targets reach."""

from msgspec import Struct

from backline.games.last_band.meanings import CHANGES, HARMFUL, TARGETS, Change, Target
from backline.games.last_band.state import Band, Place, Show


class Reading(Struct, frozen=True):
    amounts: dict[Change, int]
    """The helpings of each kind of change, added up and doubled after an 11."""
    faces: dict[Change, tuple[int, ...]]
    """The different phrases that gave it."""
    targets: tuple[Target, ...]
    """The target phrases rolled."""

    @property
    def has_hostile(self) -> bool:
        return not HARMFUL.isdisjoint(self.amounts)

    @property
    def has_positive(self) -> bool:
        return not HARMFUL.issuperset(self.amounts)


def read_dice(show: Show, band: Band) -> Reading:
    assert band.turn.line is not None
    song, rolled = band.playing.song, band.turn.faces or ()
    meanings, effects = song.meanings(band.turn.line), song.effects
    times = 2 if show.condition == "doubled" else 1
    amounts: dict[Change, int] = {}
    faces: dict[Change, tuple[int, ...]] = {}
    for face in sorted(set(rolled)):
        effect = effects.get(meanings.get(face) or "")
        for change, helping in effect.helping.items() if effect else ():
            amounts[change] = amounts.get(change, 0) + helping * rolled.count(face) * times
            faces[change] = (*faces.get(change, ()), face)
    meant = [meanings.get(face) for face in rolled]
    in_order = {change: amounts[change] for change in CHANGES if change in amounts}
    return Reading(in_order, faces, tuple(target for target in TARGETS if target in meant))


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


def is_opposing(show: Show, band: Band, place: Place) -> bool:
    return (place if place in show.bands else show.riders[place].band) != band.seat
