"""What a phrase can mean: a target or an effect."""

import unicodedata
from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from backline.engine.text import counted

Target = Literal["self", "us", "other", "them"]
Assumed = Literal["self", "us", "enemy", "them"]
Change = Literal[
    "hostile", "dosing", "stripping", "booing", "inspiring", "movement", "safe", "refuelling", "applause"
]
"""What an effect can do to a rider. Each starter effect does the one thing that bears its name."""

TARGETS: tuple[Target, ...] = get_args(Target)
ASSUMED: tuple[Assumed, ...] = get_args(Assumed)
CHANGES: tuple[Change, ...] = get_args(Change)
HARMFUL = frozenset(CHANGES[:4])
"""A line's hostile part. The rest is its positive part."""
MOVEMENT_STEP = 10

TARGET_LABELS = {"self": "Me", "us": "Us", "other": "Anyone", "them": "Them", "enemy": "A rival"}


def meaning_id(name: str) -> str:
    """The same however the name was typed: in any case, with accents joined on or not."""
    return "-".join(unicodedata.normalize("NFKC", name).casefold().split())


class Effect(Struct, frozen=True, omit_defaults=True):
    name: str
    helping: Mapping[Change, int]
    cues: tuple[str, ...] = ()
    """Words that suggest it."""

    @property
    def id(self) -> str:
        return meaning_id(self.name)

    @property
    def summary(self) -> str:
        return ", ".join(describe(change, amount) for change, amount in self.helping.items())


class Style(Struct, frozen=True):
    """Effects that a song may use besides the starter four."""

    name: str
    effects: tuple[Effect, ...]


STARTER_EFFECTS = {
    effect.id: effect
    for effect in (
        Effect("Hostile", {"hostile": 4}),
        Effect("Inspiring", {"inspiring": 1}),
        Effect("Movement", {"movement": 4}),
        Effect("Safe", {"safe": 4}),
    )
}
EFFECTS = tuple(STARTER_EFFECTS)


def effects_of(style: Style | None) -> Mapping[str, Effect]:
    return STARTER_EFFECTS | {effect.id: effect for effect in style.effects} if style else STARTER_EFFECTS


def describe(change: Change, amount: int) -> str:
    match change:
        case "movement":
            return f"+{amount * MOVEMENT_STEP}% survival score"
        case "safe":
            return f"shield {amount}"
        case "stripping":
            return f"−{amount} shield"
        case "hostile" | "refuelling":
            return f"{'−' if change == 'hostile' else '+'}{amount} Fuel"
        case "inspiring" | "dosing":
            return ("−" if change == "inspiring" else "+") + counted(amount, "Dose")
        case "booing" | "applause":
            return ("−" if change == "booing" else "+") + counted(amount, "point")
