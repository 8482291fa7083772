"""The rules for changing a number on a sheet, whoever changes it."""

from itertools import chain, count

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.engine.text import signed
from backline.games.lonely_world import events as e
from backline.games.lonely_world.people import Modifier, Person, Track
from backline.games.lonely_world.state import Campaign, Crisis
from backline.games.lonely_world.vocabulary import Gear, Stat, Until

NPC_HARM_TOP = 30
_ENDS: dict[Until, str] = {"forward": "forward", "sleep": "until sleep", "ongoing": "ongoing"}


def change(draft: Draft[Campaign], who: Person, track: Track, amount: int, why: str) -> None:
    """A number stops at the ends of its track. NPCs keep only harm."""
    world = draft.state
    if survivor := world.survivors.get(who):
        was = survivor.track(track)
        now = min(max(was + amount, 0), world.stand_ins.tops[track])
        if now != was:
            draft.record(e.TrackChanged(who, track, was, now, why))
            _mind_the_top(draft, who, track)
    elif (npc := world.npcs.get(who)) and track == "harm":
        now = min(max(npc.harm + amount, 0), NPC_HARM_TOP)
        if now != npc.harm:
            audience = None if npc.revealed else (world.mc,)
            draft.record(e.TrackChanged(who, track, npc.harm, now, why, audience=audience))


def _mind_the_top(draft: Draft[Campaign], seat: Seat, track: Track) -> None:
    """At the top of harm the MC confirms death, and at the top of stress says how the survivor breaks."""
    world = draft.state
    for crisis in world.crises.values():
        if (crisis.seat, crisis.track) == (seat, track):
            draft.record(e.CrisisEnded(crisis.id))
    if track in ("harm", "stress") and world.survivors[seat].track(track) == world.stand_ins.tops[track]:
        draft.record(e.CrisisBegan(Crisis(world.next_id, seat, track)))


def change_hx(draft: Draft[Campaign], seat: Person, other: Person, amount: int, why: str) -> None:
    """One-way: only the first person's sheet changes. Past either end it resets, and marks experience."""
    world = draft.state
    if seat not in world.survivors or other == seat or other not in world.present():
        if seat in world.npcs:
            way = "rises" if amount > 0 else "sinks"
            draft.record(e.Noted(f"{world.name(other)} {way} in the eyes of {world.name(seat)}."))
        return
    was = world.survivors[seat].hx.get(other, 0)
    now = was + amount
    draft.record(e.HxChanged(seat, other, was, now, why))
    if not world.stand_ins.low_hx < now < world.stand_ins.high_hx:
        draft.record(e.HxChanged(seat, other, now, 1 if now > 0 else 0, "it resets"))
        change(draft, seat, "experience", 1, "an Hx reset")


def give_modifier(
    draft: Draft[Campaign], seat: Person, amount: int, source: str, until: Until, stat: Stat | None
) -> None:
    if seat in draft.state.survivors and amount:
        draft.record(e.ModifierGained(seat, Modifier(draft.state.next_id, amount, source, until, stat)))


def add_gear(draft: Draft[Campaign], seat: Seat, gear: Gear) -> None:
    """Gear is known by its name, so a second of a kind is numbered."""
    held = {each.name for each in draft.state.survivors[seat].gear}
    names = chain([gear.name], (f"{gear.name[:34]} ({number})" for number in count(2)))
    draft.record(e.GearGained(seat, replace(gear, name=next(name for name in names if name not in held))))


def describe_hx(hx: int) -> str:
    return signed(hx) if hx else "0"


def describe_modifier(modifier: Modifier) -> str:
    return " ".join(filter(None, (signed(modifier.amount), modifier.stat, _ENDS[modifier.until])))


def describe_gear(gear: Gear) -> str:
    """What goes in brackets after its name."""
    ratings = [f"{rating} {kind}" for kind, rating in (("harm", gear.harm), ("armor", gear.armor)) if rating]
    return ", ".join((*ratings, *gear.tags))
