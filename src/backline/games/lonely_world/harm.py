"""Harm from preview to sheet, and what comes of reaching the top of harm or stress."""

from collections.abc import Iterator, Sequence

from backline.engine.asks import Answer, Ask, Prompt, Seat
from backline.engine.fields import Number, OneOf, Option, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import settling, sheets
from backline.games.lonely_world.open_moves import Term
from backline.games.lonely_world.people import Person, Survivor
from backline.games.lonely_world.state import Blow, Campaign, Crisis, Preview

_VERDICTS = (Option("land", "Let it land"), Option("waive", "Call it off"))


def blow(world: Campaign, victim: Person, terms: Sequence[Term], *, armor: bool = True) -> Blow:
    target = world.survivors.get(victim) or world.npcs.get(victim)
    worn = [Term("armor", -target.armor)] if armor and target and target.armor else []
    return Blow(victim, (*terms, *worn))


def preview(draft: Draft[Campaign], source: str, blows: Sequence[Blow]) -> None:
    if blows:
        draft.record(e.HarmPreviewed(Preview(draft.state.next_id, source, tuple(blows))))


def prompts(world: Campaign) -> Iterator[Prompt]:
    for each in world.previews.values():
        verdict = OneOf("verdict", "The harm", _VERDICTS, "land")
        yield Prompt(f"land:{each.id}", world.mc, "land", "Harm is about to land", (verdict,), str(each.id))
    for crisis in world.crises.values():
        yield _crisis_prompt(world, crisis)


def _crisis_prompt(world: Campaign, crisis: Crisis) -> Prompt:
    key, top = f"crisis:{crisis.id}", world.stand_ins.tops[crisis.track]
    plight = f"{world.name(crisis.seat)} is at {top} {crisis.track}"
    if crisis.track == "stress":
        words = Text("text", "How do they break?", longest=600, optional=True)
        left = Number("stress", "Stress left afterwards", 0, top - 1, top // 2)
        return Prompt(key, world.mc, "break", f"{plight}, and breaks.", (words, left), crisis.seat)
    words = Text("text", "How does it go?", longest=600, optional=True)
    fates = (Option("lives", f"They hang on, at {top - 1} harm"), Option("dies", "They die"))
    fate = OneOf("fate", "Their fate", fates, "lives")
    return Prompt(key, world.mc, "death", f"{plight}. Is this the end?", (fate, words), crisis.seat)


def land(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    shown = draft.state.previews[int(ask.about)]
    landed = answer["verdict"] == "land"
    draft.record(e.PreviewClosed(shown.id, landed))
    for each in shown.blows if landed else ():
        survivor = draft.state.survivors.get(each.victim)
        if survivor and survivor.stabilized and each.harm:
            draft.record(e.StabilityChanged(each.victim, stable=False))
        sheets.change(draft, each.victim, "harm", each.harm, shown.source)


def break_down(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    draft.record(e.Broke(ask.about, draft.state.name(ask.about), answer["text"]))
    relief = answer["stress"] - draft.state.stand_ins.breaking_stress
    sheets.change(draft, ask.about, "stress", relief, "after breaking")


def confirm_death(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    seat, name = ask.about, draft.state.name(ask.about)
    if answer["fate"] == "lives":
        draft.record(e.Noted(f"{name} hangs on. {answer['text']}".strip()))
        sheets.change(draft, seat, "harm", -1, "the MC’s word")
    else:
        _close_affairs(draft, seat, f"{name} is dead")
        draft.record(e.Died(seat, name, answer["text"]), e.SurvivorAwaited(draft.state.next_id, seat))


def _close_affairs(draft: Draft[Campaign], seat: Seat, why: str) -> None:
    """The seat's next survivor must inherit nothing that was aimed at this one."""
    world = draft.state
    for move in world.moves.values():
        if seat in (move.seat, *move.targets, *(task.target for task in move.agenda)):
            settling.call_off(draft, move.id, why)
    draft.record(*(e.CrisisEnded(each.id) for each in world.crises.values() if each.seat == seat))
    end_promises(draft, seat)
    for shown in world.previews.values():
        if any(each.victim == seat for each in shown.blows):
            draft.record(e.PreviewClosed(shown.id, landed=False))
            preview(draft, shown.source, [each for each in shown.blows if each.victim != seat])


def end_promises(draft: Draft[Campaign], person: Person) -> None:
    promises = [each for each in draft.state.promises.values() if person in (each.who, each.to)]
    draft.record(*(e.PromiseClosed(each, kept=False) for each in promises))


def overnight(world: Campaign, survivor: Survivor) -> int:
    """Slight harm heals, and grave harm worsens unless it is stabilized."""
    limits = world.stand_ins
    if 0 < survivor.harm <= limits.healing_harm:
        return -1
    return 1 if limits.worsening_harm <= survivor.harm < limits.deadly_harm and not survivor.stabilized else 0


def sleeper(world: Campaign, survivor: Survivor) -> Option:
    """With what the night would do to them."""
    after = survivor.harm + overnight(world, survivor)
    hint = f"harm {survivor.harm} → {after}" if after != survivor.harm else ""
    if after > survivor.harm:
        deadly = after == world.stand_ins.deadly_harm
        hint += ", and may die, unless stabilized" if deadly else ", unless stabilized"
    return Option(survivor.seat, survivor.name, hint)


def sleep(draft: Draft[Campaign], seat: Seat) -> None:
    survivor = draft.state.survivors[seat]
    change = overnight(draft.state, survivor)
    sheets.change(draft, seat, "harm", change, "a night without care" if change > 0 else "sleep")
    draft.record(*(e.ModifierEnded(seat, each) for each in survivor.modifiers if each.until == "sleep"))
