"""What a phrase can mean: a target or an effect."""

from typing import Literal, get_args

Target = Literal["self", "us", "other", "them"]
Assumed = Literal["self", "us", "enemy", "them"]
Effect = Literal["hostile", "inspiring", "movement", "safe"]
Meaning = Literal[Target, Effect]

TARGETS: tuple[Target, ...] = get_args(Target)
EFFECTS: tuple[Effect, ...] = get_args(Effect)

HELPING: dict[Effect, int] = {"hostile": 4, "inspiring": 1, "movement": 4, "safe": 4}
"""Fuel lost, Doses removed, steps of movement and points of shield."""
MOVEMENT_STEP = 10

LABELS = {
    "self": "Me",
    "us": "Us",
    "other": "Anyone",
    "them": "Them",
    "enemy": "A rival",
    "hostile": "Hostile",
    "inspiring": "Inspiring",
    "movement": "Movement",
    "safe": "Safe",
}


def describe(effect: Effect, amount: int) -> str:
    match effect:
        case "hostile":
            return f"−{amount} Fuel"
        case "inspiring":
            return f"−{amount} Dose{'s' * (amount != 1)}"
        case "movement":
            return f"+{amount * MOVEMENT_STEP}% survival"
        case "safe":
            return f"shield {amount}"
