"""What a seat sees. A band's aim and standing orders are its only secrets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, Seat
from backline.engine.dice import Faces
from backline.engine.reuse import shared
from backline.games.last_band import aiming, flashy, lantern, singing
from backline.games.last_band.events import Landing
from backline.games.last_band.riders import Rider
from backline.games.last_band.songs import Line, Song, Words
from backline.games.last_band.state import (
    Band,
    Condition,
    Hit,
    Orders,
    Performance,
    Phase,
    Reading,
    Settings,
    Show,
    Term,
)

Status = Literal["forming", "cueing", "ready", "singing", "rolling", "aiming", "deciding", "done", "out"]


class BandView(Struct, frozen=True, gc=False):
    seat: Seat
    name: str
    set_list: tuple[Song, ...]
    brought: tuple[Song, ...]
    vetoed: tuple[str, ...]
    """The titles that the host took off its set list."""
    recent_songs: tuple[str, ...]
    riders: tuple[Rider, ...]
    score: int
    gained: int
    """In the last finished round."""
    status: Status
    lead: Rider | None
    performance: Performance | None
    line_number: int
    line: Line | None
    """The line cued, or the one coming up."""
    cued: bool
    improvised: bool
    ruled_gibberish: bool
    sent_back: Line | None
    passed_over: bool
    dice: tuple[Term, ...] | None
    faces: Faces | None
    reading: Reading | None
    landings: tuple[Landing, ...] | None
    """Where its effects go: its own secret until the reveal."""


class Delivery(Struct, frozen=True, gc=False):
    """The dice that one way of singing the line would earn."""

    sang: bool
    gibberish: bool
    dice: tuple[Term, ...]


class ShowView(Struct, frozen=True, gc=False):
    seat: Seat
    phase: Phase
    number: int
    settings: Settings
    round: int
    last_round: int | None
    condition: Condition | None
    order: tuple[Seat, ...]
    spotlight: Seat | None
    bands: dict[Seat, BandView]
    hits: tuple[Hit, ...]
    """About to land, once they have been placed on Flashy bikes."""
    lantern: Faces
    winners: tuple[Seat, ...]
    orders: Orders | None
    deliveries: tuple[Delivery, ...]

    @property
    def own(self) -> BandView | None:
        return self.bands.get(self.seat)


PUBLIC = {
    ShowView: "round last_round condition order spotlight bands lantern winners",
    BandView: "seat name score riders lead set_list line faces reading",
    Rider: "id name adjective bike fuel doses shield score out",
    Song: "title lines theme theme_face assumed",
    Line: "words",
    Words: "text meaning face",
    Reading: "amounts targets",
}
"""The members that programs may rely on, as docs/views.md lists them. None may ever go."""


def view(show: Show, seat: Seat) -> ShowView:
    public = _public_view(show)
    if (own := show.bands.get(seat)) is None:
        return replace(public, seat=seat)
    bands = public.bands
    if own.turn.aimed and bands[seat].landings is None:
        bands = {**bands, seat: replace(bands[seat], landings=aiming.landings(own))}
    deliveries = _deliveries(show, own) if _yet_to_sing(show, own) else ()
    return replace(public, seat=seat, bands=bands, orders=own.orders, deliveries=deliveries)


@shared
def _public_view(show: Show) -> ShowView:
    """What everyone sees, to which a band's own view adds."""
    return ShowView(
        CROWD,
        show.phase,
        show.number,
        show.settings,
        show.round,
        show.last_round,
        show.condition,
        show.order,
        singing.spotlight(show),
        {seat: _band_view(show, band) for seat, band in show.bands.items()},
        show.hits,
        show.lantern,
        show.winners,
        None,
        (),
    )


def _band_view(show: Show, band: Band) -> BandView:
    turn, performance = band.turn, band.performance
    to_come = _yet_to_sing(show, band)
    reading = None if turn.faces is None else turn.reading
    shown = turn.aimed and show.phase != "singing"
    return BandView(
        band.seat,
        band.name,
        band.lineup.set_list,
        band.brought,
        tuple(title for title, veto in show.vetoed.items() if band.arrival in veto.arrivals),
        band.recent_songs,
        tuple(map(show.riders.__getitem__, band.riders)),
        show.score(band.seat),
        band.gained,
        _status(show, band),
        show.riders.get(singing.likely_lead(show, band) if to_come else band.lead),
        performance,
        performance.sung + to_come if performance else 0,
        turn.line or (band.playing.song.lines[band.playing.sung] if to_come else None),
        turn.line is not None,
        turn.improvised,
        turn.ruled_gibberish,
        turn.sent_back,
        to_come and turn.passed_over > 0,
        turn.dice,
        turn.faces,
        reading,
        aiming.landings(band) if shown else None,
    )


def _yet_to_sing(show: Show, band: Band) -> bool:
    return band.seat in show.order and band.performance is not None and band.turn.dice is None


def _deliveries(show: Show, band: Band) -> tuple[Delivery, ...]:
    return tuple(
        Delivery(sang, gibberish, singing.dice_terms(show, band, sang=sang, gibberish=gibberish))
        for gibberish in (False, True)
        for sang in (True, False)
    )


def _status(show: Show, band: Band) -> Status:
    if show.phase == "lobby":
        return "ready" if band.riders else "forming"
    if not show.is_in(band.seat):
        return "out"
    if show.phase == "singing":
        return _singing_status(show, band)
    choosing_a_victim = show.phase == "challenge" and lantern.victim_prompt(show, band)
    return "deciding" if choosing_a_victim or flashy.prompt(show, band) else "done"


def _singing_status(show: Show, band: Band) -> Status:
    if band.turn.line is None:
        return "cueing"
    if band.turn.dice is None:
        return "singing" if singing.spotlight(show) == band.seat else "ready"
    return "rolling" if band.turn.faces is None else "done" if band.turn.aimed else "aiming"
