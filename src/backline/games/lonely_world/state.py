"""A campaign at one moment. It holds what is still in play, and no history."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.reuse import shared
from backline.games.lonely_world.open_moves import OpenMove, Term, total
from backline.games.lonely_world.people import Npc, Person, Saved, Survivor, Track
from backline.games.lonely_world.stand_ins import StandIns
from backline.games.lonely_world.vocabulary import (
    Gear,
    Move,
    Pack,
    Playbook,
)


class Premise(Saved, frozen=True, forbid_unknown_fields=True):
    invader: str
    situation: str


class Condition(Saved, frozen=True):
    id: int
    source: str
    text: str
    claim: str = ""
    amount: int = 0
    once: bool = False
    fragile: bool = False


class Scene(Saved, frozen=True):
    title: str
    text: str
    calls: int = 0
    last_call: int = 0
    slept: bool = False


class Promise(Saved, frozen=True):
    id: int
    who: Person
    to: Person
    text: str
    experience: bool
    scene: int


class Call(Saved, frozen=True):
    """A roll that the MC has asked for, or help that a roller has."""

    id: int
    seat: Seat
    move: str
    text: str = ""
    target: Person = ""
    aids: int | None = None


class Blow(Saved, frozen=True):
    victim: Person
    terms: tuple[Term, ...]

    @property
    def harm(self) -> int:
        return max(0, total(self.terms))


class Preview(Saved, frozen=True):
    """Harm that everyone can see coming, until the MC lets it land."""

    id: int
    source: str
    blows: tuple[Blow, ...]


class Crisis(Saved, frozen=True):
    """Harm or stress is at the top, and the MC must say what that means."""

    id: int
    seat: Seat
    track: Track


class Library(Struct, frozen=True, gc=False):
    """The moves, playbooks and gear that this table plays with."""

    moves: dict[str, Move] = {}
    playbooks: dict[str, Playbook] = {}
    gear: dict[str, Gear] = {}

    def plus(self, pack: Pack) -> "Library":
        return Library(
            self.moves | {move.id: move for move in pack.moves},
            self.playbooks | {playbook.name: playbook for playbook in pack.playbooks},
            self.gear | {gear.name: gear for gear in pack.gear},
        )

    def moves_of(self, survivor: Survivor) -> list[Move]:
        return [move for move in self.moves.values() if move.everyone or move.id in survivor.moves]


class Backdrop(Struct, frozen=True, gc=False):
    """All that a survivor's moves rest on besides their own sheet. It seldom changes."""

    library: Library
    stand_ins: StandIns
    mc: Seat
    survivors: tuple[Seat, ...]
    names: dict[Person, str]
    """Of everyone whom the players know to be there."""
    claims: tuple[Condition, ...]


Phase = Literal["lobby", "playing", "over"]


class Campaign(Struct, frozen=True, gc=False):
    library: Library
    phase: Phase = "lobby"
    premise: Premise | None = None
    highlighting: bool = True
    stand_ins: StandIns = StandIns()
    lead: Seat = ""
    """Whom a bot MC gives the dangers and the big moments, if anyone."""
    mc: Seat = ""
    survivors: dict[Seat, Survivor] = {}
    vacant: dict[Seat, int] = {}
    """Players without a survivor, each with the id of their prompt."""
    fallen: tuple[str, ...] = ()
    """The last few to die."""
    npcs: dict[Person, Npc] = {}
    session: int = 1
    scenes: int = 0
    """So far this session."""
    between_sessions: bool = False
    debriefing: dict[Seat, int] = {}
    scene: Scene | None = None
    ended_on: Scene | None = None
    """The last scene of the session that ended last."""
    lately_said: tuple[str, ...] = ()
    """The last few things told openly, oldest first, so that bots need not repeat them."""
    conditions: dict[int, Condition] = {}
    promises: dict[int, Promise] = {}
    calls: dict[int, Call] = {}
    moves: dict[int, OpenMove] = {}
    last_roll: OpenMove | None = None
    previews: dict[int, Preview] = {}
    crises: dict[int, Crisis] = {}
    epilogue: str = ""
    serial: int = 0
    npc_serial: int = 0
    """Counted apart, so that no public id gives a hidden NPC away."""

    @property
    def next_id(self) -> int:
        return self.serial + 1

    @property
    @shared
    def backdrop(self) -> Backdrop:
        return Backdrop(
            self.library,
            self.stand_ins,
            self.mc,
            tuple(self.survivors),
            {person: self.name(person) for person in self.present()},
            tuple(each for each in self.conditions.values() if each.claim),
        )

    def name(self, person: Person) -> str:
        found = self.survivors.get(person) or self.npcs.get(person)
        return found.name if found else "someone"

    def present(self) -> Iterator[Person]:
        """Everyone whom the players know to be there."""
        yield from self.survivors
        yield from (npc.id for npc in self.npcs.values() if npc.revealed)
