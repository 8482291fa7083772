"""The shape of a campaign: its scenes, nights and sessions."""

from collections.abc import Iterator

from msgspec.structs import replace

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import Document, OneOf, Option, SomeOf, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import harm, packs, promises, settings, settling, sheets, survivors
from backline.games.lonely_world.catalogue import EXAMPLE, LIBRARY, TABLES
from backline.games.lonely_world.declaring import NOBODY
from backline.games.lonely_world.state import Campaign

_PACK = Document("file", "A TOML file of moves, playbooks or gear", EXAMPLE)
_SCENE = (
    Text("title", "Where are we?", 80),
    Text("text", "What is it like?", 600, optional=True, multiline=True),
)
_EPILOGUE = Text("epilogue", "Last words", 600, optional=True, multiline=True)


def running_offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    """Both the host and the MC have these."""
    if world.phase == "over":
        yield Offer("begin", seat, "begin", "Play another session")
        return
    if world.phase == "lobby" and world.mc and world.survivors:
        yield Offer("start", seat, "start", "Begin")
    yield settings.offer(world, seat)
    yield Offer("bring", seat, "bring", "Add moves, playbooks or gear", (_PACK,))


def begin(draft: Draft[Campaign], _ask: Ask, _answer: Answer) -> None:
    world = draft.state
    if world.premise is None:
        draft.record(e.PremiseNamed(TABLES.premises[0]))
    draft.record(e.SessionBegan(world.session + (world.phase != "lobby")))
    if world.phase == "over":
        _ask_afresh(draft)


def _ask_afresh(draft: Draft[Campaign]) -> None:
    """What was unanswered when the story closed comes back, under new ids."""
    world = draft.state
    for seat in world.vacant:
        draft.record(e.SurvivorAwaited(draft.state.next_id, seat))
    for crisis in world.crises.values():
        draft.record(e.CrisisEnded(crisis.id), e.CrisisBegan(replace(crisis, id=draft.state.next_id)))


def bring(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    file = answer["file"]
    draft.record(
        e.PackBrought(file.name, packs.read_pack(file.name, file.text, draft.state.library, LIBRARY.moves))
    )


def mc_offers(world: Campaign) -> Iterator[Offer]:
    mc = world.mc
    yield Offer("scene", mc, "scene", "New scene", _SCENE)
    if sleepers := tuple(harm.sleeper(world, each) for each in world.survivors.values()):
        who = SomeOf("who", "Who sleeps?", sleepers, 1, len(sleepers), tuple(world.survivors))
        yield Offer("sleep", mc, "sleep", "Sleep", (who,))
    if world.between_sessions:
        yield Offer("begin", mc, "begin", "Begin the next session")
    else:
        yield Offer("end-session", mc, "end-session", "End the session")
    yield Offer("close", mc, "close", "Close the story", (_EPILOGUE,), drastic=True)
    for each in world.conditions.values():
        yield Offer(f"resolve:{each.id}", mc, "resolve", "Resolved", about=str(each.id))
    if world.conditions:
        yield Offer("interrupt", mc, "interrupt", "Interrupt the talk")


def set_scene(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    _end_scene(draft)
    if draft.state.between_sessions:
        begin(draft, ask, answer)
    draft.record(e.SceneSet(answer["title"], answer["text"]))
    if answer["text"]:
        draft.record(e.Noted(answer["text"]))


def _end_scene(draft: Draft[Campaign]) -> None:
    draft.record(*(e.ConditionEnded(each, "the scene ends") for each in draft.state.conditions.values()))


def resolve(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    draft.record(e.ConditionEnded(draft.state.conditions[int(ask.about)], "it is resolved"))


def interrupt(draft: Draft[Campaign], _ask: Ask, _answer: Answer) -> None:
    fragile = [each for each in draft.state.conditions.values() if each.fragile]
    draft.record(e.Noted("The talk is interrupted." if fragile else "The talk is interrupted, but not over."))
    draft.record(*(e.ConditionEnded(each, "the talk is interrupted") for each in fragile))


def sleep(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    draft.record(e.Slept(answer["who"]))
    for seat in answer["who"]:
        harm.sleep(draft, seat)


def _drop_open_moves(draft: Draft[Campaign], why: str) -> None:
    for serial in draft.state.moves:
        settling.call_off(draft, serial, why)
    draft.record(*(e.CallClosed(serial) for serial in draft.state.calls))


def end_session(draft: Draft[Campaign], _ask: Ask, _answer: Answer) -> None:
    _drop_open_moves(draft, "the session ends")
    _end_scene(draft)
    draft.record(e.SessionEnded(draft.state.next_id, tuple(draft.state.survivors)))
    promises.recall(draft)


def debrief_prompt(world: Campaign, seat: Seat) -> Prompt:
    others = (
        Option(it.seat, it.name, "gets +1 Hx with you") for it in world.survivors.values() if it.seat != seat
    )
    fields = (
        OneOf("closer", "Who knows you better now?", (*others, Option(NOBODY, "Nobody")), NOBODY),
        *([survivors.highlights_field(world.survivors[seat].highlights)] if world.highlighting else []),
    )
    title = "The session is over" if world.between_sessions else "Look back on the last session"
    return Prompt(f"debrief:{world.debriefing[seat]}", seat, "debrief", title, fields)


def debrief(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    survivor = draft.state.survivors[ask.seat]
    if answer["closer"] != NOBODY:
        sheets.change_hx(draft, answer["closer"], ask.seat, 1, f"{survivor.name} has let them in")
    draft.record(e.Debriefed(ask.seat, answer.get("highlights", survivor.highlights)))


def close(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    """Sheets are kept as they stand, so that the story can be opened again."""
    _drop_open_moves(draft, "the story closes")
    draft.record(*(e.PreviewClosed(serial, landed=False) for serial in draft.state.previews))
    _end_scene(draft)
    if not draft.state.between_sessions:
        promises.recall(draft)
    draft.record(e.StoryClosed(answer["epilogue"]))
