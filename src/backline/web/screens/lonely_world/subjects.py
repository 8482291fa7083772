"""What each sheet over the game is about, found in what the seat may see."""

from itertools import islice, takewhile
from typing import TYPE_CHECKING

from msgspec import Struct

from backline.engine.asks import Offer
from backline.engine.log import Event
from backline.games.lonely_world import events as e
from backline.games.lonely_world.people import TRACKS, Npc, Survivor
from backline.games.lonely_world.view import CampaignView, Prospect
from backline.games.lonely_world.vocabulary import STATS

if TYPE_CHECKING:
    from backline.web.sight import Sight

Change = e.TrackChanged | e.StatChanged | e.HxChanged
_CHANGES_SHOWN = 12


class Ledger(Struct, frozen=True):
    """One number on a sheet, and how it came to be so."""

    title: str
    rule: str
    now: int
    changes: list[Change]
    """The latest first."""


def _view(sight: "Sight") -> CampaignView:
    view: CampaignView = sight.view
    return view


def survivor(sight: "Sight", seat: str) -> Survivor | None:
    return _view(sight).survivors.get(seat)


def survivor_for_the_mc(sight: "Sight", seat: str) -> Survivor | None:
    return survivor(sight, seat) if sight.offer("harm", seat) else None


def npc(sight: "Sight", person: str) -> Npc | None:
    return _view(sight).npcs.get(person)


def move(sight: "Sight", move_id: str) -> Prospect | None:
    view = _view(sight)
    rule = view.library.moves.get(move_id)
    return view.prospects.get(move_id, Prospect(rule, advanced=False, terms={})) if rule else None


def offer(sight: "Sight", offer_id: str) -> Offer | None:
    return next((each for each in sight.offers if each.id == offer_id), None)


def number(sight: "Sight", about: str) -> Ledger | None:
    """`about` is a survivor's seat, a slash, and a track, a stat or the person whom they have Hx with."""
    view = _view(sight)
    seat, _, what = about.partition("/")
    if not (sheet := view.survivors.get(seat)):
        return None
    changes = _changes(sight, seat, what)
    if track := next((track for track in TRACKS if track == what), None):
        return Ledger(f"{sheet.name}’s {track}", track, sheet.track(track), changes)
    if stat := next((stat for stat in STATS if stat == what), None):
        return Ledger(f"{sheet.name}’s {stat}", "stats", sheet.stats[stat], changes)
    if what in view.survivors or what in view.npcs:
        return Ledger(f"{sheet.name}’s Hx with {view.name(what)}", "hx", sheet.hx.get(what, 0), changes)
    return None


def _changes(sight: "Sight", seat: str, what: str) -> list[Change]:
    def of_these_lives(event: Event) -> bool:
        return not (isinstance(event, e.SurvivorArrived) and event.survivor.seat in (seat, what))

    events = takewhile(of_these_lives, sight.history())
    changes = (event for event in events if isinstance(event, Change) and _place(event) == (seat, what))
    return list(islice(changes, _CHANGES_SHOWN))


def _place(change: Change) -> tuple[str, str]:
    if isinstance(change, e.TrackChanged):
        return change.who, change.track
    return change.seat, change.stat if isinstance(change, e.StatChanged) else change.other
