"""What the dice picked out of a line, and whom its targets reach."""

from msgspec import Struct

from backline.games.last_band.meanings import EFFECTS, HELPING, TARGETS, Effect, Target
from backline.games.last_band.state import Band, Place, Show


class Reading(Struct, frozen=True):
    amounts: dict[Effect, int]
    """Each effect's helpings, added up and doubled after an 11."""
    phrases: dict[Effect, int]
    """How many different phrases gave it."""
    targets: tuple[Target, ...]
    """The target phrases rolled."""

    @property
    def has_positive(self) -> bool:
        return any(effect != "hostile" for effect in self.amounts)


def read_dice(show: Show, band: Band) -> Reading:
    assert band.turn.line is not None
    meanings = band.playing.song.meanings(band.turn.line)
    faces = band.turn.faces or ()
    rolled = [meanings.get(face) for face in faces]
    different = [meanings.get(face) for face in set(faces)]
    times = 2 if show.condition == "doubled" else 1
    effects = [effect for effect in EFFECTS if effect in rolled]
    return Reading(
        {effect: rolled.count(effect) * HELPING[effect] * times for effect in effects},
        {effect: different.count(effect) for effect in effects},
        tuple(target for target in TARGETS if target in rolled),
    )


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
