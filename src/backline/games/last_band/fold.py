"""How each fact changes the state. Nothing here judges a rule."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.log import Event
from backline.games.last_band import events as e
from backline.games.last_band.riders import Reason, Rider, RiderId, mount
from backline.games.last_band.state import Band, Performance, Show, Turn

Fact = TypeVar("Fact", bound=Event)
FOLDS: dict[type[Event], Callable[[Show, Any], Show]] = {}
_NEW_TURN = Turn()


def fold(show: Show, event: Event) -> Show:
    return FOLDS[type(event)](show, event)


def _on(kind: type[Fact]) -> Callable[[Callable[[Show, Fact], Show]], None]:
    return lambda handler: FOLDS.update({kind: handler})


def _with_band(show: Show, band: Band) -> Show:
    bands = dict(show.bands)
    bands[band.seat] = band
    return replace(show, bands=bands)


def _with_rider(show: Show, rider: Rider) -> Show:
    riders = dict(show.riders)
    riders[rider.id] = rider
    return replace(show, riders=riders)


def _band(show: Show, seat: Seat, **changes: Any) -> Show:
    return _with_band(show, replace(show.bands[seat], **changes))


def _turn(show: Show, seat: Seat, **changes: Any) -> Show:
    band = show.bands[seat]
    return _with_band(show, replace(band, turn=replace(band.turn, **changes)))


def _rider(show: Show, rider: RiderId, **changes: Any) -> Show:
    return _with_rider(show, replace(show.riders[rider], **changes))


def _itemised(rider: Rider, reason: Reason, points: int) -> dict[Reason, int]:
    itemised = dict(rider.points)
    itemised[reason] = itemised.get(reason, 0) + points
    return itemised


def _draining(show: Show, rider_id: RiderId, fuel: int, shield: int = 0) -> Show:
    rider = show.riders[rider_id]
    lost = rider.fuel_lost + fuel
    return _with_rider(
        show, replace(rider, fuel=rider.fuel - fuel, fuel_lost=lost, shield=rider.shield - shield)
    )


def _lobby(show: Show, bands: list[Band]) -> Show:
    """These bands in seat order, with fresh riders."""
    seated: dict[Seat, Band] = {}
    riders: dict[RiderId, Rider] = {}
    for band in sorted(bands, key=lambda band: band.seat):
        own = mount(band.lineup.recruits, band.seat)
        lead = next(iter(own), "")
        seated[band.seat] = Band(
            band.seat, band.arrival, band.lineup, tuple(own), band.orders, lead, band.brought
        )
        riders |= own
    return replace(show, bands=seated, riders=riders)


@_on(e.BandAdded)
def _(show: Show, event: e.BandAdded) -> Show:
    show = replace(show, arrivals=show.arrivals + 1)
    return _lobby(show, [*show.bands.values(), Band(event.seat, show.arrivals)])


@_on(e.BandRemoved)
def _(show: Show, event: e.BandRemoved) -> Show:
    return _lobby(show, [band for band in show.bands.values() if band.seat != event.seat])


@_on(e.BandFormed)
def _(show: Show, event: e.BandFormed) -> Show:
    return _lobby(show, list(_band(show, event.seat, lineup=event.lineup).bands.values()))


@_on(e.RematchCalled)
def _(show: Show, _event: e.RematchCalled) -> Show:
    rematch = Show(number=show.number + 1, arrivals=show.arrivals, settings=show.settings, vetoed=show.vetoed)
    return _lobby(rematch, list(show.bands.values()))


@_on(e.SongBrought)
def _(show: Show, event: e.SongBrought) -> Show:
    others = (song for song in show.bands[event.seat].brought if song.title != event.song.title)
    return _band(show, event.seat, brought=(event.song, *others))


@_on(e.SongVetoed)
def _(show: Show, event: e.SongVetoed) -> Show:
    return replace(show, vetoed={**show.vetoed, event.title: event.veto})


@_on(e.SetListChanged)
def _(show: Show, event: e.SetListChanged) -> Show:
    return _band(show, event.seat, lineup=replace(show.bands[event.seat].lineup, set_list=event.set_list))


@_on(e.SettingsChanged)
def _(show: Show, event: e.SettingsChanged) -> Show:
    return replace(show, settings=event.settings)


@_on(e.OrdersGiven)
def _(show: Show, event: e.OrdersGiven) -> Show:
    return _band(show, event.seat, orders=event.orders)


@_on(e.ShowStarted)
def _(show: Show, event: e.ShowStarted) -> Show:
    return replace(show, last_round=event.last_round)


@_on(e.RoundStarted)
def _(show: Show, event: e.RoundStarted) -> Show:
    bands = {}
    for seat, band in show.bands.items():
        playing = band.performance
        bands[seat] = replace(
            band, turn=_NEW_TURN, performance=None if playing and playing.finished else playing
        )
    return replace(
        show,
        phase="singing",
        round=event.round,
        order=event.order,
        condition=event.condition,
        next_condition=None,
        bands=bands,
    )


@_on(e.SongStarted)
def _(show: Show, event: e.SongStarted) -> Show:
    band = show.bands[event.seat]
    song = next(song for song in band.lineup.set_list if song.title == event.title)
    recent = (*(title for title in band.recent_songs if title != song.title), song.title)[-2:]
    return _band(show, event.seat, performance=Performance(song, event.repeated), recent_songs=recent)


@_on(e.Cued)
def _(show: Show, event: e.Cued) -> Show:
    band = show.bands[event.seat]
    playing = band.playing
    line = event.improvised or playing.song.lines[playing.sung]
    turn = replace(
        band.turn, line=line, improvised=event.improvised is not None, ruled_gibberish=False, sent_back=None
    )
    return _with_band(show, replace(band, lead=event.lead, turn=turn))


@_on(e.LeadChanged)
def _(show: Show, event: e.LeadChanged) -> Show:
    return _band(show, event.seat, lead=event.lead)


@_on(e.LineSentBack)
def _(show: Show, event: e.LineSentBack) -> Show:
    turn = show.bands[event.seat].turn
    return _band(
        show, event.seat, turn=Turn(take=turn.take + 1, sent_back=turn.line, passed_over=turn.passed_over)
    )


@_on(e.RuledGibberish)
def _(show: Show, event: e.RuledGibberish) -> Show:
    return _turn(show, event.seat, ruled_gibberish=True)


@_on(e.PassedOver)
def _(show: Show, event: e.PassedOver) -> Show:
    return _turn(show, event.seat, passed_over=show.bands[event.seat].turn.passed_over + 1)


@_on(e.Sang)
def _(show: Show, event: e.Sang) -> Show:
    band = show.bands[event.seat]
    playing = band.playing
    playing = replace(playing, sung=playing.sung + 1, improvised=playing.improvised or band.turn.improvised)
    return _with_band(show, replace(band, performance=playing, turn=replace(band.turn, dice=event.dice)))


@_on(e.Rolled)
def _(show: Show, event: e.Rolled) -> Show:
    return _turn(show, event.seat, faces=event.faces, reading=event.reading)


@_on(e.AimChosen)
def _(show: Show, event: e.AimChosen) -> Show:
    return _turn(show, event.seat, aim={**show.bands[event.seat].turn.aim, event.choice: event.picks})


@_on(e.AimLocked)
def _(show: Show, event: e.AimLocked) -> Show:
    return _turn(show, event.seat, aimed=True)


@_on(e.AimWithdrawn)
def _(show: Show, event: e.AimWithdrawn) -> Show:
    return _turn(show, event.seat, aim={}, aimed=False, take=show.bands[event.seat].turn.take + 1)


@_on(e.LineRevealed)
def _(show: Show, _event: e.LineRevealed) -> Show:
    return show if show.phase == "hits" else replace(show, phase="hits")


@_on(e.DosesRemoved)
def _(show: Show, event: e.DosesRemoved) -> Show:
    return _rider(show, event.rider, doses=show.riders[event.rider].doses - event.doses)


@_on(e.MovementGained)
def _(show: Show, event: e.MovementGained) -> Show:
    return _rider(show, event.rider, movement=show.riders[event.rider].movement + event.steps)


@_on(e.Shielded)
def _(show: Show, event: e.Shielded) -> Show:
    return _rider(show, event.rider, shield=event.shield)


@_on(e.ShieldStripped)
def _(show: Show, event: e.ShieldStripped) -> Show:
    return _draining(show, event.rider, 0, event.stripped)


@_on(e.Refuelled)
def _(show: Show, event: e.Refuelled) -> Show:
    return _rider(show, event.rider, fuel=show.riders[event.rider].fuel + event.fuel)


@_on(e.HitsIncoming)
def _(show: Show, event: e.HitsIncoming) -> Show:
    return replace(show, hits=event.hits)


@_on(e.CoversChosen)
def _(show: Show, event: e.CoversChosen) -> Show:
    return _turn(show, event.seat, covers=event.covers)


@_on(e.HitCovered)
def _(show: Show, _event: e.HitCovered) -> Show:
    return show


@_on(e.HitIgnored)
def _(show: Show, event: e.HitIgnored) -> Show:
    return _rider(show, event.rider, hits_ignored=show.riders[event.rider].hits_ignored + 1)


@_on(e.HitLanded)
def _(show: Show, event: e.HitLanded) -> Show:
    return _draining(show, event.rider, event.fuel, event.shielded)


@_on(e.Siphoned)
def _(show: Show, event: e.Siphoned) -> Show:
    return _rider(
        _draining(show, event.rider, 1), event.lead, fuel=show.riders[event.lead].fuel + event.gained
    )


@_on(e.Exploded)
def _(show: Show, event: e.Exploded) -> Show:
    return _rider(show, event.rider, out="exploded", movement=0)


@_on(e.Scored)
def _(show: Show, event: e.Scored) -> Show:
    rider = show.riders[event.rider]
    itemised = _itemised(rider, event.reason, event.points)
    return _with_rider(show, replace(rider, score=rider.score + event.points, points=itemised))


@_on(e.Survived)
def _(show: Show, event: e.Survived) -> Show:
    riders = dict(show.riders)
    for each in event.riders:
        rider = riders[each.rider]
        score, itemised = rider.score + each.points, _itemised(rider, "survival", each.points)
        riders[rider.id] = replace(rider, score=score, points=itemised, movement=0, last_survival=each)
    return replace(show, phase="lantern", hits=(), riders=riders)


@_on(e.LanternRolled)
def _(show: Show, event: e.LanternRolled) -> Show:
    for seat, band in show.bands.items():
        if band.turn.covers is not None:
            show = _turn(show, seat, covers=None)
    return replace(show, phase="challenge", lantern=event.faces, next_condition=event.next_condition)


@_on(e.VictimChosen)
def _(show: Show, event: e.VictimChosen) -> Show:
    return _turn(show, event.seat, victim=event.rider)


@_on(e.DosesGained)
def _(show: Show, event: e.DosesGained) -> Show:
    return _rider(show, event.rider, doses=show.riders[event.rider].doses + event.doses)


@_on(e.Irradiated)
def _(show: Show, event: e.Irradiated) -> Show:
    return _rider(show, event.rider, out="irradiated", movement=0)


@_on(e.RoundEnded)
def _(show: Show, event: e.RoundEnded) -> Show:
    bands = {
        seat: replace(band, banked=event.scores[seat], gained=event.scores[seat] - band.banked)
        for seat, band in show.bands.items()
    }
    return replace(show, bands=bands, hits=())


@_on(e.ShowEnded)
def _(show: Show, event: e.ShowEnded) -> Show:
    return replace(show, phase="over", winners=event.winners, condition=None, next_condition=None)


@_on(e.LastRoundCalled)
def _(show: Show, event: e.LastRoundCalled) -> Show:
    return replace(show, last_round=event.round)


@_on(e.FastForwarded)
def _(show: Show, _event: e.FastForwarded) -> Show:
    return replace(show, fast_forward=True)


@_on(e.Corrected)
def _(show: Show, event: e.Corrected) -> Show:
    if event.what == "score":
        return fold(show, e.Scored(event.rider, "correction", event.now - event.was))
    return _rider(show, event.rider, **{event.what: event.now})
