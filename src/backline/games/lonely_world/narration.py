"""A campaign in words."""

from backline.engine.narrator import Narrator
from backline.engine.text import counted, listed, signed
from backline.engine.told import Told, Tone
from backline.games.lonely_world import events as e
from backline.games.lonely_world.odds import BANDS, TIER_NAMES
from backline.games.lonely_world.open_moves import itemised
from backline.games.lonely_world.settling import tier_now
from backline.games.lonely_world.sheets import describe_gear, describe_hx, describe_modifier
from backline.games.lonely_world.stand_ins import differences
from backline.games.lonely_world.state import Blow, Campaign, Promise

NARRATOR = Narrator[Campaign]()
_on, _aside = NARRATOR.on, NARRATOR.aside


def _named(world: Campaign, person: str) -> str:
    return "the MC" if person == world.mc else world.name(person)


def _who(world: Campaign, person: str) -> str:
    name = _named(world, person)
    return name[0].upper() + name[1:]


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…", "”")) else f"{text}."


def _promise(world: Campaign, promise: Promise) -> str:
    return f"from {world.name(promise.who)} to {world.name(promise.to)}: {_sentence(promise.text)}"


def _arrived(_world: Campaign, event: e.SurvivorArrived) -> Told:
    survivor = event.survivor
    return Told(f"Among the survivors: {_sentence(survivor.name)} {survivor.life}".strip())


def _brought(_world: Campaign, event: e.PackBrought) -> str:
    pack = event.pack
    counts = (
        (pack.moves, "move", ""),
        (pack.playbooks, "playbook", ""),
        (pack.gear, "piece of gear", "pieces of gear"),
    )
    return f"New at this table: {listed(counted(len(items), *noun) for items, *noun in counts if items)}."


def _track_changed(world: Campaign, event: e.TrackChanged) -> Told:
    hurts = event.track in ("harm", "stress") and event.now > event.was
    name = world.name(event.who)
    # An NPC's name may be a plural or a whole phrase, so no line bends it or makes a verb agree with it.
    whose = f"{name}’s {event.track}" if event.who in world.survivors else f"Harm to {name}"
    text = f"{whose}: {event.was} → {event.now} ({event.why})."
    return Told(text, "bad" if hurts else "aside")


def _hx_changed(world: Campaign, event: e.HxChanged) -> Told:
    pair = f"{world.name(event.seat)}’s Hx with {world.name(event.other)}"
    return Told(f"{pair}: {describe_hx(event.was)} → {describe_hx(event.now)} ({event.why}).")


def _previewed(world: Campaign, event: e.HarmPreviewed) -> str:
    def coming(blow: Blow) -> str:
        working = itemised(blow.terms) if len(blow.terms) > 1 else event.preview.source
        return f"About to land on {world.name(blow.victim)}: {blow.harm} harm ({working})."

    return " ".join(map(coming, event.preview.blows))


def _gear_gained(world: Campaign, event: e.GearGained) -> str:
    details = describe_gear(event.gear)
    return f"{world.name(event.seat)} now has: {event.gear.name}{f' ({details})' if details else ''}."


def _called(world: Campaign, event: e.RollCalled) -> Told:
    call, name = event.call, world.name(event.call.seat)
    if call.aids is not None:
        return Told(f"{world.name(call.target)} asks {name} for help.", "aside")
    if call.text:
        return Told(f"{_sentence(call.text)} What do you do, {name}?")
    return Told(f"The MC asks {name} to roll {world.library.moves[call.move].name}.", "aside")


def _rolled(world: Campaign, event: e.Rolled) -> Told:
    move = world.moves[event.move]
    aim = f" ({listed(map(world.name, move.targets))})" if move.targets else ""
    intent = f" “{move.intent}”" if move.intent else ""
    dice = " + ".join(map(str, event.faces))
    title = f"{world.name(move.seat)} rolls {world.library.moves[move.move].name}{aim}"
    return Told(f"{title}.{intent} Dice {dice}, {itemised(move.terms)}: {move.total}.", "loud")


def _aided(world: Campaign, event: e.Aided) -> Told:
    move = world.moves[event.move]
    now = f"{move.total}, {TIER_NAMES[tier_now(move)]}"
    return Told(f"With {event.term.label}, {world.name(move.seat)}’s roll is now {now}.", "good")


def _settled(world: Campaign, event: e.Settled) -> Told:
    tone: Tone = "bad" if event.tier == "miss" else "plain" if event.tier == "weak" else "good"
    band = "" if event.tier == "miss" else f" ({BANDS[event.tier]})"
    return Told(
        f"{world.name(world.moves[event.move].seat)}’s {TIER_NAMES[event.tier]}{band}: {event.result}", tone
    )


def _spoke(world: Campaign, event: e.Spoke) -> Told:
    speaker = _who(world, event.seat)
    if not event.ask:
        roller = world.name(world.moves[event.move].seat)
        return (
            Told(event.text, "voice")
            if event.text
            else Told(f"The MC tells what {roller}’s miss costs.", "aside")
        )
    only = (
        f"Secret, for {listed(_named(world, each) for each in event.audience)} only. "
        if event.audience
        else ""
    )
    if not event.text:
        return Told(
            f"{only}{event.ask} (Told by {_named(world, event.seat)}, and not written down.)", "aside"
        )
    return Told(f"{only}{event.ask} {speaker}: {_sentence(event.text)}", "voice")


