"""Declaring a move: whom it is aimed at, what adds to it, and the MC's call for one."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import Field, OneOf, Option, SomeOf, Text
from backline.engine.reuse import reused, shared
from backline.engine.rules import Draft
from backline.engine.text import signed
from backline.games.lonely_world import events as e
from backline.games.lonely_world.open_moves import Exchange, OpenMove, Term
from backline.games.lonely_world.people import STRANGER, Modifier, Person, Survivor
from backline.games.lonely_world.state import Backdrop, Call, Campaign
from backline.games.lonely_world.vocabulary import Move

NOBODY = "nobody"
_SOMEONE_ELSE = Option(STRANGER, "Someone else", "NPC")


def modifiers_for(survivor: Survivor, move: Move) -> list[Modifier]:
    return [each for each in survivor.modifiers if each.stat in (None, move.roll)]


def terms_for(survivor: Survivor, move: Move, target: Person, name: str) -> tuple[Term, ...]:
    """All that adds to the dice, except what the roller claims from the scene."""
    if move.roll == "hx":
        base = _alone(f"Hx with {name}", survivor.hx.get(target, 0))
    else:
        base = _alone(move.roll, survivor.stats[move.roll])
    if not survivor.modifiers:
        return base
    return (*base, *(Term(each.source, each.amount) for each in modifiers_for(survivor, move)))


@lru_cache(maxsize=512)
def _alone(label: str, amount: int) -> tuple[Term, ...]:
    return (Term(label, amount),)


def targets_for(backdrop: Backdrop, seat: Seat, move: Move) -> tuple[Option, ...]:
    survivors, anyone = _people(seat, backdrop.survivors, backdrop.names)
    return survivors if move.target == "survivor" else anyone


@reused
def _people(
    seat: Seat, survivors: tuple[Seat, ...], names: dict[Person, str]
) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    others = tuple(Option(each, names[each]) for each in survivors if each != seat)
    npcs = (Option(each, name, "NPC") for each, name in names.items() if each not in survivors)
    return others, (*npcs, *others, _SOMEONE_ELSE)


def can_make(survivors: Collection[Seat], seat: Seat, move: Move) -> bool:
    return move.target != "survivor" or any(other != seat for other in survivors)


def fields_for(
    backdrop: Backdrop, seat: Seat, weapon: OneOf, move: Move, target: Person = ""
) -> tuple[Field, ...]:
    aim = _target_field(backdrop, seat, move, target) if move.target != "nobody" else None
    fields = (aim, weapon if move.armed else None, claims_field(backdrop), _intent_field(move.intent))
    return tuple(filter(None, fields))


@lru_cache(maxsize=128)
def _intent_field(label: str) -> Text:
    return Text("intent", label, longest=200, optional=True)


def _target_field(backdrop: Backdrop, seat: Seat, move: Move, wanted: Person) -> Field:
    friends = backdrop.survivors if move.armed else None
    return _aim(targets_for(backdrop, seat, move), friends, wanted, move.target == "several")


@lru_cache(maxsize=256)
def _aim(
    options: tuple[Option, ...], friends: tuple[Seat, ...] | None, wanted: Person, several: bool
) -> Field:
    """An armed move is given the `friends`, whom nobody should shoot by tapping too fast."""
    people = [option.value for option in options]
    likely = next((each for each in people if each not in (friends or ())), people[-1])
    default = wanted if wanted in people else likely
    if several:
        return SomeOf("targets", "Who is listening?", options, 1, len(options), (default,))
    return OneOf("target", "Who?" if friends is None else "Against whom?", options, default)


def weapon_field(survivor: Survivor) -> OneOf:
    options = tuple(Option(gear.name, gear.name, f"{gear.harm} harm") for gear in survivor.weapons)
    return OneOf("weapon", "With what?", options, options[0].value)


@shared
def claims_field(backdrop: Backdrop) -> SomeOf | None:
    if not backdrop.claims:
        return None
    options = tuple(Option(str(each.id), each.claim, signed(each.amount)) for each in backdrop.claims)
    return SomeOf("claims", "Only if this roll is…", options, 0, len(options))


def _possible_moves(backdrop: Backdrop, survivor: Survivor) -> list[Move]:
    known = backdrop.library.moves_of(survivor)
    return [move for move in known if can_make(backdrop.survivors, survivor.seat, move)]


@reused
def move_offers(seat: Seat, backdrop: Backdrop, survivor: Survivor) -> Sequence[Offer]:
    return _move_offers(seat, backdrop, _possible_moves(backdrop, survivor), weapon_field(survivor))


@reused
def _move_offers(seat: Seat, backdrop: Backdrop, moves: list[Move], weapon: OneOf) -> Sequence[Offer]:
    """Most changes to a sheet leave these as they were."""
    return [
        Offer(f"move:{move.id}", seat, "move", move.name, fields_for(backdrop, seat, weapon, move), move.id)
        for move in moves
    ]


def declining_offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    for call in world.calls.values():
        if call.seat == seat:
            yield Offer(f"decline:{call.id}", seat, "decline", "Not now", about=str(call.id))


def declare(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    """Any move answers the MC's call, since the player decides what their survivor does."""
    for call in draft.state.calls.values():
        if call.seat == ask.seat and call.aids is None:
            draft.record(e.CallClosed(call.id))
    move = draft.state.library.moves[ask.about]
    theirs = [each for each in draft.state.moves.values() if each.seat == answer.get("target")]
    on_the_table = [each.id for each in theirs if move.helps and each.takes_help_from(ask.seat)]
    begin(draft, ask.seat, move, answer, aids=max(on_the_table, default=None))


