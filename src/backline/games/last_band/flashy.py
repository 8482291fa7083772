"""A Flashy bike may take an ally's Fuel loss in its place."""

from backline.engine.asks import Answer, Ask, Prompt, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.events import CoversChosen, HitCovered
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.state import LANTERN, Band, Hit, Show


def prompt(show: Show, band: Band) -> Prompt | None:
    if not (coverable := _coverable(show, band)):
        return None
    hits, flashy = coverable
    suggested = _suggest(show, band, hits, flashy)
    fields = tuple(
        OneOf(hit.key, _describe(show, hit), options, suggested[hit.key])
        for hit in hits
        if len(options := _options(show, hit, flashy)) > 1
    )
    title = "Should your Flashy bike take the hit?"
    return Prompt(show.ask_id(band, f"cover-{show.phase}"), band.seat, "cover", title, fields)


def settle(draft: Draft[Show], seat: Seat) -> bool:
    """Follow the band's standing order. False if it would rather be asked."""
    band = draft.state.bands[seat]
    if coverable := _coverable(draft.state, band):
        if band.orders.flashy == "ask":
            return False
        draft.record(CoversChosen(seat, _suggest(draft.state, band, *coverable)))
    return True


def choose(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(CoversChosen(ask.seat, dict(answer)))


def place(draft: Draft[Show], hit: Hit) -> Rider:
    """The bike on which this hit lands."""
    show = draft.state
    covers = show.bands[show.riders[hit.rider].band].turn.covers
    taker = covers.get(hit.key, hit.rider) if covers else hit.rider
    if taker != hit.rider:
        draft.record(HitCovered(hit.by, hit.rider, taker))
    return show.riders[taker]


def _coverable(show: Show, band: Band) -> tuple[list[Hit], list[Rider]] | None:
    """The hits on this band and its Flashy bikes, if one of them has yet to decide on an ally's hit."""
    if band.turn.covers is not None or not (hits := [hit for hit in show.hits if hit.rider in band.riders]):
        return None
    flashy = [rider for rider in show.living(band.seat) if rider.bike == "Flashy"]
    has_a_choice = len(flashy) > 1 or (flashy and any(hit.rider != flashy[0].id for hit in hits))
    return (hits, flashy) if has_a_choice else None


def _options(show: Show, hit: Hit, flashy: list[Rider]) -> tuple[Option, ...]:
    takers = [show.riders[hit.rider], *(bike for bike in flashy if bike.id != hit.rider)]
    return tuple(
        Option(
            each.id, f"{each.name} {'takes it' if each.id == hit.rider else 'covers'}", f"{each.fuel} Fuel"
        )
        for each in takers
    )


def _describe(show: Show, hit: Hit) -> str:
    source = "the Lantern" if hit.by == LANTERN else show.name(hit.by)
    return f"−{hit.fuel} Fuel on {show.name(hit.rider)}, from {source}"


def _suggest(show: Show, band: Band, hits: list[Hit], flashy: list[Rider]) -> dict[str, RiderId]:
    """Where the band's standing order would put each hit."""
    left = {rider.id: rider.fuel + rider.shield for rider in show.living(band.seat)}
    bikes = [bike.id for bike in flashy]
    ignored: list[RiderId] = []
    placed: dict[str, RiderId] = {}
    # The Flashy bikes' own hits come first, to know what they have to spare.
    for hit in sorted(hits, key=lambda hit: hit.rider not in bikes):
        taker = hit.rider
        if hit.by != LANTERN and show.riders[taker].ignores_left > ignored.count(taker):
            ignored.append(taker)
        else:
            cover = max(bikes, key=left.__getitem__)
            saves = left[taker] <= hit.fuel < left[cover]
            always = band.orders.flashy == "always" and taker not in bikes
            if always or (saves and band.orders.flashy != "never"):
                taker = cover
            left[taker] -= hit.fuel
        placed[hit.key] = taker
    return placed
