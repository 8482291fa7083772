"""What a seat sees. Sheets are open to all; the secrets are the MC's NPCs and what is told in private."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, Prompt, Seat
from backline.engine.dice import Faces
from backline.engine.fields import Option
from backline.engine.reuse import reused, shared
from backline.games.lonely_world import agenda, declaring, exchange, settling, waiting
from backline.games.lonely_world.odds import tier_of
from backline.games.lonely_world.open_moves import OpenMove, Term, total
from backline.games.lonely_world.people import Npc, Person, Survivor
from backline.games.lonely_world.stand_ins import StandIns
from backline.games.lonely_world.state import (
    Backdrop,
    Call,
    Campaign,
    Condition,
    Library,
    Phase,
    Premise,
    Preview,
    Promise,
    Scene,
)
from backline.games.lonely_world.vocabulary import Gear, Move, Tell, Tier

_NO_TARGET = (Option("", ""),)
_AWAITED = {
    "settle": "take the result",
    "pick": "choose",
    "whom": "name someone",
    "tell": "answer",
    "mc-move": "make a move",
    "threat": "state the harm",
    "amount": "say how much",
    "defend": "defend, or not",
    "land": "let the harm land",
    "help": "help, or not",
    "debrief": "look back on the session",
    "ready-made": "choose a survivor",
}
_AWAITED_IN_A_CRISIS = {"death": "say whether {} dies", "break": "say how {} breaks"}


class RollView(Struct, frozen=True, gc=False):
    id: int
    seat: Seat
    move: str
    targets: tuple[Person, ...]
    intent: str
    faces: Faces
    terms: tuple[Term, ...]
    total: int
    tier: Tier
    settled: bool
    spoiled: bool
    one_short: bool
    """One more would lift it a tier."""
    within_reach: bool
    """Those who may still help could lift it a tier between them."""
    at_best: bool
    """No more could lift it."""
    helpers: tuple[Seat, ...]
    asked: tuple[Seat, ...]
    aids: int | None
    answers: int | None
    result: str
    picks: tuple[str, ...]
    incoming: int | None
    """The harm that the roller faces, once it is known."""


class Awaited(Struct, frozen=True, gc=False):
    seat: Seat
    what: str
    move: int | None


class Question(Struct, frozen=True, gc=False):
    seat: Seat
    """Who owes the answer."""
    text: str


class Prospect(Struct, frozen=True, gc=False):
    """A move that this seat could make."""

    move: Move
    advanced: bool
    terms: dict[Person, tuple[Term, ...]]
    """By target for an Hx move, and otherwise under the empty string."""


class CampaignView(Struct, frozen=True, gc=False):
    seat: Seat
    phase: Phase
    library: Library
    premise: Premise | None
    highlighting: bool
    stand_ins: StandIns
    mc: Seat
    survivors: dict[Seat, Survivor]
    fallen: tuple[str, ...]
    npcs: dict[Person, Npc]
    session: int
    scenes: int
    between_sessions: bool
    scene: Scene | None
    conditions: dict[int, Condition]
    promises: tuple[Promise, ...]
    questions: tuple[Question, ...]
    calls: tuple[Call, ...]
    rolls: dict[int, RollView]
    last_roll: RollView | None
    previews: dict[int, Preview]
    awaited: tuple[Awaited, ...]
    prospects: dict[str, Prospect]
    least_spotlight: Seat | None
    epilogue: str
    lead: Seat
    ended_on: Scene | None
    lately_said: tuple[str, ...]
    confidants: dict[str, tuple[Seat, ...]]
    """Who may know each secret that is due to be told, by what its prompt is about."""

    @property
    def own(self) -> Survivor | None:
        return self.survivors.get(self.seat)

    def name(self, person: Person) -> str:
        found = self.survivors.get(person) or self.npcs.get(person)
        return found.name if found else "The MC" if person == self.mc else "someone"


PUBLIC = {
    CampaignView: "mc premise session scene survivors npcs rolls last_roll promises fallen",
    Premise: "invader situation",
    Scene: "title text",
    Survivor: "seat name life look stats highlights gear harm stress supply experience hx",
    Gear: "name harm armor tags",
    Npc: "id name group armor harm revealed",
    RollView: "id seat move targets faces total tier settled result",
    Promise: "id who to text",
}
"""The members that programs may rely on, as docs/views.md lists them. None may ever go."""


def view(world: Campaign, seat: Seat) -> CampaignView:
    survivor = world.survivors.get(seat)
    return replace(
        _public_view(world),
        seat=seat,
        npcs=world.npcs if seat == world.mc else _revealed(world.npcs),
        questions=tuple(_questions(world, seat)),
        prospects=_prospects(seat, world.backdrop, survivor) if survivor else {},
    )


@shared
def _public_view(world: Campaign) -> CampaignView:
    """What everyone sees, to which a seat's own view adds."""
    last = world.last_roll
    quietest = min(world.survivors.values(), key=lambda each: (each.spotlight, each.last_move), default=None)
    return CampaignView(
        CROWD,
        world.phase,
        world.library,
        world.premise,
        world.highlighting,
        world.stand_ins,
        world.mc,
        world.survivors,
        world.fallen,
        {},
        world.session,
        world.scenes,
        world.between_sessions,
        world.scene,
        world.conditions,
        tuple(world.promises.values()),
        (),
        tuple(world.calls.values()),
        {move.id: _roll(world, move) for move in world.moves.values() if move.faces},
        _roll(world, last) if last and (last.tier or last.id in world.moves) else None,
        world.previews,
        tuple(_awaited(world, each) for each in waiting.prompts(world)),
        {},
        quietest.seat if quietest else None,
        world.epilogue,
        world.lead,
        world.ended_on,
        world.lately_said,
        {
            f"{move.id}.{task.number}": seats
            for move in world.moves.values()
            for task in agenda.due(world, move)
            if (seats := agenda.confidants(world, move, task))
        },
    )