def begin(
    draft: Draft[Campaign],
    seat: Seat,
    move: Move,
    answer: Answer,
    *,
    aids: int | None = None,
    answers: int | None = None,
) -> None:
    world = draft.state
    survivor = world.survivors[seat]
    targets: Sequence[Person] = answer.get("targets") or ([answer["target"]] if "target" in answer else [])
    claimed = [world.conditions[int(each)] for each in answer.get("claims", ())]
    first = targets[0] if targets else ""
    terms = terms_for(survivor, move, first, world.name(first))
    weapon = next((gear for gear in survivor.weapons if gear.name == answer.get("weapon")), None)
    opened = OpenMove(
        world.next_id,
        seat,
        move.id,
        (*terms, *(Term(each.claim, each.amount) for each in claimed)),
        tuple(targets),
        answer.get("intent", ""),
        aids,
        answers,
        helpers=tuple(each.helper for each in survivor.modifiers if each.helper),
        can_advance=move.id in survivor.advanced and move.advanced is not None,
        exchange=Exchange(weapon, armed=True) if weapon and move.armed else Exchange(),
    )
    draft.record(e.MoveDeclared(opened))
    forward = [each for each in modifiers_for(survivor, move) if each.until == "forward"]
    draft.record(*(e.ModifierEnded(seat, each, spent=True) for each in forward))
    draft.record(*(e.ConditionEnded(each, "it has been claimed") for each in claimed if each.once))


def call_offer(backdrop: Backdrop, survivor: Survivor) -> Offer:
    return _call_offer(survivor.seat, backdrop, _possible_moves(backdrop, survivor))


@reused
def _call_offer(seat: Seat, backdrop: Backdrop, possible: list[Move]) -> Offer:
    moves = tuple(Option(move.id, move.name, move.trigger) for move in possible)
    others = (Option(each, name) for each, name in backdrop.names.items() if each != seat)
    fields = (
        OneOf("move", "Which move?", moves, moves[0].value),
        OneOf("target", "Aimed at", (Option(NOBODY, "Their choice"), *others), NOBODY),
        Text("text", "What is happening?", longest=400, optional=True),
    )
    return Offer(f"call:{seat}", backdrop.mc, "call", f"Ask {backdrop.names[seat]} for a roll", fields, seat)


def call(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    """A new call replaces the last."""
    world = draft.state
    stale = [each for each in world.calls.values() if each.seat == ask.about and each.aids is None]
    draft.record(*(e.CallClosed(each.id) for each in stale))
    target = "" if answer["target"] == NOBODY else answer["target"]
    draft.record(e.RollCalled(Call(world.next_id, ask.about, answer["move"], answer["text"], target)))


def called_prompt(world: Campaign, call: Call) -> Prompt:
    move = world.library.moves[call.move]
    fields = fields_for(
        world.backdrop, call.seat, weapon_field(world.survivors[call.seat]), move, call.target
    )
    return Prompt(f"called:{call.id}", call.seat, "called", move.name, fields, move.id)


def decline(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    call = draft.state.calls[int(ask.about)]
    deed = "holds back" if call.aids is None else "does not help"
    text = f"{draft.state.name(call.seat)} {deed}." if ask.seat == call.seat else "The MC lets it pass."
    draft.record(e.CallClosed(call.id), e.Noted(text))


def drop_lapsed_calls(draft: Draft[Campaign]) -> None:
    world = draft.state
    for call in world.calls.values():
        helped = world.moves.get(call.aids or 0)
        too_late = call.aids is not None and not (helped and helped.takes_help_from(call.seat))
        move = world.library.moves[call.move]
        possible = call.seat in world.survivors and can_make(world.survivors, call.seat, move)
        if too_late or not possible:
            draft.record(e.CallClosed(call.id))
