"""The six instruments, in the order of the d6, and the numbers in their powers."""

from typing import Literal

from backline.engine.fields import Option

Instrument = Literal["Bass", "Drum Kit", "Organ", "Horn", "Guitar", "Mic"]

POWERS: dict[Instrument, str] = {
    "Bass": "Walk on walls and water. Swing it for d8.",
    "Drum Kit": "+2 Defense, +1 Attack for nearby allies. Can't walk.",
    "Organ": "Bolts at range, push and pull. Can't walk.",
    "Horn": "Blast everyone beside you. Sense metal.",
    "Guitar": "Triple speed and a second attack.",
    "Mic": "Set things on fire. Disarm on a 20.",
}
INSTRUMENTS = tuple(POWERS)
OPTIONS = tuple(Option(name, name, powers) for name, powers in POWERS.items())

ROOTING: tuple[Instrument, ...] = ("Drum Kit", "Organ")
DRUMMERS_DEFENSE = 2
DRUMS_AURA = 1
GUITAR_SPEED = 3
SHOVE_SQUARES = 2
DISARMING_FACE = 20
DISARMED_DIE = 4
TURNS_TO_SWITCH = 10

Style = Literal["strike", "swing", "bolt", "blast"]
"""A way to attack. A strike is martial arts, or whatever an enemy does with its own damage die."""
STYLE_DICE: dict[Style, int] = {"swing": 8, "bolt": 4, "blast": 4}
