"""The reveal: positive effects, hits, siphons and explosions, in that order."""

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.last_band import aiming, flashy
from backline.games.last_band import events as e
from backline.games.last_band.meanings import HARMFUL, Change
from backline.games.last_band.riders import FATAL_DOSES, Rider, RiderId
from backline.games.last_band.scoring import score
from backline.games.last_band.state import LANTERN, Band, Hit, Show

Victims = dict[Seat, set[RiderId]]
"""Who lost Fuel to each band's line."""
Harm = tuple[Seat, Change, RiderId, int]
"""Whose line does what to whom, and how much."""


def reveal_lines(draft: Draft[Show]) -> None:
    """Everything up to the owners placing hits on Flashy bikes."""
    show = draft.state
    shields: dict[RiderId, int] = {}
    harms: list[Harm] = []
    for seat in show.order:
        band = show.bands[seat]
        for landing in _reveal_line(draft, band):
            for rider, amount in aiming.shares(show, band, landing).items():
                if landing.change in HARMFUL:
                    harms.append((seat, landing.change, rider, amount))
                elif landing.change == "safe":
                    shields[rider] = shields.get(rider, 0) + amount
                else:
                    _help(draft, band, landing.change, draft.state.riders[rider], amount)
    for rider, size in shields.items():
        if size > show.riders[rider].shield:
            draft.record(e.Shielded(rider, size))
    if harms:
        _harm(draft, harms)


def finish_reveal(draft: Draft[Show]) -> None:
    if victims := land_hits(draft):
        for seat, hurt in victims.items():
            _siphon(draft, draft.state.bands[seat], hurt)
        explode_empty_bikes(draft, victims)
    irradiate(draft)
    for seat in draft.state.order:
        _song_bonus(draft, draft.state.bands[seat])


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
    for rider in draft.state.riders.values():
        if rider.doses >= FATAL_DOSES and not rider.out:
            draft.record(e.Irradiated(rider.id))


def _reveal_line(draft: Draft[Show], band: Band) -> tuple[e.Landing, ...]:
    landings = aiming.landings(band)
    draft.record(e.LineRevealed(band.seat, band.lead, landings))
    if landings and len({face for landing in landings if landing.at for face in landing.faces}) >= 2:
        score(draft, band.lead, "combo")
    return landings


def _harm(draft: Draft[Show], harms: list[Harm]) -> None:
    """What only a style can do comes after the positive effects, and before the hits."""
    hits = []
    for seat, change, rider_id, amount in harms:
        rider = draft.state.riders[rider_id]
        if change == "hostile":
            hits.append(Hit(seat, rider.id, amount))
        elif change == "dosing":
            dose(draft, seat, rider, amount)
        elif change == "stripping" and rider.shield:
            draft.record(e.ShieldStripped(rider.id, min(amount, rider.shield)))
        elif change == "booing":
            draft.record(e.Scored(rider.id, "style", -amount))
    if hits:
        draft.record(e.HitsIncoming(tuple(hits)))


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
    if lead.bike != "Mean" or not lead.fuel or len(band.turn.reading.faces.get("hostile", ())) < 2:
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
