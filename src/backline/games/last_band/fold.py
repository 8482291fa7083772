"""How each fact changes the state. Nothing here judges a rule."""

from typing import Any

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.folds import Folds
from backline.games.last_band import events as e
from backline.games.last_band.riders import Reason, Rider, RiderId, mount
from backline.games.last_band.state import Band, Performance, Show, Turn

FOLDS = Folds[Show]()
_on = FOLDS.on
_NEW_TURN = Turn()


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


def _band_added(show: Show, event: e.BandAdded) -> Show:
    show = replace(show, arrivals=show.arrivals + 1)
    return _lobby(show, [*show.bands.values(), Band(event.seat, show.arrivals)])


def _band_removed(show: Show, event: e.BandRemoved) -> Show:
    return _lobby(show, [band for band in show.bands.values() if band.seat != event.seat])


def _rematch_called(show: Show, _event: e.RematchCalled) -> Show:
    rematch = Show(number=show.number + 1, arrivals=show.arrivals, settings=show.settings, vetoed=show.vetoed)
    return _lobby(rematch, list(show.bands.values()))


def _song_brought(show: Show, event: e.SongBrought) -> Show:
    others = (song for song in show.bands[event.seat].brought if song.title != event.song.title)
    return _band(show, event.seat, brought=(event.song, *others))


def _set_list_changed(show: Show, event: e.SetListChanged) -> Show:
    return _band(show, event.seat, lineup=replace(show.bands[event.seat].lineup, set_list=event.set_list))


def _round_started(show: Show, event: e.RoundStarted) -> Show:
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


def _song_started(show: Show, event: e.SongStarted) -> Show:
    band = show.bands[event.seat]
    song = next(song for song in band.lineup.set_list if song.title == event.title)
    recent = (*(title for title in band.recent_songs if title != song.title), song.title)[-2:]
    return _band(show, event.seat, performance=Performance(song, event.repeated), recent_songs=recent)


def _cued(show: Show, event: e.Cued) -> Show:
    band = show.bands[event.seat]
    playing = band.playing
    line = event.improvised or playing.song.lines[playing.sung]
    turn = replace(
        band.turn, line=line, improvised=event.improvised is not None, ruled_gibberish=False, sent_back=None
    )
    return _with_band(show, replace(band, lead=event.lead, turn=turn))


def _line_sent_back(show: Show, event: e.LineSentBack) -> Show:
    turn = show.bands[event.seat].turn
    return _band(
        show, event.seat, turn=Turn(take=turn.take + 1, sent_back=turn.line, passed_over=turn.passed_over)
    )


def _sang(show: Show, event: e.Sang) -> Show:
    band = show.bands[event.seat]
    playing = band.playing
    playing = replace(playing, sung=playing.sung + 1, improvised=playing.improvised or band.turn.improvised)
    return _with_band(show, replace(band, performance=playing, turn=replace(band.turn, dice=event.dice)))


def _aim_chosen(show: Show, event: e.AimChosen) -> Show:
    return _turn(show, event.seat, aim={**show.bands[event.seat].turn.aim, event.choice: event.picks})


def _aim_withdrawn(show: Show, event: e.AimWithdrawn) -> Show:
    return _turn(show, event.seat, aim={}, aimed=False, take=show.bands[event.seat].turn.take + 1)


def _movement_gained(show: Show, event: e.MovementGained) -> Show:
    return _rider(show, event.rider, movement=show.riders[event.rider].movement + event.steps)


def _hit_ignored(show: Show, event: e.HitIgnored) -> Show:
    return _rider(show, event.rider, hits_ignored=show.riders[event.rider].hits_ignored + 1)


def _siphoned(show: Show, event: e.Siphoned) -> Show:
    return _rider(
        _draining(show, event.rider, 1), event.lead, fuel=show.riders[event.lead].fuel + event.gained
    )


def _scored(show: Show, event: e.Scored) -> Show:
    rider = show.riders[event.rider]
    itemised = _itemised(rider, event.reason, event.points)
    return _with_rider(show, replace(rider, score=rider.score + event.points, points=itemised))


def _survived(show: Show, event: e.Survived) -> Show:
    riders = dict(show.riders)
    for each in event.riders:
        rider = riders[each.rider]
        score, itemised = rider.score + each.points, _itemised(rider, "survival", each.points)
        riders[rider.id] = replace(rider, score=score, points=itemised, movement=0, last_survival=each)
    return replace(show, phase="lantern", hits=(), riders=riders)


