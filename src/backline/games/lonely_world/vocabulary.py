"""The words that moves, playbooks and gear are written in. `docs/custom-moves.md` explains them."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

Stat = Literal["heart", "meat", "brain", "blood", "face"]
STATS: tuple[Stat, ...] = get_args(Stat)
Tier = Literal["miss", "weak", "strong", "advanced"]
Until = Literal["forward", "sleep", "ongoing"]
Who = Literal["roller", "target"]
By = Literal["roller", "target", "mc"]
Aim = Literal["nobody", "anyone", "several", "survivor"]

Id = Annotated[str, Meta(max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Line = Annotated[str, Meta(min_length=1, max_length=300)]
Blurb = Annotated[str, Meta(max_length=300)]
Amount = Annotated[int, Meta(ge=-6, le=6)]
Rating = Annotated[int, Meta(ge=0, le=6)]

BLANK = re.compile(r"\{(\w*)\}")
"""A gap in a move's text, such as `{roller}`."""


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Tables save these in their events, so a field's name and default are part of the save format."""


class Doing(Data, frozen=True, tag_field="do"):
    pass


# Choosers: each asks somebody something.


class Choice(Data, frozen=True):
    text: Line
    id: Id = ""
    then: "tuple[Step, ...]" = ()


class Pick(Doing, frozen=True, tag="pick"):
    ask: Line
    by: By = "roller"
    options: tuple[Choice, ...] = ()
    list: Id = ""
    """One of the move's named lists, which is copied into `options` on loading."""
    count: Annotated[int, Meta(ge=1, le=12)] = 1
    up_to: Annotated[int, Meta(ge=1, le=12)] | None = None
    double: bool = False
    owed: bool = False
    """The picks are a price, and take effect only at a later `pay`."""


class Tell(Doing, frozen=True, tag="tell"):
    ask: Line
    by: By = "mc"
    suggestions: tuple[Line, ...] = ()
    question: bool = False
    secret: bool = False


class Whom(Doing, frozen=True, tag="whom"):
    ask: Line
    by: By = "roller"
    among: Literal["onlookers", "anyone"] = "onlookers"
    then: "tuple[Step, ...]" = ()


class Threat(Doing, frozen=True, tag="threat"):
    """The MC states the incoming harm."""


# Effects with a number. Given `up_to`, the MC says how much.


class Counted(Doing, frozen=True):
    amount: Amount
    up_to: Amount | None = None


class Harm(Counted, frozen=True, tag="harm"):
    who: Who = "roller"
    armor: bool = True


class Stress(Counted, frozen=True, tag="stress"):
    who: Who = "roller"


class Supply(Counted, frozen=True, tag="supply"):
    who: Who = "roller"


class Experience(Counted, frozen=True, tag="experience"):
    who: Who = "roller"


class Hx(Counted, frozen=True, tag="hx"):
    """`who` gets Hx with the other of the two."""

    who: Who = "roller"


class Modify(Counted, frozen=True, tag="modifier"):
    who: Who = "roller"
    until: Until = "forward"
    stat: Stat | None = None


class Aid(Counted, frozen=True, tag="aid"):
    """Goes to the roll being helped, or else forward to the target."""


class ExtraHarm(Counted, frozen=True, tag="extra-harm"):
    pass


class Spare(Counted, frozen=True, tag="spare"):
    pass


# The other effects.


class Deal(Doing, frozen=True, tag="deal"):
    half: bool = False


class Unharmed(Doing, frozen=True, tag="unharmed"):
    pass


class Spoil(Doing, frozen=True, tag="spoil"):
    """The roll being helped becomes a miss."""


class Note(Doing, frozen=True, tag="note"):
    text: Line


class Owe(Doing, frozen=True, tag="promise"):
    who: Who = "target"
    what: Literal["words", "intent"] = "words"
    experience: bool = False


class Impose(Doing, frozen=True, tag="condition"):
    text: Line
    claim: Blurb = ""
    amount: Amount = 0
    once: bool = False
    fragile: bool = False
    """An interruption ends it."""


class Keep(Doing, frozen=True, tag="keep"):
    """The thing just named goes into the roller's gear, with these tags."""

    tags: tuple[Name, ...] = ()


class Bond(Doing, frozen=True, tag="bond"):
    """The person just named comes to matter to the roller."""


class Pay(Doing, frozen=True, tag="pay"):
    pass


class Each(Doing, frozen=True, tag="each"):
    """The branch for each target, by what the target is."""

    survivor: "tuple[Step, ...]" = ()
    npc: "tuple[Step, ...]" = ()
    together: bool = False
    """Each branch runs once at most, for all of its kind."""


Chooser = Pick | Tell | Whom | Threat
Numbered = Harm | Stress | Supply | Experience | Hx | Modify | Aid | ExtraHarm | Spare
Step = Chooser | Numbered | Deal | Unharmed | Spoil | Note | Owe | Impose | Keep | Bond | Pay | Each


class Result(Data, frozen=True):
    text: Line
    npc_text: Blurb = ""
    """Shown instead, when no survivor is among the targets."""
    steps: tuple[Step, ...] = ()
    suggestions: tuple[Line, ...] = ()
    """On a miss, moves for the MC to consider."""
    instead: bool = False
    """On a 13+, these steps already hold those of the 10+."""


class Move(Data, frozen=True):
    name: Name
    trigger: Line
    roll: Literal[Stat, "hx"]
    strong: Result
    weak: Result
    miss: Result
    advanced: Result | None = None
    id: Id = ""
    target: Aim = "nobody"
    intent: Line = "What do you do?"
    armed: bool = False
    defends: bool = False
    """It may be rolled against another survivor's attack."""
    helps: bool = False
    """It may be rolled on someone's dice before they are settled."""
    everyone: bool = False
    lists: dict[str, tuple[Choice, ...]] = {}


class Gear(Data, frozen=True):
    name: Name
    harm: Rating = 0
    armor: Rating = 0
    tags: tuple[Name, ...] = ()


class Stats(Data, frozen=True):
    heart: int
    meat: int
    brain: int
    blood: int
    face: int


class Playbook(Data, frozen=True):
    """A survivor who is ready to play."""

    name: Name
    life: Line
    stats: Stats
    look: Blurb = ""
    gear: tuple[Name, ...] = ()
    people: tuple[Line, ...] = ()
    moves: tuple[Name, ...] = ()
    highlights: tuple[Stat, ...] = ()


class Pack(Data, frozen=True):
    """One file."""

    moves: tuple[Move, ...] = field(default=(), name="move")
    playbooks: tuple[Playbook, ...] = field(default=(), name="playbook")
    gear: tuple[Gear, ...] = ()
