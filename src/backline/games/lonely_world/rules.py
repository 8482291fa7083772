"""Lonely World as the table sees it: who may do what, and which rule takes each answer."""

from collections.abc import Callable, Sequence

from backline.engine.asks import HOST, Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Option
from backline.engine.reuse import reused
from backline.engine.rules import Draft, Part, Progress
from backline.games.lonely_world import (
    choosers,
    corrections,
    dealing,
    declaring,
    effects,
    harm,
    improvements,
    npcs,
    premises,
    promises,
    sessions,
    settings,
    settling,
    survivors,
    waiting,
)
from backline.games.lonely_world.catalogue import LIBRARY
from backline.games.lonely_world.events import McAdded, SeatEmptied, SurvivorAwaited
from backline.games.lonely_world.fold import FOLDS
from backline.games.lonely_world.people import Survivor
from backline.games.lonely_world.state import Backdrop, Campaign
from backline.games.lonely_world.view import CampaignView, view

MOST_PLAYERS = 6
_PLAYER = Option("survivor", "A survivor", "Play one person")
_MC = Option("mc", "The MC", "Run the world")

_DECISIONS: dict[str, Callable[[Draft[Campaign], Ask, Answer], None]] = {
    "ready-made": survivors.take_ready_made,
    "build": survivors.build,
    "describe": survivors.describe,
    "agree-hx": survivors.agree_hx,
    "give-supply": survivors.give_supply,
    "give-gear": survivors.give_gear,
    "improve": improvements.take,
    "premise": premises.choose,
    "own-premise": premises.write,
    "settings": settings.change,
    "bring": sessions.bring,
    "start": sessions.begin,
    "begin": sessions.begin,
    "scene": sessions.set_scene,
    "resolve": sessions.resolve,
    "interrupt": sessions.interrupt,
    "sleep": sessions.sleep,
    "end-session": sessions.end_session,
    "debrief": sessions.debrief,
    "close": sessions.close,
    "move": declaring.declare,
    "call": declaring.call,
    "called": declaring.declare,
    "decline": declaring.decline,
    "help": settling.help_out,
    "plead": settling.plead,
    "settle": settling.settle,
    "cancel": settling.cancel,
    **dict.fromkeys(("pick", "whom", "tell", "mc-move", "threat", "amount", "defend"), choosers.decide),
    "land": harm.land,
    "death": harm.confirm_death,
    "break": harm.break_down,
    "keep": promises.close,
    "release": promises.close,
    "harm": dealing.deal_harm,
    "heal": dealing.heal,
    "stabilize": dealing.stabilize,
    "stress": dealing.deal_stress,
    "supply": dealing.deal_supply,
    "modifier": dealing.give_modifier,
    "end-modifier": dealing.end_modifier,
    "issue-gear": dealing.issue_gear,
    "write-gear": dealing.write_gear,
    "take-gear": dealing.take_gear,
    "correct": corrections.correct,
    "add-npc": npcs.add,
    "edit-npc": npcs.edit,
    "reveal-npc": npcs.reveal,
    "drop-npc": npcs.remove,
    "remove-npc": npcs.remove,
}


