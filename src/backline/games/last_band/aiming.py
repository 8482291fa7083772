"""Aim: one question at a time, unseen by other bands, until every effect has somewhere to go."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import OneOf, Option, SomeOf
from backline.engine.rules import Draft
from backline.engine.text import counted
from backline.games.last_band import advice
from backline.games.last_band.events import AimChosen, AimLocked, AimWithdrawn, Landing
from backline.games.last_band.meanings import HARMFUL, TARGET_LABELS, Change, describe
from backline.games.last_band.reading import is_opposing, reach
from backline.games.last_band.riders import RiderId
from backline.games.last_band.state import Band, Place, Reading, Show

KEEP = "keep"
"""A Raider's answer for leaving the hostile part where it is."""

Question = tuple[str, OneOf | SomeOf]
"""A kind of prompt, and its one field."""


def prompt(show: Show, band: Band) -> Prompt | None:
    """The next thing to settle about this band's line."""
    aims = [] if "aim" in band.turn.aim else _aims(show, band)
    if question := ("aim", _aim_field(show, band, aims)) if aims else _follow_up(show, band):
        kind, field = question
        return Prompt(show.ask_id(band, field.name), band.seat, kind, field.label, (field,))
    return None


def settle(draft: Draft[Show], band: Band) -> bool:
    """Take the answers that are forced or covered by a standing order, and lock the aim if that is all."""
    seat = band.seat
    if not band.turn.reading.amounts:
        draft.record(AimLocked(seat))
        return True
    if "aim" not in band.turn.aim and (aims := _aims(draft.state, band)):
        if len(aims) > 1:
            return False
        _record(draft, seat, "aim", ":".join(aims[0]))
    while question := _follow_up(draft.state, draft.state.bands[seat]):
        kind, field = question
        if len(field.options) > 1 and (kind != "share" or band.orders.odd_points == "ask"):
            return False
        _record(draft, seat, field.name, field.check(None))
    draft.record(AimLocked(seat))
    return True


def offers(show: Show, band: Band) -> Iterator[Offer]:
    if band.turn.aim and _had_a_choice(show, band):
        yield Offer(show.ask_id(band, "re-aim"), band.seat, "re-aim", "Change my aim")


