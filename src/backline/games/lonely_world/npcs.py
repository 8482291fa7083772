"""The MC's people and groups, which nobody else knows of until they are revealed."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Field, Flag, Number, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.lonely_world import corrections, dealing, harm
from backline.games.lonely_world import events as e
from backline.games.lonely_world.people import Npc, Person
from backline.games.lonely_world.sheets import NPC_HARM_TOP
from backline.games.lonely_world.state import Campaign


def _fields(npc: Npc) -> tuple[Field, ...]:
    return (
        Text("name", "Name", 40, npc.name),
        Flag("group", "A group, not one person", npc.group),
        Number("deals", "Harm that they deal", 0, 6, npc.deals),
        Number("armor", "Armor", 0, 3, npc.armor),
        Text("notes", "Notes, for your eyes only", 1000, npc.notes, optional=True, multiline=True),
    )


@reused
def offers(mc: Seat, npcs: dict[Person, Npc], playing: bool) -> Sequence[Offer]:
    fields = (*_fields(Npc("", "", deals=2)), Flag("revealed", "The players can see them now"))
    adding = Offer("add-npc", mc, "add-npc", "Add an NPC", fields)
    return [adding, *(offer for npc in npcs.values() for offer in _offers_about(mc, npc, playing=playing))]


def _offers_about(mc: Seat, npc: Npc, *, playing: bool) -> Iterator[Offer]:
    yield dealing.offer(mc, "edit-npc", "Edit", npc.id, *_fields(npc))
    yield corrections.offer(mc, f"{npc.id}/harm", "harm", 0, NPC_HARM_TOP, npc.harm)
    if not npc.revealed:
        yield dealing.offer(mc, "reveal-npc", "Reveal", npc.id)
    elif playing:
        yield dealing.harm_offer(mc, npc.id)
        yield dealing.offer(mc, "drop-npc", "They drop", npc.id)
    yield dealing.offer(mc, "remove-npc", "They leave the story", npc.id)


def add(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    serial = draft.state.npc_serial + 1
    npc = _write(draft, Npc(f"n{serial}", ""), answer, serial)
    if answer["revealed"]:
        _show(draft, npc)


def edit(draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
    was = draft.state.npcs[ask.about]
    npc = _write(draft, was, answer, draft.state.npc_serial)
    if npc.revealed and (npc.name, npc.group, npc.armor) != (was.name, was.group, was.armor):
        _show(draft, npc)


def _write(draft: Draft[Campaign], was: Npc, answer: Answer, serial: int) -> Npc:
    npc = replace(was, **{field.name: answer[field.name] for field in _fields(was)})
    draft.record(e.NpcWritten(npc, serial, audience=(draft.state.mc,)))
    return npc


def reveal(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    _show(draft, draft.state.npcs[ask.about])


def _show(draft: Draft[Campaign], npc: Npc) -> None:
    draft.record(e.NpcShown(npc.id, npc.name, npc.group, npc.armor, npc.harm, first=not npc.revealed))


def remove(draft: Draft[Campaign], ask: Ask, _answer: Answer) -> None:
    npc = draft.state.npcs[ask.about]
    harm.end_promises(draft, npc.id)
    audience = None if npc.revealed else (draft.state.mc,)
    draft.record(e.NpcGone(npc.id, npc.name, dropped=ask.kind == "drop-npc", audience=audience))
