"""Making a survivor, and what a player does to their own sheet."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict, replace

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import Field, Number, OneOf, Option, SomeOf, Spread, Text
from backline.engine.reuse import reused, shared
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import improvements, sheets
from backline.games.lonely_world.packs import STARTING_STAT
from backline.games.lonely_world.people import Survivor
from backline.games.lonely_world.state import Backdrop, Campaign, Library
from backline.games.lonely_world.vocabulary import STATS, Gear, Stat

STAT_OPTIONS = (
    Option("heart", "heart", "wanting, holding on"),
    Option("meat", "meat", "effort, staying whole"),
    Option("brain", "brain", "noticing, finding out"),
    Option("blood", "blood", "violence"),
    Option("face", "face", "asking, lying"),
)
_AGREED_HX = (-1, 2)


def _ready_made(world: Campaign, seat: Seat) -> OneOf:
    taken = {each.name for each in world.survivors.values() if each.seat != seat}
    everyone = list(world.library.playbooks.values())
    free = [each for each in everyone if each.name not in taken] or everyone
    living = [each for each in free if each.name not in world.fallen] or free
    options = tuple(Option(each.name, each.name, each.life) for each in living)
    return OneOf("playbook", "Who are you?", options, options[0].value)


def prompt(world: Campaign, seat: Seat) -> Prompt:
    return Prompt(
        f"survivor:{world.vacant[seat]}", seat, "ready-made", "Who are you?", (_ready_made(world, seat),)
    )


def highlights_field(default: tuple[Stat, ...]) -> SomeOf:
    return SomeOf("highlights", "Highlighted stats", STAT_OPTIONS, 2, 2, default)


def _details(survivor: Survivor | None) -> tuple[Field, ...]:
    now = survivor or Survivor("", "", "", "", {}, ())
    people = "\n".join(now.people)
    return (
        Text("name", "Name", 40, now.name),
        Text("life", "Your life before", 300, now.life, optional=True),
        Text("look", "Your look", 300, now.look, optional=True),
        Text(
            "people", "Who matters to you? One a line", max(1000, len(people)), people, True, multiline=True
        ),
    )


def making_offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    """Until play begins a player may think again; afterwards only a new survivor can be made."""
    if seat not in world.vacant and world.phase != "lobby":
        return
    if seat not in world.vacant:
        yield Offer("ready-made", seat, "ready-made", "Be someone else", (_ready_made(world, seat),))
    gear = gear_options(world.library)
    total = world.stand_ins.stat_total
    spread = tuple(int(at < total) for at in range(len(STATS)))
    fields = (
        *_details(None),
        Spread("stats", "Stats", STAT_OPTIONS, *STARTING_STAT, (total - 1, total), spread),
        highlights_field(("heart", "brain")),
        SomeOf("gear", "Gear", gear, 0, world.stand_ins.starting_gear),
    )
    yield Offer("build", seat, "build", "Build your own", fields)


def take_ready_made(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    library = draft.state.library
    book = library.playbooks[answer["playbook"]]
    stats = dict(zip(STATS, asdict(book.stats).values(), strict=True))
    gear = tuple(library.gear[name] for name in book.gear)
    survivor = Survivor(
        ask.seat, book.name, book.life, book.look, stats, book.highlights, gear, book.people, book.moves
    )
    _arrive(draft, survivor)


def build(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    stats = dict(zip(STATS, answer["stats"], strict=True))
    gear = tuple(draft.state.library.gear[name] for name in answer["gear"])
    survivor = Survivor(
        ask.seat,
        answer["name"],
        answer["life"],
        answer["look"],
        stats,
        answer["highlights"],
        gear,
        _people(answer),
    )
    _arrive(draft, survivor)


def _arrive(draft: Draft[Campaign], survivor: Survivor) -> None:
    draft.record(e.SurvivorArrived(replace(survivor, supply=draft.state.stand_ins.starting_supply)))


def _people(answer: Answer) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, answer["people"].splitlines())))


def offers(world: Campaign, survivor: Survivor) -> Iterator[Offer]:
    seat, backdrop = survivor.seat, world.backdrop
    yield _describing(seat, survivor)
    for other in world.survivors.values():
        # Starting Hx is for a pair who have not yet both been in play, and never undoes a move's result.
        played = (survivor.last_move and other.last_move) or other.seat in survivor.earned_hx
        if other is not survivor and not played:
            hx = Number("hx", f"Your Hx with {other.name}", *_AGREED_HX, survivor.hx.get(other.seat, 0))
            yield Offer(f"agree-hx:{other.seat}", seat, "agree-hx", "Starting Hx", (hx,), other.seat)
    if world.phase == "playing":
        yield from improvements.offers(seat, backdrop, survivor)
        yield from _handing_over(seat, backdrop, survivor.supply, survivor.gear)


@reused
def _describing(seat: Seat, survivor: Survivor) -> Offer:
    return Offer("describe", seat, "describe", "Name, life and look", _details(survivor))


@reused
def _handing_over(seat: Seat, backdrop: Backdrop, supply: int, gear: tuple[Gear, ...]) -> Sequence[Offer]:
    others = tuple(Option(each, backdrop.names[each]) for each in backdrop.survivors if each != seat)
    if not others:
        return ()
    to, offers = OneOf("to", "To", others, others[0].value), []
    if supply:
        amount = Number("amount", "How much", 1, supply, 1)
        offers.append(Offer("give-supply", seat, "give-supply", "Hand over supply", (to, amount)))
    if gear:
        offers.append(Offer("give-gear", seat, "give-gear", "Hand over gear", (to, gear_field(seat, gear))))
    return offers


@reused
def gear_field(_owner: Seat, gear: tuple[Gear, ...]) -> OneOf:
    options = _gear_options(gear)
    return OneOf("gear", "Which?", options, options[0].value)


@shared
def gear_options(library: Library) -> tuple[Option, ...]:
    return _gear_options(library.gear.values())


def _gear_options(gear: Iterable[Gear]) -> tuple[Option, ...]:
    return tuple(Option(each.name, each.name, sheets.describe_gear(each)) for each in gear)


def describe(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    draft.record(
        e.SurvivorDescribed(ask.seat, answer["name"], answer["life"], answer["look"], _people(answer))
    )


def agree_hx(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    was = draft.state.survivors[ask.seat].hx.get(ask.about, 0)
    if answer["hx"] != was:
        draft.record(e.HxChanged(ask.seat, ask.about, was, answer["hx"], "by agreement", agreed=True))


def give_supply(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    world, to = draft.state, answer["to"]
    amount = min(answer["amount"], world.stand_ins.tops["supply"] - world.survivors[to].supply)
    sheets.change(draft, ask.seat, "supply", -amount, f"handed to {world.name(to)}")
    sheets.change(draft, to, "supply", amount, f"from {world.name(ask.seat)}")


def give_gear(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    gear = next(each for each in draft.state.survivors[ask.seat].gear if each.name == answer["gear"])
    draft.record(e.GearLost(ask.seat, gear.name))
    sheets.add_gear(draft, answer["to"], gear)