@shared
def _revealed(npcs: dict[Person, Npc]) -> dict[Person, Npc]:
    shown = (npc for npc in npcs.values() if npc.revealed)
    return {npc.id: Npc(npc.id, npc.name, npc.group, npc.armor, npc.harm, revealed=True) for npc in shown}


def _roll(world: Campaign, move: OpenMove) -> RollView:
    tier = settling.tier_now(move)
    attack = world.moves.get(move.answers or 0)
    hands = sum(map(move.takes_help_from, world.survivors))
    return RollView(
        move.id,
        move.seat,
        move.move,
        move.targets,
        move.intent,
        move.faces or (),
        move.terms,
        move.total,
        tier,
        move.tier is not None,
        move.spoiled,
        not (move.tier or move.spoiled) and tier_of(move.total + 1, advanced=move.can_advance) != tier,
        bool(hands) and tier_of(move.total + hands, advanced=move.can_advance) != tier,
        tier == ("advanced" if move.can_advance else "strong"),
        move.helpers,
        move.asked,
        move.aids,
        move.answers,
        settling.result_text(world, move),
        move.picks,
        total(exchange.dealt(attack.exchange)) if attack else move.exchange.incoming,
    )


def _awaited(world: Campaign, prompt: Prompt) -> Awaited:
    """Never a step's own title, which may quote a secret."""
    if crisis := _AWAITED_IN_A_CRISIS.get(prompt.kind):
        return Awaited(prompt.seat, crisis.format(world.name(prompt.about)), None)
    what = f"roll {prompt.title}" if prompt.kind == "called" else _AWAITED[prompt.kind]
    of_a_move = prompt.id.startswith(("step:", "settle:"))
    return Awaited(prompt.seat, what, int(prompt.about.split(".")[0]) if of_a_move else None)


def _questions(world: Campaign, seat: Seat) -> Iterator[Question]:
    for move in world.moves.values():
        for task in move.agenda:
            # One that quotes what is told just before it has not been asked until then.
            if (
                isinstance(step := task.step, Tell)
                and step.question
                and ("{words}" not in step.ask or task in agenda.due(world, move))
            ):
                text = agenda.worded(world, move, task, step.ask, seat)
                yield Question(agenda.chooser(world, move, task, step.by), text)


@reused
def _prospects(seat: Seat, backdrop: Backdrop, survivor: Survivor) -> dict[str, Prospect]:
    names = backdrop.names

    def prospect(move: Move) -> Prospect:
        targets = declaring.targets_for(backdrop, seat, move) if move.roll == "hx" else _NO_TARGET
        terms = {
            each.value: declaring.terms_for(survivor, move, each.value, names.get(each.value, "someone"))
            for each in targets
        }
        return Prospect(move, move.id in survivor.advanced, terms)

    return {move.id: prospect(move) for move in backdrop.library.moves_of(survivor)}
