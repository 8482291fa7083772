"""How each fact changes the state. Nothing here judges a rule."""

from typing import Any

from msgspec.structs import replace

from backline.engine.asks import Seat
from backline.engine.folds import Folds, without
from backline.games.lonely_world import events as e
from backline.games.lonely_world.open_moves import Words
from backline.games.lonely_world.people import Person
from backline.games.lonely_world.state import Campaign, Scene

FOLDS = Folds[Campaign]()
_on = FOLDS.on
_REMEMBERED_DEAD = 6
_REMEMBERED_LINES = 40


def _opened(world: Campaign, shelf: str, serial: int, item: object) -> Campaign:
    return replace(world, serial=serial, **{shelf: {**getattr(world, shelf), serial: item}})


def _sheet(world: Campaign, seat: Seat, **changes: Any) -> Campaign:
    return replace(world, survivors={**world.survivors, seat: replace(world.survivors[seat], **changes)})


def _added(world: Campaign, seat: Seat, name: str, item: object) -> Campaign:
    return _sheet(world, seat, **{name: (*getattr(world.survivors[seat], name), item)})


def _npc(world: Campaign, npc: Person, **changes: Any) -> Campaign:
    return replace(world, npcs={**world.npcs, npc: replace(world.npcs[npc], **changes)})


def _move(world: Campaign, serial: int, **changes: Any) -> Campaign:
    move = replace(world.moves[serial], **changes)
    last = move if world.last_roll and world.last_roll.id == serial else world.last_roll
    return replace(world, moves={**world.moves, serial: move}, last_roll=last)


def _gone(world: Campaign, person: Person) -> Campaign:
    """Without this person, or anyone's Hx with them."""
    others = {
        seat: replace(
            each, hx=without(each.hx, person), earned_hx=tuple(it for it in each.earned_hx if it != person)
        )
        for seat, each in without(world.survivors, person).items()
    }
    return replace(
        world,
        survivors=others,
        npcs=without(world.npcs, person),
        vacant=without(world.vacant, person),
        debriefing=without(world.debriefing, person),
        mc="" if person == world.mc else world.mc,
    )


def _session_ended(world: Campaign, event: e.SessionEnded) -> Campaign:
    debriefing = dict.fromkeys(event.seats, event.serial)
    return replace(
        world,
        serial=event.serial,
        scene=None,
        ended_on=world.scene,
        between_sessions=True,
        debriefing=debriefing,
    )


def _session_began(world: Campaign, event: e.SessionBegan) -> Campaign:
    rested = {seat: replace(each, spotlight=0) for seat, each in world.survivors.items()}
    fresh = replace(world, phase="playing", session=event.session, scenes=0, scene=None, survivors=rested)
    return replace(fresh, between_sessions=False, epilogue="", last_roll=None)


def _arrived(world: Campaign, event: e.SurvivorArrived) -> Campaign:
    seat = event.survivor.seat
    survivors = {**world.survivors, seat: event.survivor}
    return replace(world, survivors=survivors, vacant=without(world.vacant, seat))


def _debriefed(world: Campaign, event: e.Debriefed) -> Campaign:
    world = replace(world, debriefing=without(world.debriefing, event.seat))
    return _sheet(world, event.seat, highlights=event.highlights)


def _track_changed(world: Campaign, event: e.TrackChanged) -> Campaign:
    change = _sheet if event.who in world.survivors else _npc
    return change(world, event.who, **{event.track: event.now})


def _hx_changed(world: Campaign, event: e.HxChanged) -> Campaign:
    survivor = world.survivors[event.seat]
    if not event.agreed and event.other not in survivor.earned_hx:
        world = _added(world, event.seat, "earned_hx", event.other)
    return _sheet(world, event.seat, hx={**survivor.hx, event.other: event.now})


def _heard(world: Campaign, text: str) -> Campaign:
    earlier = (each for each in world.lately_said if each != text)
    return replace(world, lately_said=(*earlier, text)[-_REMEMBERED_LINES:]) if text else world


