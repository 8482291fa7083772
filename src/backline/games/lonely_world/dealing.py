"""What the MC does to a sheet without a roll."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Field, Flag, Number, OneOf, Option, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import harm, sheets
from backline.games.lonely_world.open_moves import Term
from backline.games.lonely_world.people import Person, Survivor
from backline.games.lonely_world.state import Backdrop, Campaign
from backline.games.lonely_world.survivors import gear_field, gear_options
from backline.games.lonely_world.vocabulary import STATS, Gear

_WHY = Text("why", "Why?", longest=80, optional=True)
_HARM = (Number("amount", "Harm", 1, 6, 1), Flag("pierces", "Armor is no use"), _WHY)
_ANY_ROLL = "any"
_MODIFIER = (
    Number("amount", "Modifier", -3, 3, 1),
    OneOf("stat", "On", (Option(_ANY_ROLL, "any roll"), *(Option(stat, stat) for stat in STATS)), _ANY_ROLL),
    OneOf(
        "until",
        "It lasts",
        (Option("forward", "one roll"), Option("sleep", "until sleep"), Option("ongoing", "until I end it")),
        "forward",
    ),
    Text("why", "Its source", longest=40),
)
_GEAR = (
    Text("name", "What is it?", longest=40),
    Number("harm", "Harm", 0, 6, 0),
    Number("armor", "Armor", 0, 3, 0),
    Text("tags", "Tags, with commas between", longest=120, optional=True),
)


def offer(mc: Seat, kind: str, title: str, about: str, *fields: Field) -> Offer:
    return Offer(f"{kind}:{about}", mc, kind, title, fields, about)


def offers(backdrop: Backdrop, survivor: Survivor) -> Iterator[Offer]:
    mc, seat = backdrop.mc, survivor.seat
    yield harm_offer(mc, seat)
    if survivor.harm:
        yield offer(mc, "heal", "Heal", seat, Number("amount", "Harm healed", 1, survivor.harm, 1), _WHY)
    if survivor.harm >= backdrop.stand_ins.worsening_harm and not survivor.stabilized:
        yield offer(mc, "stabilize", "Stabilize", seat)
    yield offer(mc, "stress", "Stress", seat, Number("amount", "Stress", -3, 3, 1), _WHY)
    supply = Number("amount", "Supply", -min(3, survivor.supply), 3, 1)
    yield offer(mc, "supply", "Supply", seat, supply, _WHY)
    yield offer(mc, "modifier", "Give a modifier", seat, *_MODIFIER)
    for each in survivor.modifiers:
        yield offer(mc, "end-modifier", "End", f"{seat}/{each.id}")
    stock = gear_options(backdrop.library)
    yield offer(mc, "issue-gear", "Give gear", seat, OneOf("gear", "Which?", stock, stock[0].value))
    yield offer(mc, "write-gear", "Write new gear, or rewrite theirs", seat, *_GEAR)
    if survivor.gear:
        yield offer(mc, "take-gear", "Take gear away", seat, gear_field(seat, survivor.gear))


def harm_offer(mc: Seat, victim: Person) -> Offer:
    return offer(mc, "harm", "Deal harm", victim, *_HARM)


def _why(answer: Answer) -> str:
    return answer["why"] or "the MC’s word"


def deal_harm(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    blow = harm.blow(draft.state, ask.about, [Term("harm", answer["amount"])], armor=not answer["pierces"])
    harm.preview(draft, _why(answer), [blow])


def heal(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    sheets.change(draft, ask.about, "harm", -answer["amount"], _why(answer))


def stabilize(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    draft.record(e.StabilityChanged(ask.about, stable=True))


def deal_stress(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    sheets.change(draft, ask.about, "stress", answer["amount"], _why(answer))


def deal_supply(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    sheets.change(draft, ask.about, "supply", answer["amount"], _why(answer))


def give_modifier(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    stat = None if answer["stat"] == _ANY_ROLL else answer["stat"]
    sheets.give_modifier(draft, ask.about, answer["amount"], answer["why"], answer["until"], stat)


def end_modifier(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    seat, serial = ask.about.split("/")
    modifiers = draft.state.survivors[seat].modifiers
    draft.record(*(e.ModifierEnded(seat, each) for each in modifiers if each.id == int(serial)))


def issue_gear(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    sheets.add_gear(draft, ask.about, draft.state.library.gear[answer["gear"]])


def write_gear(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    tags = tuple(tag.strip()[:40] for tag in answer["tags"].split(",") if tag.strip())
    draft.record(e.GearGained(ask.about, Gear(answer["name"], answer["harm"], answer["armor"], tags)))


def take_gear(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    draft.record(e.GearLost(ask.about, answer["gear"]))