class LonelyWorldRules:
    fold = staticmethod(FOLDS.fold)

    def start(self) -> Campaign:
        return Campaign(LIBRARY)

    def prompts(self, state: Campaign, seat: Seat) -> Sequence[Prompt]:
        return [prompt for prompt in waiting.prompts(state) if prompt.seat == seat]

    def offers(self, state: Campaign, seat: Seat) -> Sequence[Offer]:
        if seat == HOST or (state.mc and seat == state.mc):
            return _referee_offers(state, seat)
        if state.phase == "over":
            survivor = state.survivors.get(seat)
            return improvements.offers(seat, state.backdrop, survivor) if survivor else ()
        return _player_offers(state, seat) if seat in state.survivors or seat in state.vacant else ()

    def decide(self, draft: Draft[Campaign], ask: Ask, answer: Answer) -> None:
        _DECISIONS[ask.kind](draft, ask, answer)

    def advance(self, draft: Draft[Campaign]) -> None:
        effects.carry_on(draft)
        declaring.drop_lapsed_calls(draft)

    def rolls(self, state: Campaign) -> Sequence[Roll]:
        return [
            Roll(move.seat, 2, 6, str(move.id), state.library.moves[move.move].name)
            for move in state.moves.values()
            if move.faces is None
        ]

    def rolled(self, draft: Draft[Campaign], roll: Roll, faces: Faces) -> None:
        settling.rolled(draft, int(roll.about), faces)

    def view(self, state: Campaign, seat: Seat) -> CampaignView:
        return view(state, seat)

    def progress(self, state: Campaign) -> Progress:
        if state.phase == "lobby":
            return Progress("lobby", "Not started")
        if state.phase == "over" or state.between_sessions:
            return Progress(state.phase, f"After session {state.session}")
        return Progress(
            "playing", f"Session {state.session}" + (f": {state.scene.title}" if state.scene else "")
        )

    def roles(self, state: Campaign) -> Sequence[Option]:
        has_room = len(state.survivors) + len(state.vacant) < MOST_PLAYERS
        return [role for role, free in ((_PLAYER, has_room), (_MC, not state.mc)) if free]

    def add_seat(self, draft: Draft[Campaign], role: str) -> Seat:
        serial = draft.state.next_id
        seated = McAdded(serial, f"mc{serial}") if role == "mc" else SurvivorAwaited(serial, f"p{serial}")
        draft.record(seated)
        return seated.seat

    def remove_seat(self, draft: Draft[Campaign], seat: Seat) -> None:
        draft.record(SeatEmptied(seat))

    def part(self, state: Campaign, seat: Seat) -> Part:
        in_lobby = state.phase == "lobby"
        if seat == state.mc:
            return Part("The MC", removable=in_lobby, referee=True)
        if seat in state.survivors:
            return Part(state.name(seat), removable=in_lobby)
        return Part("A newcomer", removable=bool(in_lobby or state.survivors))


def _referee_offers(world: Campaign, seat: Seat) -> list[Offer]:
    offers = list(sessions.running_offers(world, seat))
    if world.phase == "lobby" or seat == world.mc:
        offers += premises.offers(world, seat)
    if world.phase != "over" and seat == world.mc:
        offers += npcs.offers(seat, world.npcs, world.phase == "playing")
    if world.phase != "playing" or seat != world.mc:
        return offers
    offers += sessions.mc_offers(world)
    offers += settling.offers(world, seat)
    offers += promises.offers(world, seat)
    offers += (dealing.offer(seat, "decline", "Withdraw", str(call.id)) for call in world.calls.values())
    backdrop = world.backdrop
    for survivor in world.survivors.values():
        offers += _offers_about(survivor.seat, backdrop, survivor)
    return [each for each in offers if each.kind != "call"] if world.between_sessions else offers


@reused
def _offers_about(_seat: Seat, backdrop: Backdrop, survivor: Survivor) -> Sequence[Offer]:
    return (
        declaring.call_offer(backdrop, survivor),
        *dealing.offers(backdrop, survivor),
        *corrections.offers(backdrop, survivor),
    )


def _player_offers(world: Campaign, seat: Seat) -> list[Offer]:
    offers = list(survivors.making_offers(world, seat))
    if world.phase == "lobby":
        offers += premises.offers(world, seat)
    if survivor := world.survivors.get(seat):
        offers += survivors.offers(world, survivor)
        if world.phase == "playing":
            if not world.between_sessions:
                offers += declaring.move_offers(seat, world.backdrop, survivor)
            offers += declaring.declining_offers(world, seat)
            offers += settling.offers(world, seat)
            offers += promises.offers(world, seat)
    return offers