def _promise_closed(world: Campaign, event: e.PromiseClosed) -> Campaign:
    return replace(_heard(world, event.how), promises=without(world.promises, event.promise.id))


def _modifier_ended(world: Campaign, event: e.ModifierEnded) -> Campaign:
    left = tuple(each for each in world.survivors[event.seat].modifiers if each.id != event.modifier.id)
    return _sheet(world, event.seat, modifiers=left)


def _gear_lost(world: Campaign, seat: Seat, name: str) -> Campaign:
    return _sheet(world, seat, gear=tuple(gear for gear in world.survivors[seat].gear if gear.name != name))


def _died(world: Campaign, event: e.Died) -> Campaign:
    last = None if world.last_roll and world.last_roll.seat == event.seat else world.last_roll
    fallen = (*world.fallen, event.name)[-_REMEMBERED_DEAD:]
    return replace(_gone(world, event.seat), fallen=fallen, last_roll=last)


def _called(world: Campaign, event: e.RollCalled) -> Campaign:
    call = event.call
    world = _opened(world, "calls", call.id, call)
    if call.aids is not None:
        return _move(world, call.aids, asked=(*world.moves[call.aids].asked, call.seat))
    scene = world.scene
    return replace(world, scene=scene and replace(scene, calls=scene.calls + 1, last_call=call.id))


def _declared(world: Campaign, event: e.MoveDeclared) -> Campaign:
    move = event.move
    spotlight = world.survivors[move.seat].spotlight + 1
    return _sheet(_opened(world, "moves", move.id, move), move.seat, spotlight=spotlight, last_move=move.id)


def _help_tried(world: Campaign, event: e.HelpTried) -> Campaign:
    move = world.moves[event.move]
    return _move(world, move.id, helpers=(*move.helpers, event.helper), fumbles=move.fumbles + event.fumbled)


def _settled(world: Campaign, event: e.Settled) -> Campaign:
    world = replace(world, last_roll=world.moves[event.move])
    agenda = event.agenda
    return _move(world, event.move, tier=event.tier, result=event.result, agenda=agenda, tasks=len(agenda))


def _task_done(world: Campaign, event: e.TaskDone) -> Campaign:
    move = world.moves[event.move]
    agenda = (new for old in move.agenda for new in (event.then if old.number == event.number else (old,)))
    return _move(world, move.id, agenda=tuple(agenda), tasks=move.tasks + len(event.then))


def _picked(world: Campaign, event: e.Picked) -> Campaign:
    move = world.moves[event.move]
    return _move(world, move.id, picks=move.picks + event.picks, owed=move.owed + event.owed)


def _spoke(world: Campaign, event: e.Spoke) -> Campaign:
    words = {**world.moves[event.move].words, event.strand: Words(event.text, event.audience)}
    return _move(_heard(world, event.text) if event.audience is None else world, event.move, words=words)


_on(e.McAdded, lambda w, it: replace(w, serial=it.serial, mc=it.seat))
_on(e.SurvivorAwaited, lambda w, it: replace(w, serial=it.serial, vacant={**w.vacant, it.seat: it.serial}))
_on(e.SeatEmptied, lambda w, it: _gone(w, it.seat))
_on(e.PremiseNamed, lambda w, it: replace(w, premise=it.premise))
_on(e.HighlightingSet, lambda w, it: replace(w, highlighting=it.on))
_on(e.StandInsSet, lambda w, it: replace(w, stand_ins=it.now))
_on(e.LeadCast, lambda w, it: replace(w, lead=it.seat))
_on(e.PackBrought, lambda w, it: replace(w, library=w.library.plus(it.pack)))
_on(e.SessionBegan, _session_began)
_on(e.SceneSet, lambda w, it: replace(w, scene=Scene(it.title, it.text), scenes=w.scenes + 1))
_on(e.Slept, lambda w, _: replace(w, scene=w.scene and replace(w.scene, slept=True)))
_on(e.SessionEnded, _session_ended)
_on(e.Debriefed, _debriefed)
_on(e.StoryClosed, lambda w, it: replace(w, phase="over", epilogue=it.epilogue, debriefing={}))
_on(e.Noted, lambda w, _: w)

