"""The Lantern's challenge, which ends every round."""

from msgspec import Struct

from backline.engine.asks import Answer, Ask, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band import advice, reveal
from backline.games.last_band import events as e
from backline.games.last_band.riders import Rider
from backline.games.last_band.state import LANTERN, Band, Condition, Hit, Show

ROLL = Roll(LANTERN, count=2, sides=6, title="Roll for the Lantern")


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
CONDITIONS = {each.condition: each for each in CHALLENGES.values() if each.condition}


def challenge(faces: Faces) -> Challenge:
    return CHALLENGES[sum(faces)]


def rolled(draft: Draft[Show], faces: Faces) -> None:
    faced = challenge(faces)
    draft.record(e.LanternRolled(faces, faced.condition))
    if faced.id == "drain":
        draft.record(e.HitsIncoming(tuple([Hit(LANTERN, rider.id, 1) for rider in _riders_in(draft.state)])))


def needs_victims(show: Show) -> bool:
    return challenge(show.lantern).id in ("dose", "blast")


def victim_prompt(show: Show, band: Band) -> Prompt | None:
    if not needs_victims(show) or band.turn.victim or not (riders := show.living(band.seat)):
        return None
    kind = challenge(show.lantern).id
    title = "Who takes the Dose?" if kind == "dose" else "Who explodes?"
    options = tuple(Option(rider.id, rider.name) for rider in riders)
    field = OneOf("victim", title, options, _suggest(band, kind, riders).id)
    return Prompt(show.ask_id(band, kind), band.seat, kind, title, (field,))


def settle_victim(draft: Draft[Show], seat: Seat) -> bool:
    """Take a band's last rider, or follow its standing order for Doses. False if it must be asked."""
    band, kind = draft.state.bands[seat], challenge(draft.state.lantern).id
    if not band.turn.victim and (riders := draft.state.living(seat)):
        if len(riders) > 1 and (kind == "blast" or band.orders.doses == "ask"):
            return False
        draft.record(e.VictimChosen(seat, _suggest(band, kind, riders).id))
    return True


def choose_victim(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(e.VictimChosen(ask.seat, answer["victim"]))


def strike(draft: Draft[Show]) -> None:
    """Carry the challenge out, once every band has chosen. Riders then go out."""
    show = draft.state
    match challenge(show.lantern).id:
        case "fallout":
            _dose(draft, _riders_in(show), 2)
        case "dose":
            _dose(draft, _victims(show), 1)
        case "drain":
            reveal.land_hits(draft)
            reveal.explode_empty_bikes(draft, {})
        case "blast":
            draft.record(*(e.Exploded(rider.id) for rider in _victims(show)))


def _suggest(band: Band, kind: str, riders: list[Rider]) -> Rider:
    if kind == "dose":
        return advice.who_takes_the_dose(riders, most=band.orders.doses == "most")
    return advice.who_explodes(riders)


def _victims(show: Show) -> list[Rider]:
    return [show.riders[band.turn.victim] for band in show.bands.values() if band.turn.victim]


def _dose(draft: Draft[Show], riders: list[Rider], doses: int) -> None:
    for rider in riders:
        reveal.dose(draft, LANTERN, rider, doses)
    reveal.irradiate(draft)


def _riders_in(show: Show) -> list[Rider]:
    return [rider for rider in show.riders.values() if not rider.out]
