"""From the dice to the tier: helping, settling, and cancelling."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces
from backline.engine.fields import Field, OneOf, Option
from backline.engine.rules import Draft
from backline.games.lonely_world import agenda, declaring, sheets
from backline.games.lonely_world import events as e
from backline.games.lonely_world.odds import tier_of
from backline.games.lonely_world.open_moves import AnyStep, Defence, McMove, OpenMove, Task, Trade
from backline.games.lonely_world.state import Call, Campaign
from backline.games.lonely_world.vocabulary import Move, Result, Tier


def tier_now(move: OpenMove) -> Tier:
    return move.tier or ("miss" if move.spoiled else tier_of(move.total, advanced=move.can_advance))


def rolled(draft: Draft[Campaign], serial: int, faces: Faces) -> None:
    draft.record(e.Rolled(serial, faces))
    world = draft.state
    move = world.moves[serial]
    rule = world.library.moves[move.move]
    if world.highlighting and rule.roll in world.survivors[move.seat].highlights:
        sheets.change(draft, move.seat, "experience", 1, f"{rule.roll} is highlighted")
    if move.aids in world.moves:
        draft.record(e.HelpTried(move.aids, move.seat, fumbled=tier_now(move) == "miss"))
    # Nobody helps a helper, so there is nothing to wait for.
    if rule.helps:
        _settle(draft, move)


def can_settle(world: Campaign, move: OpenMove) -> bool:
    """Not while the MC has yet to say whether a roll stands after a missed Help."""
    fumbles = (each for each in world.moves.values() if each.aids == move.id and each.tier == "miss")
    undecided = any(not isinstance(task.step, McMove) for each in fumbles for task in each.agenda)
    return move.unsettled and not undecided


def settle_prompt(move: OpenMove) -> Prompt:
    # Help that lands leaves the id alone, so that it never refuses the roller's tap.
    return Prompt(
        f"settle:{move.id}.{move.fumbles}", move.seat, "settle", "Take the result", about=str(move.id)
    )


def settle(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    _settle(draft, draft.state.moves[int(ask.about)])


def result_text(world: Campaign, move: OpenMove) -> str:
    """What it comes to, or would if it were settled now."""
    if move.tier:
        return move.result
    at_survivors = any(each in world.survivors for each in move.targets)
    results = _results(world.library.moves[move.move], tier_now(move))
    text = " ".join(each.text if at_survivors else each.npc_text or each.text for each in results)
    return agenda.worded(world, move, Task(0, Trade(), move.sole_target), text)


def _settle(draft: Draft[Campaign], move: OpenMove) -> None:
    tier, rule = tier_now(move), draft.state.library.moves[move.move]
    steps: list[AnyStep] = [step for each in _results(rule, tier) for step in each.steps]
    steps += (Defence(), Trade())
    if tier == "miss":
        steps.append(McMove(rule.miss.suggestions))
    tasks = tuple(Task(number, step, move.sole_target) for number, step in enumerate(steps))
    draft.record(e.Settled(move.id, tier, result_text(draft.state, move), tasks))


def _results(rule: Move, tier: Tier) -> tuple[Result, ...]:
    """A 13+ includes the 10+."""
    if tier == "advanced" and rule.advanced:
        return (rule.advanced,) if rule.advanced.instead else (rule.strong, rule.advanced)
    return (rule.miss if tier == "miss" else rule.weak if tier == "weak" else rule.strong,)


def helping_moves(world: Campaign, seat: Seat) -> list[Move]:
    return [move for move in world.library.moves_of(world.survivors[seat]) if move.helps]


def _help_fields(world: Campaign, seat: Seat) -> tuple[Field, ...]:
    ways = tuple(Option(move.id, move.name) for move in helping_moves(world, seat))
    claims = declaring.claims_field(world.backdrop)
    return (OneOf("move", "How?", ways, ways[0].value), *([claims] if claims else []))


def offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    for move in world.moves.values():
        about, helpers = str(move.id), list(filter(move.takes_help_from, world.survivors))
        if seat in helpers:
            title = f"Help {world.name(move.seat)}"
            yield Offer(f"help:{about}", seat, "help", title, _help_fields(world, seat), about)
        unasked = tuple(Option(each, world.name(each)) for each in helpers if each not in move.asked)
        if seat == move.seat and unasked:
            whom = OneOf("whom", "Ask whom?", unasked, unasked[0].value)
            yield Offer(f"plead:{about}", seat, "plead", "Ask for help", (whom,), about)
        if seat == world.mc and can_settle(world, move):
            yield Offer(f"settle:{about}", seat, "settle", "Settle it", about=about)
        if seat == world.mc:
            yield Offer(f"cancel:{about}", seat, "cancel", "Cancel the move", about=about)


def plead(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    world, whom = draft.state, answer["whom"]
    way = helping_moves(world, whom)[0]
    draft.record(e.RollCalled(Call(world.next_id, whom, way.id, target=ask.seat, aids=int(ask.about))))


def plea_prompt(world: Campaign, call: Call) -> Prompt:
    title = f"{world.name(call.target)} asks for your help"
    return Prompt(f"plea:{call.id}", call.seat, "help", title, _help_fields(world, call.seat), str(call.aids))


def help_out(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    helped = draft.state.moves[int(ask.about)]
    rule = draft.state.library.moves[answer["move"]]
    declaring.begin(draft, ask.seat, rule, {**answer, "target": helped.seat}, aids=helped.id)


def cancel(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    call_off(draft, int(ask.about), "the MC cancels it")


def call_off(draft: Draft[Campaign], serial: int, why: str) -> None:
    """What has already reached the sheets stays. A defence goes with the attack that it answers."""
    world = draft.state
    if move := world.moves.get(serial):
        title = f"{world.name(move.seat)}’s {world.library.moves[move.move].name}"
        draft.record(e.MoveClosed(serial, f"{title} is off: {why}."))
        for other in world.moves.values():
            if other.answers == serial:
                call_off(draft, other.id, "the attack is off")
