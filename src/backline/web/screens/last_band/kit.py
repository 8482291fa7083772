"""What The Last Band's templates need besides the view."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from backline.engine.asks import Ask
from backline.engine.fields import OneOf, Option
from backline.engine.log import Event
from backline.engine.seats import SeatHandedOver
from backline.engine.text import listed
from backline.games.last_band import CATALOGUE
from backline.games.last_band import events as e
from backline.games.last_band.lantern import CHALLENGES, CONDITIONS, challenge
from backline.games.last_band.meanings import HARMFUL, STARTER_EFFECTS, TARGET_LABELS, describe
from backline.games.last_band.riders import Rider
from backline.games.last_band.scoring import POINTS, REASONS
from backline.games.last_band.singing import dice_count
from backline.games.last_band.songs import Song
from backline.games.last_band.songwriting.importing import cues_of
from backline.games.last_band.view import BandView, ShowView
from backline.web.screens.last_band.chart import chart
from backline.web.screens.last_band.floaters import floaters
from backline.web.screens.last_band.karaoke import music_of
from backline.web.screens.last_band.lighting import lit
from backline.web.screens.last_band.pacing import likely_minutes
from backline.web.screens.last_band.typesetting import hue, pieces, rule_for, typeset

if TYPE_CHECKING:
    from backline.web.sight import Moment, Sight

__all__ = [
    "CATALOGUE",
    "CHALLENGES",
    "CONDITIONS",
    "HARMFUL",
    "POINTS",
    "REASONS",
    "STARTER_EFFECTS",
    "TARGET_LABELS",
    "challenge",
    "chart",
    "cues_of",
    "describe",
    "dice_count",
    "floaters",
    "hue",
    "likely_minutes",
    "lit",
    "music_of",
    "pieces",
    "rule_for",
    "typeset",
]

THIS_ROUND = {
    "rough": "−50% survival",
    "smooth": "+50% survival",
    "unheard": "no dice this round",
    "doubled": "effects doubled",
}
AIM_RULES = {"aim": "aim", "raid": "raider", "stingy": "stingy", "share": "sharing"}
ICONS = {
    "hostile": "flame",
    "inspiring": "heart-pulse",
    "movement": "wind",
    "safe": "shield",
    "dosing": "radiation",
    "stripping": "shield-off",
    "booing": "thumbs-down",
    "refuelling": "fuel",
    "applause": "star",
    "self": "user",
    "us": "users",
    "other": "crosshair",
    "enemy": "crosshair",
    "them": "swords",
    "fallout": "radiation",
    "dose": "radiation",
    "rough": "mountain",
    "smooth": "wind",
    "drain": "fuel",
    "calm": "moon",
    "unheard": "mic-off",
    "doubled": "volume-2",
    "blast": "bomb",
}


def setting(song: Song) -> Song:
    """Without its lines, a long song is quick to look up."""
    return replace(song, lines=())


def riders_in(view: ShowView, field: OneOf) -> list[Rider]:
    everyone = riders(view)
    return [everyone[option.value] for option in field.options]


def riders(view: ShowView) -> dict[str, Rider]:
    return {rider.id: rider for band in view.bands.values() for rider in band.riders}


def bands_that_are(view: ShowView, statuses: tuple[str, ...]) -> list[BandView]:
    return [band for band in view.bands.values() if band.status in statuses]


def name_of(view: ShowView, place: str) -> str:
    return view.bands[place].name if place in view.bands else riders(view)[place].name


def formed_band(sight: "Sight", seat: str) -> BandView | None:
    band: BandView | None = sight.view.bands.get(seat)
    return band if band and band.riders else None


def standings(view: ShowView) -> list[tuple[int, BandView]]:
    """Each band with its place. Equal scores share one."""
    ranked = sorted(view.bands.values(), key=lambda band: -band.score)
    return [(1 + sum(other.score > band.score for other in ranked), band) for band in ranked]


def place(view: ShowView, band: BandView) -> str:
    ahead = sum(other.score > band.score for other in view.bands.values())
    return ("1st", "2nd", "3rd")[ahead] if ahead < 3 else f"{ahead + 1}th"


def scene(view: ShowView, moment: "Moment | None") -> tuple[str, str]:
    """Which panel to show, and which band it is about, if one."""
    if moment is None and view.phase == "singing":
        return ("spotlight", view.spotlight) if view.spotlight else ("aiming", "")
    if moment is None:
        return "aims" if view.phase == "hits" else "lantern", ""
    if moment.kind == "roll":
        return "roll", next(event.seat for event in moment.events if isinstance(event, e.Rolled))
    if moment.kind == "hits":
        hits = (e.HitCovered, e.HitIgnored, e.HitLanded)
        return "hits", next(event.by for event in moment.events if isinstance(event, hits))
    return "lantern" if moment.kind == "challenge" else moment.kind, ""


def goes_first(view: ShowView) -> str | None:
    """On a shared phone, the room should not wait on the singer while someone else cues."""
    return view.spotlight if view.seat in view.bands and view.bands[view.seat].status == "cueing" else None


def news(sight: "Sight") -> str:
    """The latest thing that people did to the table, while it is fresh."""
    kinds = (SeatHandedOver, e.Corrected, e.LastRoundCalled, e.LineSentBack, e.PassedOver)
    return next((line.text for line in reversed(sight.story(3)) if isinstance(line.event, kinds)), "")


def backfired(band: BandView) -> bool:
    return any(each.change == "hostile" and (each.at or " ")[0] == band.seat for each in band.landings or ())


def gone(view: ShowView, events: Iterable[Event]) -> list[Rider]:
    return [riders(view)[event.rider] for event in events if isinstance(event, e.Exploded | e.Irradiated)]


def by_band(view: ShowView, options: Iterable[Option]) -> list[tuple[BandView, list[tuple[str, Option]]]]:
    """Options that name a rider or band, grouped by band with the viewer's own last."""
    groups = defaultdict(list)
    for option in options:
        if (place := option.value.rpartition(":")[2])[0] in view.bands:
            groups[place[0]].append((place, option))
    return [
        (view.bands[seat], groups[seat])
        for seat in sorted(groups, key=lambda seat: (seat == view.seat, seat))
    ]


def aim_help(band: BandView, ask: Ask) -> str:
    assert band.reading is not None
    if ask.kind == "raid":
        return "This line would hurt your own band, but your lead can deflect it."
    if ask.kind == "stingy":
        return "Your lead keeps the kind words in the band."
    if ask.kind == "share":
        return "Dose removal goes to one rider."
    rolled = listed((f"“{TARGET_LABELS[target]}”" for target in band.reading.targets), "and")
    whom = f"You rolled {rolled}." if rolled else "You rolled no target, so the song's own applies."
    mixed = band.reading.has_positive and band.reading.has_hostile
    stingy = band.lead is not None and band.lead.adjective == "Stingy"
    return f"{whom} Good and bad land together." if mixed and not stingy else whom