def _picked(world: Campaign, event: e.Picked) -> Told:
    picks = " ".join(map(_sentence, event.picks))
    chooser = "" if event.seat == world.mc else f"{world.name(event.seat)} chooses:"
    return Told(" ".join(filter(None, (event.ask, chooser, picks))))


def _promise_closed(world: Campaign, event: e.PromiseClosed) -> Told:
    text = f"A promise {'kept' if event.kept else 'let go'}, {_promise(world, event.promise)} {event.how}"
    return Told(text.strip(), "good" if event.kept else "aside")


def _npc_shown(_world: Campaign, event: e.NpcShown) -> str:
    return (
        f"In the scene: {event.name}."
        if event.first
        else f"Known now as: {event.name} ({event.armor} armor)."
    )


_on(e.PremiseNamed, lambda _, it: Told(f"The Invader: {it.premise.invader}. {it.premise.situation}".strip()))
_aside(
    e.HighlightingSet, lambda _, it: f"Highlighted stats {'now' if it.on else 'no longer'} mark experience."
)
_aside(e.StandInsSet, lambda _, it: " ".join(words for _, words in differences(it.was, it.now)))
_aside(e.PackBrought, _brought)
_on(e.SessionBegan, lambda _, it: Told(f"Session {it.session}", "heading"))
_on(e.SceneSet, lambda _, it: Told(it.title, "heading"))
_on(e.Slept, lambda w, it: Told(f"A night’s sleep for {listed(map(w.name, it.seats))}."))
_on(e.SessionEnded, lambda w, _: Told(f"The end of session {w.session}", "heading"))
_aside(e.Debriefed, lambda w, it: f"{w.name(it.seat)} highlights {listed(it.highlights)}." * w.highlighting)
_on(e.StoryClosed, lambda _, it: Told(it.epilogue or "The story closes here.", "loud"))
_on(e.Noted, lambda _, it: Told(it.text))

_on(e.SurvivorArrived, _arrived)
_aside(e.SurvivorDescribed, lambda _, it: f"{it.name}’s name, life and look are rewritten.")
_on(e.TrackChanged, _track_changed)
_aside(
    e.StatChanged,
    lambda w, it: f"{w.name(it.seat)}’s {it.stat}: {signed(it.was)} → {signed(it.now)} ({it.why}).",
)
_on(e.HxChanged, _hx_changed)
_aside(
    e.StabilityChanged, lambda w, it: f"{w.name(it.seat)} is {'' if it.stable else 'no longer '}stabilized."
)
_aside(
    e.ModifierGained,
    lambda w, it: f"{w.name(it.seat)} takes {describe_modifier(it.modifier)} ({it.modifier.source}).",
)
_aside(
    e.ModifierEnded,
    lambda w, it: "" if it.spent else f"{w.name(it.seat)}’s {describe_modifier(it.modifier)} ends.",
)
_aside(e.GearGained, _gear_gained)
_aside(e.GearLost, lambda w, it: f"{w.name(it.seat)} no longer has: {it.name}.")
_on(e.Bonded, lambda w, it: Told(f"Someone matters to {w.name(it.seat)} now: {_sentence(it.person)}", "good"))
_on(
    e.MoveAdvanced, lambda w, it: Told(f"{w.name(it.seat)} advances {w.library.moves[it.move].name}.", "good")
)
_on(e.MoveLearned, lambda w, it: Told(f"{w.name(it.seat)} learns {w.library.moves[it.move].name}.", "good"))
_aside(e.HarmPreviewed, _previewed)
_aside(e.PreviewClosed, lambda _, it: "" if it.landed else "That harm is called off.")
_on(e.Broke, lambda _, it: Told(f"{it.name} breaks. {it.words}".strip(), "bad"))
_on(e.Died, lambda _, it: Told(f"{it.name} dies. {it.words}".strip(), "bad"))

_aside(e.NpcWritten, lambda _, it: f"In your notes: {it.npc.name}. {it.npc.notes}".strip())
_aside(e.NpcShown, _npc_shown)
_aside(
    e.NpcGone,
    lambda _, it: f"That is the end of {it.name}." if it.dropped else f"The story leaves {it.name} behind.",
)
_aside(e.ConditionSet, lambda _, it: f"In this scene: {it.condition.text}")
_aside(e.ConditionEnded, lambda _, it: f"No longer so, now that {it.why}: “{it.condition.text}”")
_on(e.Promised, lambda w, it: Told(f"A promise {_promise(w, it.promise)}"))
_on(e.PromiseRecalled, lambda w, it: Told(f"Still owed, {_promise(w, it.promise)}"))
_on(e.PromiseClosed, _promise_closed)

_on(e.RollCalled, _called)
_on(e.Rolled, _rolled)
_on(e.Aided, _aided)
_on(e.Spoiled, lambda w, it: Told(f"{w.name(w.moves[it.move].seat)}’s roll now counts as a miss.", "bad"))
_on(e.Settled, _settled)
_on(e.Picked, _picked)
_on(e.Spoke, _spoke)
_aside(e.MoveClosed, lambda _, it: it.cancelled)
