"""The words that fly up from a bike during a beat."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from backline.engine.log import Event
from backline.engine.text import counted, signed
from backline.games.last_band import events as e
from backline.games.last_band.meanings import MOVEMENT_STEP, describe


class Floater(Struct, frozen=True):
    text: str
    tone: str


def floaters(events: Iterable[Event]) -> dict[str, list[Floater]]:
    found = defaultdict(list)
    for event in events:
        for rider, text, tone in _floaters(event):
            found[rider].append(Floater(text, tone))
    return dict(found)


def _floaters(event: Event) -> list[tuple[str, str, str]]:  # noqa: C901 - one case an event
    match event:
        case e.HitLanded(fuel=0, shielded=0):
            return []
        case e.HitLanded():
            return [
                (event.rider, f"−{event.fuel} Fuel", "hostile")
                if event.fuel
                else (event.rider, "Blocked", "safe")
            ]
        case e.HitIgnored():
            return [(event.rider, "Ignored", "safe")]
        case e.Siphoned():
            return [(event.rider, "Siphoned", "hostile"), (event.lead, f"+{event.gained} Fuel", "inspiring")]
        case e.DosesRemoved():
            return [(event.rider, describe("inspiring", event.doses), "inspiring")]
        case e.DosesGained():
            return [(event.rider, f"+{counted(event.doses, 'Dose')}", "dose")]
        case e.MovementGained():
            return [(event.rider, f"+{event.steps * MOVEMENT_STEP}%", "movement")]
        case e.Shielded():
            return [(event.rider, f"Shield {event.shield}", "safe")]
        case e.ShieldStripped():
            return [(event.rider, describe("stripping", event.stripped), "hostile")]
        case e.Refuelled():
            return [(event.rider, describe("refuelling", event.fuel), "inspiring")]
        case e.Scored(reason="style"):
            return [(event.rider, signed(event.points), "points")]
        case e.Exploded() | e.Irradiated():
            return [(event.rider, "Boom!" if isinstance(event, e.Exploded) else "Fried!", "boom")]
        case e.Survived():
            return [(each.rider, f"+{each.points}", "points") for each in event.riders]
    return []
