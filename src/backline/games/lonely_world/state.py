"""A campaign at one moment. It holds what is still in play, and no history."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.dice import Faces
from backline.games.lonely_world.vocabulary import (
    Doing,
    Gear,
    Line,
    Move,
    Pack,
    Playbook,
    Stat,
    Step,
    Tier,
    Until,
)

Person = str
"""A survivor's seat, an NPC's id, or `STRANGER`."""
STRANGER: Person = "stranger"
"""An NPC whom the MC has not written down."""

Track = Literal["harm", "stress", "supply", "experience"]
TOP: dict[Track, int] = {"harm": 6, "stress": 6, "supply": 99, "experience": 99}
STARTING_SUPPLY = 3
BEST_STAT = 3
MARKS_TO_IMPROVE = 5
BARE_HANDS = Gear("bare hands", harm=1)


class Fact(Struct, frozen=True, omit_defaults=True):
    """A value that events carry."""


class Term(Fact, frozen=True):
    """One line of a sum."""

    label: str
    amount: int


class Modifier(Fact, frozen=True):
    id: int
    amount: int
    source: str
    until: Until
    stat: Stat | None = None
    helper: Seat | None = None
    """Help given before the dice is that survivor's one help with the roll."""


class Survivor(Fact, frozen=True):
    seat: Seat
    name: str
    life: str
    look: str
    stats: dict[Stat, int]
    highlights: tuple[Stat, ...]
    gear: tuple[Gear, ...] = ()
    people: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    """Custom moves that are this survivor's own."""
    advanced: tuple[str, ...] = ()
    harm: int = 0
    stress: int = 0
    supply: int = STARTING_SUPPLY
    experience: int = 0
    stabilized: bool = False
    hx: dict[Person, int] = {}
    modifiers: tuple[Modifier, ...] = ()
    spotlight: int = 0
    """Moves made this session."""
    last_move: int = 0

    @property
    def armor(self) -> int:
        return max((gear.armor for gear in self.gear), default=0)

    @property
    def weapons(self) -> list[Gear]:
        """The best first."""
        return sorted((*(gear for gear in self.gear if gear.harm), BARE_HANDS), key=lambda gear: -gear.harm)

    def track(self, track: Track) -> int:
        level: int = getattr(self, track)
        return level


class Npc(Fact, frozen=True):
    id: Person
    name: str
    group: bool = False
    armor: int = 0
    harm: int = 0
    revealed: bool = False
    deals: int = 0
    notes: str = ""


class Premise(Fact, frozen=True, forbid_unknown_fields=True):
    invader: str
    situation: str


class Condition(Fact, frozen=True):
    id: int
    source: str
    text: str
    claim: str = ""
    amount: int = 0
    once: bool = False
    fragile: bool = False


class Scene(Fact, frozen=True):
    title: str
    text: str
    calls: int = 0
    slept: bool = False


class Promise(Fact, frozen=True):
    id: int
    who: Person
    to: Person
    text: str
    experience: bool
    scene: int


class Call(Fact, frozen=True):
    """A roll that the MC has asked for, or help that a roller has."""

    id: int
    seat: Seat
    move: str
    text: str = ""
    target: Person = ""
    aids: int | None = None


class Exchange(Fact, frozen=True):
    """One side of a trade of harm, as the move's picks have shaped it."""

    weapon: Gear = BARE_HANDS
    deals: Literal["none", "half", "full"] = "none"
    extra: int = 0
    incoming: int | None = None
    spared: int = 0
    unharmed: bool = False
    armed: bool = False


class Blow(Fact, frozen=True):
    victim: Person
    terms: tuple[Term, ...]

    @property
    def harm(self) -> int:
        return max(0, sum(term.amount for term in self.terms))


class Preview(Fact, frozen=True):
    """Harm that everyone can see coming, until the MC lets it land."""

    id: int
    source: str
    blows: tuple[Blow, ...]


class Crisis(Fact, frozen=True):
    """Harm or stress is at the top, and the MC must say what that means."""

    id: int
    seat: Seat
    track: Track


# Every move ends with the steps that are the same for all, and so are not in the vocabulary.
class Defence(Doing, frozen=True, tag="defence"):
    pass


class Trade(Doing, frozen=True, tag="trade"):
    pass


class McMove(Doing, frozen=True, tag="mc-move"):
    suggestions: tuple[Line, ...] = ()


AnyStep = Step | Defence | Trade | McMove


class Task(Fact, frozen=True):
    number: int
    step: AnyStep
    target: Person = ""
    strand: Person = ""
    """Tasks on different targets' strands go ahead side by side."""


class Words(Fact, frozen=True):
    text: str
    audience: tuple[Seat, ...] | None = None


class OpenMove(Fact, frozen=True):
    id: int
    seat: Seat
    move: str
    terms: tuple[Term, ...]
    targets: tuple[Person, ...] = ()
    intent: str = ""
    aids: int | None = None
    """The roll that this one helps."""
    answers: int | None = None
    """The attack that this one defends against."""
    can_advance: bool = False
    exchange: Exchange = Exchange()
    defence: Exchange | None = None
    faces: Faces | None = None
    helpers: tuple[Seat, ...] = ()
    asked: tuple[Seat, ...] = ()
    fumbles: int = 0
    spoiled: bool = False
    tier: Tier | None = None
    """Set when it is settled."""
    result: str = ""
    picks: tuple[str, ...] = ()
    agenda: tuple[Task, ...] = ()
    tasks: int = 0
    owed: tuple[Step, ...] = ()
    words: dict[Person, Words] = {}
    """The last thing told on each strand."""

    @property
    def total(self) -> int:
        return sum(self.faces or ()) + sum(term.amount for term in self.terms)

    @property
    def unsettled(self) -> bool:
        return self.faces is not None and self.tier is None

    def takes_help_from(self, seat: Seat) -> bool:
        """Each other survivor may help once, until it is settled."""
        return self.unsettled and not self.spoiled and seat not in (self.seat, *self.helpers)


class Library(Struct, frozen=True):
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


Phase = Literal["lobby", "playing", "over"]


class Campaign(Struct, frozen=True):
    library: Library
    phase: Phase = "lobby"
    premise: Premise | None = None
    highlighting: bool = True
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

    def name(self, person: Person) -> str:
        found = self.survivors.get(person) or self.npcs.get(person)
        return found.name if found else "someone"

    def present(self) -> Iterator[Person]:
        """Everyone whom the players know to be there."""
        yield from self.survivors
        yield from (npc.id for npc in self.npcs.values() if npc.revealed)

    def moves_of(self, survivor: Survivor) -> list[Move]:
        return [move for move in self.library.moves.values() if move.everyone or move.id in survivor.moves]
