"""The steps of a move that ask somebody something."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from backline.engine.asks import Answer, Ask, Prompt, Seat
from backline.engine.fields import Field, Number, OneOf, Option, SomeOf, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import agenda, exchange, sheets
from backline.games.lonely_world import events as e
from backline.games.lonely_world import vocabulary as v
from backline.games.lonely_world.open_moves import Defence, McMove, OpenMove, Task, total
from backline.games.lonely_world.people import Person
from backline.games.lonely_world.state import Campaign

OWN_WORDS = "own"
ANY_MISS = (
    "Something that was far off is suddenly near.",
    "Somewhere close, something has stopped to listen.",
    "Someone has seen this, and is already walking away to tell.",
    "The way back is no longer there.",
    "A strap gives, and something you need rolls out of reach.",
    "You look round, and the others are not where you left them.",
    "It goes quiet, in the way that it does just beforehand.",
)
_UNITS: dict[type[v.Counted], str] = {v.Harm: "harm", v.Stress: "stress", v.Supply: "supply", v.Hx: "Hx"}


def prompt(world: Campaign, move: OpenMove, task: Task) -> Prompt | None:
    """`None` for a step that needs nobody, or that has nothing left to choose from."""
    asked = _question(world, move, task)
    if asked is None:
        return None
    seat, kind, title, fields = asked
    about = f"{move.id}.{task.number}"
    return Prompt(f"step:{about}", seat, kind, agenda.worded(world, move, task, title, seat), fields, about)


def _question(world: Campaign, move: OpenMove, task: Task) -> tuple[Seat, str, str, tuple[Field, ...]] | None:
    step = task.step
    field: Field | None
    match step:
        case v.Pick() if field := _picks(world, move, task, step):
            return agenda.chooser(world, move, task, step.by), "pick", step.ask, (field,)
        case v.Whom() if people := _candidates(world, move, step):
            field = OneOf("whom", "Who?", tuple(Option(each, world.name(each)) for each in people), people[0])
            return agenda.chooser(world, move, task, step.by), "whom", step.ask, (field,)
        case v.Tell():
            fields = _telling(agenda.worded(world, move, task, each) for each in step.suggestions)
            return agenda.chooser(world, move, task, step.by), "tell", step.ask, fields
        case McMove():
            general = (ANY_MISS[(move.id + at) % len(ANY_MISS)] for at in range(2))
            fields = _telling(agenda.worded(world, move, task, it) for it in (*step.suggestions, *general))
            stress = Number("stress", f"Stress for {world.name(move.seat)}", 0, 3, 0)
            return world.mc, "mc-move", "{roller} missed. Make your move.", (*fields, stress)
        case v.Threat() if move.answers is None:
            field = Number("harm", "Harm, before armor", 0, 6, exchange.likely_threat(world, task.target))
            title = "How much harm is coming at {roller}?"
            if task.target in world.survivors:
                title += " If {target} fights back with a roll, that roll decides instead."
            return world.mc, "threat", title, (field,)
        case v.Counted() if field := _amount(world, move, task, step):
            return world.mc, "amount", "Say how much.", (field,)
        case Defence() if fields := exchange.defence_fields(world, move, task):
            harm = total(exchange.dealt(move.exchange))
            return task.target, "defend", f"{{roller}} is about to deal you {harm} harm.", fields
    return None


def _picks(world: Campaign, move: OpenMove, task: Task, step: v.Pick) -> SomeOf | None:
    """A cost that can't be paid can't be picked, and the count shrinks to what is left."""
    options = tuple(
        Option(choice.id, agenda.worded(world, move, task, choice.text))
        for choice in step.options
        if all(_can_pay(world, move, task, each) for each in choice.then)
    )
    least, most = min(step.count, len(options)), min(step.up_to or step.count, len(options))
    return SomeOf("picks", "Your choices", options, least, most) if options else None


def _supply_of(world: Campaign, move: OpenMove, task: Task, step: v.Supply) -> int:
    payer = world.survivors.get(agenda.person(move, task, step.who))
    return payer.supply if payer else abs(step.up_to or step.amount)


def _can_pay(world: Campaign, move: OpenMove, task: Task, step: v.Step) -> bool:
    return not isinstance(step, v.Supply) or _supply_of(world, move, task, step) >= -step.amount


def _candidates(world: Campaign, move: OpenMove, step: v.Whom) -> list[Person]:
    involved = (move.seat, *move.targets) if step.among == "onlookers" else ()
    return [each for each in world.present() if each not in involved]


def _telling(suggestions: Iterable[str]) -> tuple[Field, ...]:
    """Typing is never required: most of this game is said aloud."""
    text = Text("text", "In your own words", longest=600, optional=True)
    options = tuple(Option(str(at + 1), each) for at, each in enumerate(suggestions))
    if not options:
        return (text,)
    return OneOf("suggestion", "Suggestions", (*options, Option(OWN_WORDS, "My own")), OWN_WORDS), text


def _amount(world: Campaign, move: OpenMove, task: Task, step: v.Counted) -> Number | None:
    least, most = abs(step.amount), abs(step.up_to or step.amount)
    if isinstance(step, v.Supply) and step.amount < 0:
        most = min(most, _supply_of(world, move, task, step))
    unit = (step.stat or "on every roll") if isinstance(step, v.Modify) else _UNITS.get(type(step), "points")
    who = world.name(agenda.person(move, task, getattr(step, "who", "roller")))
    label = f"How much {unit} {'for' if step.amount > 0 else 'from'} {who}?"
    return Number("amount", label, least, most, least) if most > least else None


def decide(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    serial, number = map(int, ask.about.split("."))
    move = draft.state.moves[serial]
    task = next(task for task in move.agenda if task.number == number)
    match step := task.step:
        case v.Pick():
            _pick(draft, move, task, ask.seat, [each for each in step.options if each.id in answer["picks"]])
        case v.Whom():
            asked = agenda.worded(draft.state, move, task, step.ask)
            draft.record(e.Picked(move.id, ask.seat, (draft.state.name(answer["whom"]),), ask=asked))
            agenda.done(draft, move, task, step.then, answer["whom"])
        case v.Tell() | McMove():
            _tell(draft, move, task, ask, answer)
        case v.Threat():
            draft.record(e.Noted(f"Coming at {draft.state.name(move.seat)}: {answer['harm']} harm."))
            exchange.shape(draft, move, incoming=answer["harm"])
            agenda.done(draft, move, task)
        case v.Counted():
            amount = answer["amount"] if step.amount > 0 else -answer["amount"]
            agenda.done(draft, move, task, [replace(step, amount=amount, up_to=None)])
        case Defence():
            exchange.defend(draft, move, task, answer)


def _pick(draft: Draft[Campaign], move: OpenMove, task: Task, seat: Seat, chosen: Sequence[v.Choice]) -> None:
    step = task.step
    assert isinstance(step, v.Pick)
    texts = tuple(agenda.worded(draft.state, move, task, choice.text) for choice in chosen)
    steps = tuple(each for choice in chosen for each in choice.then)
    if step.double:
        steps = (v.Pick("Which one counts double?", step.by, tuple(_ways_to_double(chosen))),)
    # A player's first pick follows from the result. Any other makes no sense without its question.
    obvious = seat != draft.state.mc and not (move.picks and seat == move.seat)
    asked = "" if obvious else agenda.worded(draft.state, move, task, step.ask)
    draft.record(e.Picked(move.id, seat, texts, steps if step.owed else (), asked))
    agenda.done(draft, move, task, () if step.owed else steps)


def _ways_to_double(chosen: Sequence[v.Choice]) -> Iterator[v.Choice]:
    """A doubled pick doubles its numbers. If it has none, the MC tells what twice as good means."""
    for lucky in chosen:
        twice = _doubled(lucky.then)
        if twice == lucky.then:
            twice = (
                *twice,
                v.Tell("How is it twice as good?", suggestions=("It could not have gone better.",)),
            )
        then = tuple(step for choice in chosen for step in (twice if choice is lucky else choice.then))
        yield v.Choice(f"Doubled: {lucky.text}"[:300], lucky.id, then)


def _doubled(steps: tuple[v.Step, ...]) -> tuple[v.Step, ...]:
    def twice(amount: int) -> int:
        return max(-6, min(6, 2 * amount))

    def double(step: v.Step) -> v.Step:
        match step:
            case v.Counted():
                return replace(step, amount=twice(step.amount), up_to=step.up_to and twice(step.up_to))
            case v.Pick():
                return replace(
                    step, options=tuple(replace(it, then=_doubled(it.then)) for it in step.options)
                )
            case v.Whom():
                return replace(step, then=_doubled(step.then))
            case v.Each():
                return replace(step, survivor=_doubled(step.survivor), npc=_doubled(step.npc))
        return step

    return tuple(map(double, steps))


def _tell(draft: Draft[Campaign], move: OpenMove, task: Task, ask: Ask, answer: Answer) -> None:
    world, step = draft.state, task.step
    options = [each for field in ask.fields if isinstance(field, OneOf) for each in field.options[:-1]]
    suggested = [each.label for each in options if each.value == answer["suggestion"]]
    text = " ".join((*suggested, answer["text"])).strip()
    audience = agenda.confidants(world, move, task)
    reader = ask.seat if audience else None
    asked = agenda.worded(world, move, task, step.ask, reader) if isinstance(step, v.Tell) else ""
    draft.record(e.Spoke(move.id, ask.seat, task.strand, asked, text, audience=audience))
    sheets.change(draft, move.seat, "stress", answer.get("stress", 0), "a miss")
    agenda.done(draft, move, task)
