"""A Flashy bike may take an ally's Fuel loss in its place."""

from backline.engine.asks import Answer, Ask, Prompt
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.events import CoversChosen, HitCovered
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.state import LANTERN, Band, Hit, Show


def prompt(show: Show, band: Band) -> Prompt | None:
    if band.turn.covers is not None:
        return None
    flashy = [rider for rider in show.living(band.seat) if rider.bike == "Flashy"]
    hits = [hit for hit in show.hits if hit.rider in band.riders]
    if not any(bike.id != hit.rider for bike in flashy for hit in hits):
        return None
    suggested = _suggest(show, band, hits, flashy)
    fields = tuple(
        OneOf(hit.key, _describe(show, hit), options, suggested[hit.key])
        for hit in hits
        if len(options := _options(show, hit, flashy)) > 1
    )
    title = "Should your Flashy bike take the hit?"
    return Prompt(show.ask_id(band, f"cover-{show.phase}"), band.seat, "cover", title, fields)


def choose(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(CoversChosen(ask.seat, dict(answer)))


def place(draft: Draft[Show], hit: Hit) -> Rider:
    """The bike on which this hit lands."""
    show = draft.state
    covers = show.bands[show.riders[hit.rider].band].turn.covers or {}
    taker = covers.get(hit.key, hit.rider)
    if taker != hit.rider:
        draft.record(HitCovered(hit.by, hit.rider, taker))
    return show.riders[taker]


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
    ignores = {rider.id: rider.ignores_left for rider in show.living(band.seat)}
    placed = {hit.key: hit.rider for hit in hits}
    # The Flashy bikes' own hits come first, to know what they have to spare.
    for hit in sorted(hits, key=lambda hit: show.riders[hit.rider].bike != "Flashy"):
        if ignores[hit.rider] and hit.by != LANTERN:
            ignores[hit.rider] -= 1
            continue
        cover = max((bike.id for bike in flashy), key=left.__getitem__)
        saves = left[hit.rider] <= hit.fuel < left[cover]
        always = band.orders.flashy == "always" and show.riders[hit.rider].bike != "Flashy"
        if always or (saves and band.orders.flashy != "never"):
            placed[hit.key] = cover
        left[placed[hit.key]] -= hit.fuel
    return placed