def _lantern_rolled(show: Show, event: e.LanternRolled) -> Show:
    for seat, band in show.bands.items():
        if band.turn.covers is not None:
            show = _turn(show, seat, covers=None)
    return replace(show, phase="challenge", lantern=event.faces, next_condition=event.next_condition)


def _round_ended(show: Show, event: e.RoundEnded) -> Show:
    bands = {
        seat: replace(band, banked=event.scores[seat], gained=event.scores[seat] - band.banked)
        for seat, band in show.bands.items()
    }
    return replace(show, bands=bands, hits=())


def _show_ended(show: Show, event: e.ShowEnded) -> Show:
    return replace(show, phase="over", winners=event.winners, condition=None, next_condition=None)


def _corrected(show: Show, event: e.Corrected) -> Show:
    if event.what == "score":
        return _scored(show, e.Scored(event.rider, "correction", event.now - event.was))
    return _rider(show, event.rider, **{event.what: event.now})


# The lobby
_on(e.BandAdded, _band_added)
_on(e.BandRemoved, _band_removed)
_on(e.BandFormed, lambda show, it: _lobby(show, list(_band(show, it.seat, lineup=it.lineup).bands.values())))
_on(e.RematchCalled, _rematch_called)
_on(e.SongBrought, _song_brought)
_on(e.SongVetoed, lambda show, it: replace(show, vetoed={**show.vetoed, it.title: it.veto}))
_on(e.SetListChanged, _set_list_changed)
_on(e.SettingsChanged, lambda show, it: replace(show, settings=it.settings))
_on(e.OrdersGiven, lambda show, it: _band(show, it.seat, orders=it.orders))
_on(e.ShowStarted, lambda show, it: replace(show, last_round=it.last_round))

# Singing and aiming
_on(e.RoundStarted, _round_started)
_on(e.SongStarted, _song_started)
_on(e.Cued, _cued)
_on(e.LeadChanged, lambda show, it: _band(show, it.seat, lead=it.lead))
_on(e.LineSentBack, _line_sent_back)
_on(e.RuledGibberish, lambda show, it: _turn(show, it.seat, ruled_gibberish=True))
_on(e.PassedOver, lambda show, it: _turn(show, it.seat, passed_over=show.bands[it.seat].turn.passed_over + 1))
_on(e.Sang, _sang)
_on(e.Rolled, lambda show, it: _turn(show, it.seat, faces=it.faces, reading=it.reading))
_on(e.AimChosen, _aim_chosen)
_on(e.AimLocked, lambda show, it: _turn(show, it.seat, aimed=True))
_on(e.AimWithdrawn, _aim_withdrawn)

# The reveal
_on(e.LineRevealed, lambda show, _: show if show.phase == "hits" else replace(show, phase="hits"))
_on(e.DosesRemoved, lambda show, it: _rider(show, it.rider, doses=show.riders[it.rider].doses - it.doses))
_on(e.MovementGained, _movement_gained)
_on(e.Shielded, lambda show, it: _rider(show, it.rider, shield=it.shield))
_on(e.ShieldStripped, lambda show, it: _draining(show, it.rider, 0, it.stripped))
_on(e.Refuelled, lambda show, it: _rider(show, it.rider, fuel=show.riders[it.rider].fuel + it.fuel))
_on(e.HitsIncoming, lambda show, it: replace(show, hits=it.hits))
_on(e.CoversChosen, lambda show, it: _turn(show, it.seat, covers=it.covers))
_on(e.HitCovered, lambda show, _: show)
_on(e.HitIgnored, _hit_ignored)
_on(e.HitLanded, lambda show, it: _draining(show, it.rider, it.fuel, it.shielded))
_on(e.Siphoned, _siphoned)
_on(e.Exploded, lambda show, it: _rider(show, it.rider, out="exploded", movement=0))
_on(e.Scored, _scored)
_on(e.Survived, _survived)

# The Lantern, and the end of a round
_on(e.LanternRolled, _lantern_rolled)
_on(e.VictimChosen, lambda show, it: _turn(show, it.seat, victim=it.rider))
_on(e.DosesGained, lambda show, it: _rider(show, it.rider, doses=show.riders[it.rider].doses + it.doses))
_on(e.Irradiated, lambda show, it: _rider(show, it.rider, out="irradiated", movement=0))
_on(e.RoundEnded, _round_ended)
_on(e.ShowEnded, _show_ended)

# Steering the show
_on(e.LastRoundCalled, lambda show, it: replace(show, last_round=it.round))
_on(e.FastForwarded, lambda show, _: replace(show, fast_forward=True))
_on(e.Corrected, _corrected)
