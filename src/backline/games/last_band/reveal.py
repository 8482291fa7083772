"""The reveal: positive effects, hits, siphons and explosions, in that order."""

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.last_band import aiming, flashy
from backline.games.last_band import events as e
from backline.games.last_band.reading import read_dice
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.scoring import score
from backline.games.last_band.state import LANTERN, Band, Hit, Show

Victims = dict[Seat, set[RiderId]]
"""Who lost Fuel to each band's line."""


def reveal_lines(draft: Draft[Show]) -> None:
    """Everything up to the owners placing hits on Flashy bikes."""
    show = draft.state
    shields: dict[RiderId, int] = {}
    hits: list[Hit] = []
    for band in (show.bands[seat] for seat in show.order):
        landings = aiming.landings(band, read_dice(show, band))
        draft.record(e.LineRevealed(band.seat, band.lead, landings))
        if sum(landing.phrases for landing in landings if landing.at) >= 2:
            score(draft, band.lead, "combo")
        for landing in landings:
            for rider, amount in aiming.shares(show, band, landing).items():
                match landing.effect:
                    case "hostile":
                        hits.append(Hit(band.seat, rider, amount))
                    case "safe":
                        shields[rider] = shields.get(rider, 0) + amount
                    case "movement":
                        draft.record(e.MovementGained(rider, amount))
                    case "inspiring":
                        _remove_doses(draft, band, draft.state.riders[rider], amount)
    draft.record(
        *(e.Shielded(each, size) for each, size in shields.items() if size > show.riders[each].shield)
    )
    if hits:
        draft.record(e.HitsIncoming(tuple(hits)))


def finish_reveal(draft: Draft[Show]) -> None:
    victims = land_hits(draft)
    bands = [draft.state.bands[seat] for seat in draft.state.order]
    for band in bands:
        _siphon(draft, band, victims.get(band.seat, set()))
    explode_empty_bikes(draft, victims)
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


def _remove_doses(draft: Draft[Show], band: Band, rider: Rider, amount: int) -> None:
    if doses := min(amount, rider.doses):
        draft.record(e.DosesRemoved(band.seat, rider.id, doses))
        if rider.band == band.seat and rider.id != band.lead:
            score(draft, band.lead, "doses-removed", doses)


def _siphon(draft: Draft[Show], band: Band, hurt: set[RiderId]) -> None:
    show = draft.state
    lead = show.riders[band.lead]
    if lead.bike != "Mean" or not lead.fuel or read_dice(show, band).phrases.get("hostile", 0) < 2:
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
