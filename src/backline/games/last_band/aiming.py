"""Aim: one question at a time, unseen by other bands, until every effect has somewhere to go."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt
from backline.engine.fields import Field, OneOf, Option, SomeOf
from backline.engine.rules import Draft
from backline.engine.text import counted
from backline.games.last_band import advice
from backline.games.last_band.events import AimChosen, AimLocked, AimWithdrawn, Landing
from backline.games.last_band.meanings import HARMFUL, TARGET_LABELS, Change, describe
from backline.games.last_band.reading import Reading, is_opposing, reach, read_dice
from backline.games.last_band.riders import RiderId
from backline.games.last_band.state import Band, Place, Show

KEEP = "keep"
"""A Raider's answer for leaving the hostile part where it is."""


def prompt(show: Show, band: Band) -> Prompt | None:
    """The next thing to settle about this band's line, even if it has only one legal answer."""
    reading = read_dice(show, band)
    for kind, field in _questions(show, band, reading):
        return Prompt(show.ask_id(band, field.name), band.seat, kind, field.label, (field,))
    return None


def offers(show: Show, band: Band) -> Iterator[Offer]:
    if band.turn.aim and _had_a_choice(show, band):
        yield Offer(show.ask_id(band, "re-aim"), band.seat, "re-aim", "Change my aim")


def choose(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    ((choice, picked),) = answer.items()
    picks = (picked,) if isinstance(picked, str) else picked
    draft.record(AimChosen(ask.seat, choice, picks, audience=(ask.seat,)))


def lock(draft: Draft[Show], band: Band) -> None:
    draft.record(AimLocked(band.seat))


def withdraw(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    # Others learn of it only if they had been told that the band was ready.
    audience = None if draft.state.bands[ask.seat].turn.aimed else (ask.seat,)
    draft.record(AimWithdrawn(ask.seat, audience=audience))


def landings(band: Band, reading: Reading) -> tuple[Landing, ...]:
    return tuple(
        Landing(change, amount, reading.faces[change], _destination(band, change))
        for change, amount in reading.amounts.items()
    )


def shares(show: Show, band: Band, landing: Landing) -> dict[RiderId, int]:
    """Each rider's part of one effect, in rider order."""
    if landing.at is None:
        return {}
    riders = [rider.id for rider in show.living(landing.at)]
    if landing.change == "inspiring":
        return {_picked(band, "heal") or riders[0]: landing.amount}
    odd = band.turn.aim.get(f"odd-{landing.change}", ())
    even = landing.amount // len(riders)
    return {rider: even + (rider in odd) for rider in riders if even or rider in odd}


def _questions(show: Show, band: Band, reading: Reading) -> Iterator[tuple[str, Field]]:
    """Only the first is meant to be taken: later ones rest on the answers before them."""
    aim = band.turn.aim
    if "aim" not in aim and (aims := _aims(show, band, reading)):
        yield "aim", _aim_field(show, band, reading, aims)
    if "raid" not in aim and _may_raid(show, band, reading):
        yield "raid", _raid_field(show, band, reading)
    if "stingy" not in aim and _is_stingy(show, band, reading):
        best = advice.who_to_help(show.living(band.seat), reading).id
        yield "stingy", OneOf("stingy", "Stingy: who keeps the good part?", _riders(show, band.seat), best)
    for landing in landings(band, reading):
        if (
            landing.at in show.bands
            and (field := _sharing_field(show, band, landing))
            and field.name not in aim
        ):
            yield "share", field


def _aims(show: Show, band: Band, reading: Reading) -> list[tuple[str, Place]]:
    """Each legal target with each place that it reaches; none if the choice would change nothing."""
    assumed = band.playing.song.assumed
    targets: tuple[str, ...] = reading.targets or ((assumed,) if assumed else ())
    aims = [(target, place) for target in targets for place in reach(show, band, target)]
    if reading.has_hostile:
        return aims
    kept_anyway = _lead_is(show, band, "Stingy") and all(is_opposing(show, band, place) for _, place in aims)
    return aims if reading.amounts and not kept_anyway else []


def _had_a_choice(show: Show, band: Band) -> bool:
    chosen = band.turn.aim.keys() - {"aim"}
    if band.orders.odd_points != "ask":
        chosen &= {"raid", "stingy"}
    return bool(chosen) or len(_aims(show, band, read_dice(show, band))) > 1


def _aim_field(show: Show, band: Band, reading: Reading, aims: list[tuple[str, Place]]) -> OneOf:
    options = tuple(
        Option(f"{target}:{place}", show.name(place), TARGET_LABELS[target]) for target, place in aims
    )
    target, place = max(aims, key=lambda aim: advice.worth_of_aim(show, band, reading, *aim))
    return OneOf("aim", "Who gets it?", options, f"{target}:{place}")


def _may_raid(show: Show, band: Band, reading: Reading) -> bool:
    target = (_picked(band, "aim") or "").partition(":")[0]
    rolled_at_own = target in ("self", "us") and target in reading.targets
    return rolled_at_own and reading.has_hostile and _lead_is(show, band, "Raider")


def _raid_field(show: Show, band: Band, reading: Reading) -> OneOf:
    places = [*show.order, *(rider.id for rider in show.riders.values() if not rider.out)]
    options = (Option(KEEP, "Take it ourselves"), *(Option(place, show.name(place)) for place in places))
    best = max(places, key=lambda place: advice.worth_of_harm(show, band, place, reading))
    return OneOf("raid", "Raider: send the hostile part elsewhere?", options, best)


def _is_stingy(show: Show, band: Band, reading: Reading) -> bool:
    place = _aimed_at(band)
    wasted = place is None or is_opposing(show, band, place)
    return wasted and reading.has_positive and _lead_is(show, band, "Stingy")


def _sharing_field(show: Show, band: Band, landing: Landing) -> Field | None:
    assert landing.at is not None
    living = show.living(landing.at)
    ranked = advice.rank_for_share(living, landing.change, own=landing.at == band.seat)
    if landing.change == "inspiring":
        label = f"Who sheds {counted(landing.amount, 'Dose')}?"
        worth_asking = any(rider.doses for rider in living)
        return OneOf("heal", label, _riders(show, landing.at), ranked[0]) if worth_asking else None
    odd = landing.amount % len(living)
    label = f"Who gets the odd {describe(landing.change, 1)}?"
    return (
        SomeOf(f"odd-{landing.change}", label, _riders(show, landing.at), odd, odd, ranked[:odd])
        if odd
        else None
    )


def _destination(band: Band, change: Change) -> Place | None:
    redirected = _picked(band, "raid" if change in HARMFUL else "stingy")
    return _aimed_at(band) if redirected in (None, KEEP) else redirected


def _aimed_at(band: Band) -> Place | None:
    return (_picked(band, "aim") or "").partition(":")[2] or None


def _picked(band: Band, choice: str) -> str | None:
    return band.turn.aim[choice][0] if choice in band.turn.aim else None


def _lead_is(show: Show, band: Band, adjective: str) -> bool:
    return show.riders[band.lead].adjective == adjective


def _riders(show: Show, place: Place) -> tuple[Option, ...]:
    return tuple(Option(rider.id, rider.name) for rider in show.living(place))
