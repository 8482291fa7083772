"""The one exchange of harm in a fight, and a survivor's defence against another."""

from typing import Any

from msgspec.structs import replace

from backline.engine.asks import Answer
from backline.engine.fields import Field, OneOf, Option
from backline.engine.rules import Draft
from backline.games.lonely_world import agenda, declaring, harm
from backline.games.lonely_world import events as e
from backline.games.lonely_world.open_moves import Exchange, OpenMove, Task, Term
from backline.games.lonely_world.people import STRANGER, Person
from backline.games.lonely_world.state import Blow, Campaign

TAKE_IT = "take-it"
_USUAL_THREAT = 2


def shape(draft: Draft[Campaign], move: OpenMove, **changes: Any) -> None:
    draft.record(e.ExchangeShaped(move.id, replace(move.exchange, **changes)))


def likely_threat(world: Campaign, enemy: Person) -> int:
    if enemy in world.survivors:
        return world.survivors[enemy].weapons[0].harm
    return world.npcs[enemy].deals if enemy in world.npcs else _USUAL_THREAT


def defence_fields(world: Campaign, move: OpenMove, task: Task) -> tuple[Field, ...]:
    """Empty unless this move is about to hurt a survivor. A defence is not itself defended against."""
    defender = world.survivors.get(task.target)
    if not defender or move.exchange.deals == "none" or move.answers is not None:
        return ()
    ways = [
        Option(each.id, each.name, each.trigger) for each in world.library.moves_of(defender) if each.defends
    ]
    how = OneOf("move", "Your answer", (*ways, Option(TAKE_IT, "Take it", "No roll")), ways[0].value)
    claims = declaring.claims_field(world.backdrop)
    return (
        how,
        replace(declaring.weapon_field(defender), label="If you fight back, with what?"),
        *([claims] if claims else []),
    )


def defend(draft: Draft[Campaign], move: OpenMove, task: Task, answer: Answer) -> None:
    agenda.done(draft, move, task)
    if answer["move"] == TAKE_IT:
        draft.record(e.Noted(f"{draft.state.name(task.target)} does not resist."))
    else:
        rule = draft.state.library.moves[answer["move"]]
        aimed = answer if rule.target == "nobody" else {**answer, "target": move.seat}
        declaring.begin(draft, task.target, rule, aimed, answers=move.id)


def trade(draft: Draft[Campaign], move: OpenMove, task: Task) -> None:
    """A defence deals no harm of its own: it hands its result to the attack."""
    world = draft.state
    if move.answers is None:
        harm.preview(draft, world.library.moves[move.move].name, blows(world, move, task.target))
    elif move.answers in world.moves:
        draft.record(e.Defended(move.answers, move.exchange))


def blows(world: Campaign, move: OpenMove, enemy: Person) -> list[Blow]:
    own, theirs = move.exchange, move.defence or Exchange()
    stated = [] if own.incoming is None else [Term("incoming", own.incoming)]
    # A defender who fights back deals what their own move gives, in place of what the MC stated.
    sides = (
        (enemy or STRANGER, dealt(own), theirs),
        (move.seat, dealt(theirs) if theirs.armed else stated, own),
    )
    return [_blow(world, victim, terms, guard) for victim, terms, guard in sides if terms and terms[0].amount]


def dealt(side: Exchange) -> list[Term]:
    """Half harm is the weapon's, halved and rounded up; then any extra."""
    if side.deals == "none":
        return []
    name, rating = side.weapon.name, side.weapon.harm
    base = Term(name, rating) if side.deals == "full" else Term(f"{name}, halved", (rating + 1) // 2)
    return [base, *([Term("extra", side.extra)] if side.extra else [])]


def _blow(world: Campaign, victim: Person, terms: list[Term], guard: Exchange) -> Blow:
    blow = harm.blow(world, victim, terms)
    spared = blow.harm if guard.unharmed else guard.spared
    why = "avoided altogether" if guard.unharmed else "spared"
    return Blow(victim, (*blow.terms, Term(why, -spared))) if spared else blow
