"""The reveal: positive effects, hits, siphons and explosions, in that order."""

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.last_band import aiming, flashy
from backline.games.last_band import events as e
from backline.games.last_band.meanings import HARMFUL, Change
from backline.games.last_band.reading import read_dice
from backline.games.last_band.riders import FATAL_DOSES, Rider, RiderId
from backline.games.last_band.scoring import score
from backline.games.last_band.state import LANTERN, Band, Hit, Show

Victims = dict[Seat, set[RiderId]]
"""Who lost Fuel to each band's line."""


def reveal_lines(draft: Draft[Show]) -> None:
    """Everything up to the owners placing hits on Flashy bikes."""
    show = draft.state
    shields: dict[RiderId, int] = {}
    harms: list[tuple[Band, Change, RiderId, int]] = []
    for band in (show.bands[seat] for seat in show.order):
        for change, rider, amount in _reveal_line(draft, show, band):
            if change in HARMFUL:
                harms.append((band, change, rider, amount))
            elif change == "safe":
                shields[rider] = shields.get(rider, 0) + amount
            else:
                _help(draft, band, change, draft.state.riders[rider], amount)
    draft.record(
        *(e.Shielded(each, size) for each, size in shields.items() if size > show.riders[each].shield)
    )
    for band, change, rider, amount in harms:
        _harm_by_style(draft, band, change, draft.state.riders[rider], amount)
    if hits := [
        Hit(band.seat, rider, amount) for band, change, rider, amount in harms if change == "hostile"
    ]:
        draft.record(e.HitsIncoming(tuple(hits)))


def finish_reveal(draft: Draft[Show]) -> None:
    victims = land_hits(draft)
    bands = [draft.state.bands[seat] for seat in draft.state.order]
    for band in bands:
        _siphon(draft, band, victims.get(band.seat, set()))
    explode_empty_bikes(draft, victims)
    irradiate(draft)
    for band in bands:
        _song_bonus(draft, band)


def land_hits(draft: Draft[Show]) -> Victims:
    """Impervious, then shield, then Fuel. The Lantern's drain lands the same way, but is no hit."""
    victims: Victims = {}
    for hit in draft.state.hits:
        rider = flashy.place(draft, hit)
        if rider.ignores_left and hit.by != LANTERN:
            draft.record(e.HitIgnored(hit.by, rider.id))
            continue
        shielded = min(rider.shield, hit.fuel)
        fuel = min(rider.fuel, hit.fuel - shielded)
        draft.record(e.HitLanded(hit.by, rider.id, fuel, shielded))
        score(draft, rider.id, "fuel-lost", fuel)
        if fuel and hit.by != LANTERN:
            victims.setdefault(hit.by, set()).add(rider.id)
            if rider.band != hit.by:
                score(draft, draft.state.bands[hit.by].lead, "fuel-taken", fuel)
    return victims


def explode_empty_bikes(draft: Draft[Show], victims: Victims) -> None:
    for rider in draft.state.riders.values():
        if rider.out or rider.fuel:
            continue
        draft.record(e.Exploded(rider.id))
        for seat, hurt in victims.items():
            lead = draft.state.bands[seat].lead
            if rider.id in hurt and rider.id != lead:
                score(draft, lead, "ally-exploded" if rider.band == seat else "opponent-exploded")


def dose(draft: Draft[Show], by: str, rider: Rider, doses: int) -> None:
    if gained := min(doses, FATAL_DOSES - rider.doses):
        draft.record(e.DosesGained(by, rider.id, gained))
        score(draft, rider.id, "doses-gained", gained)


def irradiate(draft: Draft[Show]) -> None:
    riders = draft.state.riders.values()
    draft.record(
        *(e.Irradiated(rider.id) for rider in riders if rider.doses >= FATAL_DOSES and not rider.out)
    )


def _reveal_line(draft: Draft[Show], show: Show, band: Band) -> list[tuple[Change, RiderId, int]]:
    landings = aiming.landings(band, read_dice(show, band))
    draft.record(e.LineRevealed(band.seat, band.lead, landings))
    if len({face for landing in landings if landing.at for face in landing.faces}) >= 2:
        score(draft, band.lead, "combo")
    return [(each.change, *share) for each in landings for share in aiming.shares(show, band, each).items()]


def _harm_by_style(draft: Draft[Show], band: Band, change: Change, rider: Rider, amount: int) -> None:
    """What only a style can do. It comes after the positive effects and before the hits."""
    if change == "dosing":
        dose(draft, band.seat, rider, amount)
    elif change == "stripping" and rider.shield:
        draft.record(e.ShieldStripped(rider.id, min(amount, rider.shield)))
    elif change == "booing":
        draft.record(e.Scored(rider.id, "style", -amount))


def _help(draft: Draft[Show], band: Band, change: Change, rider: Rider, amount: int) -> None:
    if change == "movement":
        draft.record(e.MovementGained(rider.id, amount))
    elif change == "applause":
        draft.record(e.Scored(rider.id, "style", amount))
    elif change == "refuelling" and rider.fuel < rider.tank:
        draft.record(e.Refuelled(rider.id, min(amount, rider.tank - rider.fuel)))
    elif change == "inspiring" and (doses := min(amount, rider.doses)):
        draft.record(e.DosesRemoved(band.seat, rider.id, doses))
        if rider.band == band.seat and rider.id != band.lead:
            score(draft, band.lead, "doses-removed", doses)


def _siphon(draft: Draft[Show], band: Band, hurt: set[RiderId]) -> None:
    show = draft.state
    lead = show.riders[band.lead]
    if lead.bike != "Mean" or not lead.fuel or len(read_dice(show, band).faces.get("hostile", ())) < 2:
        return
    opponents = [each for each in show.riders.values() if each.id in hurt and each.band != band.seat]
    victim = max(opponents, key=lambda rider: rider.fuel, default=None)
    if victim and victim.fuel:
        draft.record(e.Siphoned(lead.id, victim.id, gained=min(1, lead.tank - lead.fuel)))
        score(draft, victim.id, "fuel-lost")


def _song_bonus(draft: Draft[Show], band: Band) -> None:
    playing = band.playing
    if playing.finished and not playing.improvised and playing.sung >= draft.state.settings.min_song_lines:
        score(draft, band.lead, "song")