_on(e.SurvivorArrived, _arrived)
_on(
    e.SurvivorDescribed,
    lambda w, it: _sheet(w, it.seat, name=it.name, life=it.life, look=it.look, people=it.people),
)
_on(e.TrackChanged, _track_changed)
_on(e.StatChanged, lambda w, it: _sheet(w, it.seat, stats={**w.survivors[it.seat].stats, it.stat: it.now}))
_on(e.HxChanged, _hx_changed)
_on(e.StabilityChanged, lambda w, it: _sheet(w, it.seat, stabilized=it.stable))
_on(
    e.ModifierGained,
    lambda w, it: _added(replace(w, serial=it.modifier.id), it.seat, "modifiers", it.modifier),
)
_on(e.ModifierEnded, _modifier_ended)
_on(e.GearGained, lambda w, it: _added(_gear_lost(w, it.seat, it.gear.name), it.seat, "gear", it.gear))
_on(e.GearLost, lambda w, it: _gear_lost(w, it.seat, it.name))
_on(e.Bonded, lambda w, it: _added(w, it.seat, "people", it.person))
_on(e.MoveAdvanced, lambda w, it: _added(w, it.seat, "advanced", it.move))
_on(e.MoveLearned, lambda w, it: _added(w, it.seat, "moves", it.move))
_on(e.HarmPreviewed, lambda w, it: _opened(w, "previews", it.preview.id, it.preview))
_on(e.PreviewClosed, lambda w, it: replace(w, previews=without(w.previews, it.id)))
_on(e.CrisisBegan, lambda w, it: _opened(w, "crises", it.crisis.id, it.crisis))
_on(e.CrisisEnded, lambda w, it: replace(w, crises=without(w.crises, it.id)))
_on(e.Broke, lambda w, _: w)
_on(e.Died, _died)

_on(e.NpcWritten, lambda w, it: replace(w, npc_serial=it.serial, npcs={**w.npcs, it.npc.id: it.npc}))
_on(e.NpcShown, lambda w, it: _npc(w, it.id, revealed=True))
_on(e.NpcGone, lambda w, it: _gone(w, it.id))
_on(e.ConditionSet, lambda w, it: _opened(w, "conditions", it.condition.id, it.condition))
_on(e.ConditionEnded, lambda w, it: replace(w, conditions=without(w.conditions, it.condition.id)))
_on(e.Promised, lambda w, it: _opened(w, "promises", it.promise.id, it.promise))
_on(e.PromiseRecalled, lambda w, _: w)
_on(e.PromiseClosed, _promise_closed)

_on(e.RollCalled, _called)
_on(e.CallClosed, lambda w, it: replace(w, calls=without(w.calls, it.id)))
_on(e.MoveDeclared, _declared)
_on(e.Rolled, lambda w, it: _move(replace(w, last_roll=w.moves[it.move]), it.move, faces=it.faces))
_on(e.HelpTried, _help_tried)
_on(e.Aided, lambda w, it: _move(w, it.move, terms=(*w.moves[it.move].terms, it.term)))
_on(e.Spoiled, lambda w, it: _move(w, it.move, spoiled=True))
_on(e.Settled, _settled)
_on(e.TaskDone, _task_done)
_on(e.Picked, _picked)
_on(e.Paid, lambda w, it: _move(w, it.move, owed=()))
_on(e.Spoke, _spoke)
_on(e.ExchangeShaped, lambda w, it: _move(w, it.move, exchange=it.exchange))
_on(e.Defended, lambda w, it: _move(w, it.move, defence=it.defence))
_on(e.MoveClosed, lambda w, it: replace(w, moves=without(w.moves, it.move)))
