"""The Lantern's challenge, which ends every round."""

from msgspec import Struct

from backline.engine.asks import Answer, Ask, Prompt
from backline.engine.dice import Faces, Roll
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band import advice, reveal
from backline.games.last_band import events as e
from backline.games.last_band.riders import Rider
from backline.games.last_band.state import LANTERN, Band, Condition, Hit, Show

ROLL = Roll(LANTERN, count=2, sides=6)


class Challenge(Struct, frozen=True):
    id: str
    title: str
    text: str
    condition: Condition | None = None


_DOSE = Challenge("dose", "Radiation leak", "One rider of each band gains a Dose.")
_CALM = Challenge("calm", "All quiet", "The Lantern just hums.")
CHALLENGES = {
    2: Challenge("fallout", "Fallout", "Every rider gains 2 Doses."),
    3: Challenge("rough", "Rough terrain", "Surviving the next round scores 50% less.", "rough"),
    4: _DOSE,
    5: Challenge("drain", "Fuel drain", "Every bike loses 1 Fuel."),
    6: _CALM,
    7: _CALM,
    8: Challenge("smooth", "Smooth terrain", "Surviving the next round scores 50% more.", "smooth"),
    9: _DOSE,
    10: Challenge("unheard", "Dead mic", "The next line goes unheard: sing it, but nobody rolls.", "unheard"),
    11: Challenge("doubled", "Up to eleven", "The next line's effects are doubled.", "doubled"),
    12: Challenge("blast", "Pyrotechnics", "One rider of each band explodes."),
}


def challenge(faces: Faces) -> Challenge:
    return CHALLENGES[sum(faces)]


def rolled(draft: Draft[Show], faces: Faces) -> None:
    draft.record(e.LanternRolled(faces, challenge(faces).condition))
    if challenge(faces).id == "drain":
        draft.record(e.HitsIncoming(tuple(Hit(LANTERN, rider.id, 1) for rider in _riders_in(draft.state))))


def victim_prompt(show: Show, band: Band) -> Prompt | None:
    kind = challenge(show.lantern).id
    if kind not in ("dose", "blast") or band.turn.victim or not (riders := show.living(band.seat)):
        return None
    if kind == "dose":
        title, suggested = (
            "Who takes the Dose?",
            advice.who_takes_the_dose(riders, most=band.orders.doses == "most"),
        )
    else:
        title, suggested = "Who explodes?", advice.who_explodes(riders)
    field = OneOf("victim", title, tuple(Option(rider.id, rider.name) for rider in riders), suggested.id)
    return Prompt(show.ask_id(band, kind), band.seat, kind, title, (field,))


def choose_victim(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(e.VictimChosen(ask.seat, answer["victim"]))


def strike(draft: Draft[Show]) -> None:
    """Carry the challenge out, once every band has chosen. Riders then go out."""
    show = draft.state
    victims = [show.riders[band.turn.victim] for band in show.bands.values() if band.turn.victim]
    match challenge(show.lantern).id:
        case "fallout":
            _dose(draft, _riders_in(show), 2)
        case "dose":
            _dose(draft, victims, 1)
        case "drain":
            reveal.land_hits(draft)
            reveal.explode_empty_bikes(draft, {})
        case "blast":
            draft.record(*(e.Exploded(rider.id) for rider in victims))


def _dose(draft: Draft[Show], riders: list[Rider], doses: int) -> None:
    for rider in riders:
        reveal.dose(draft, LANTERN, rider, doses)
    reveal.irradiate(draft)


def _riders_in(show: Show) -> list[Rider]:
    return [rider for rider in show.riders.values() if not rider.out]