def choose(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    ((choice, picked),) = answer.items()
    _record(draft, ask.seat, choice, picked)


def withdraw(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    # Others learn of it only if they had been told that the band was ready.
    audience = None if draft.state.bands[ask.seat].turn.aimed else (ask.seat,)
    draft.record(AimWithdrawn(ask.seat, audience=audience))


def landings(band: Band) -> tuple[Landing, ...]:
    reading = band.turn.reading
    landed: tuple[Landing, ...] = ()
    for change, amount in reading.amounts.items():
        landed += (Landing(change, amount, reading.faces[change], _destination(band, change)),)
    return landed


def shares(show: Show, band: Band, landing: Landing) -> dict[RiderId, int]:
    """Each rider's part of one effect, in rider order."""
    if landing.at is None:
        return {}
    if landing.at in show.riders:
        return {landing.at: landing.amount}
    riders = show.living(landing.at)
    if landing.change == "inspiring":
        return {band.turn.aim.get("heal", (riders[0].id,))[0]: landing.amount}
    odd = band.turn.aim.get(f"odd-{landing.change}", ())
    even = landing.amount // len(riders)
    return {rider.id: even + (rider.id in odd) for rider in riders if even or rider.id in odd}


def _record(draft: Draft[Show], seat: Seat, choice: str, picked: str | tuple[str, ...]) -> None:
    picks = (picked,) if isinstance(picked, str) else picked
    draft.record(AimChosen(seat, choice, picks, audience=(seat,)))


def _aims(show: Show, band: Band) -> list[tuple[str, Place]]:
    """Each legal target with each place that it reaches; none if the choice would change nothing."""
    reading, assumed = band.turn.reading, band.playing.song.assumed
    if not reading.amounts:
        return []
    targets: tuple[str, ...] = reading.targets or ((assumed,) if assumed else ())
    aims = [(target, place) for target in targets for place in reach(show, band, target)]
    keeps_it_all = show.riders[band.lead].adjective == "Stingy" and not reading.has_hostile
    return [] if keeps_it_all and all(is_opposing(band, place) for _, place in aims) else aims


def _follow_up(show: Show, band: Band) -> Question | None:
    """What is left to settle once the line has its target. Each question rests on the answers before it."""
    aim, reading, adjective = band.turn.aim, band.turn.reading, show.riders[band.lead].adjective
    if adjective == "Raider" and "raid" not in aim and _may_raid(band, reading):
        return "raid", _raid_field(show, band, reading)
    if adjective == "Stingy" and "stingy" not in aim and _would_be_wasted(band, reading):
        best = advice.who_to_help(show.living(band.seat), reading).id
        return "stingy", OneOf("stingy", "Stingy: who keeps the good part?", _riders(show, band.seat), best)
    for change, amount in reading.amounts.items():
        place = _destination(band, change) or ""
        if place in show.bands and (field := _sharing_field(show, band, change, amount, place)):
            return "share", field
    return None


def _had_a_choice(show: Show, band: Band) -> bool:
    chosen = band.turn.aim.keys() - {"aim"}
    if band.orders.odd_points != "ask":
        chosen &= {"raid", "stingy"}
    return bool(chosen) or len(_aims(show, band)) > 1


def _aim_field(show: Show, band: Band, aims: list[tuple[str, Place]]) -> OneOf:
    options = [Option(f"{target}:{place}", show.name(place), TARGET_LABELS[target]) for target, place in aims]
    return OneOf("aim", "Who gets it?", tuple(options), ":".join(advice.where_to_aim(show, band, aims)))


def _may_raid(band: Band, reading: Reading) -> bool:
    target = band.turn.aim["aim"][0].partition(":")[0] if "aim" in band.turn.aim else None
    return target in ("self", "us") and target in reading.targets and reading.has_hostile


def _raid_field(show: Show, band: Band, reading: Reading) -> OneOf:
    places = [*show.order, *[rider.id for rider in show.riders.values() if not rider.out]]
    options = (Option(KEEP, "Take it ourselves"), *[Option(place, show.name(place)) for place in places])
    best = advice.where_to_raid(show, band, reading, places)
    return OneOf("raid", "Raider: send the hostile part elsewhere?", options, best)


def _would_be_wasted(band: Band, reading: Reading) -> bool:
    place = _aimed_at(band)
    return reading.has_positive and (place is None or is_opposing(band, place))


def _sharing_field(show: Show, band: Band, change: Change, amount: int, seat: Seat) -> OneOf | SomeOf | None:
    choice = "heal" if change == "inspiring" else f"odd-{change}"
    if choice in band.turn.aim:
        return None
    living = show.living(seat)
    odd = amount % len(living)
    if not (any(rider.doses for rider in living) if choice == "heal" else odd):
        return None
    riders, ranked = _riders(show, seat), advice.rank_for_share(living, change, own=seat == band.seat)
    if choice == "heal":
        return OneOf(choice, f"Who sheds {counted(amount, 'Dose')}?", riders, ranked[0])
    return SomeOf(choice, f"Who gets the odd {describe(change, 1)}?", riders, odd, odd, ranked[:odd])


def _destination(band: Band, change: Change) -> Place | None:
    redirected = band.turn.aim.get("raid" if change in HARMFUL else "stingy")
    return redirected[0] if redirected and redirected[0] != KEEP else _aimed_at(band)


def _aimed_at(band: Band) -> Place | None:
    return band.turn.aim["aim"][0].partition(":")[2] if "aim" in band.turn.aim else None


def _riders(show: Show, place: Place) -> tuple[Option, ...]:
    return tuple([Option(rider.id, rider.name) for rider in show.living(place)])
