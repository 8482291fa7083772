"""Instruments, enemies and scenes, as they are typed."""

import msgspec

from backline.engine.questions import BadQuestion, named, spelling
from backline.engine.text import listed
from backline.games.skablin.catalogue import Catalogue, Enemy
from backline.games.skablin.fighters import LARGEST_BONUS, MOST_HEALTH, Side
from backline.games.skablin.instruments import INSTRUMENTS, Instrument

MIRROR = "attack=2,defense=1,health=12,die=6"
"""An enemy with a new character's numbers."""
ANY = "any"

_INSTRUMENTS = {"drums" if each == "Drum Kit" else each.lower(): each for each in INSTRUMENTS}
_BONUS = range(-LARGEST_BONUS, LARGEST_BONUS + 1)
_NEEDED = {"attack": _BONUS, "defense": _BONUS, "health": range(1, MOST_HEALTH + 1)}
_PARTS = (*_NEEDED, "die", "instrument")


def instrument_named(name: str) -> Instrument:
    printed = next((each for each in INSTRUMENTS if spelling(name, [each])), None)
    return printed or _INSTRUMENTS[named("instrument", name, _INSTRUMENTS)]


def enemy_named(catalogue: Catalogue, typed: str) -> Enemy:
    """One of the catalogue's, or numbers as in `MIRROR`."""
    kinds = {each.name: each for each in catalogue.enemies}
    if "=" not in typed or typed in kinds:
        try:
            return kinds[named("enemy", typed, kinds)]
        except BadQuestion as fault:
            raise BadQuestion(f"{fault} Or give its numbers: {MIRROR}.") from None
    parts: dict[str, object] = {}
    for part in typed.split(","):
        key, _, value = (each.strip() for each in part.lower().partition("="))
        if key not in _PARTS:
            raise BadQuestion(f"An enemy has no {key!r}. It has {listed(_PARTS)}.")
        if key in parts:
            raise BadQuestion(f"The enemy's {key} is given twice.")
        parts[key] = instrument_named(value) if key == "instrument" else _number(key, value)
    if missing := [key for key in _NEEDED if key not in parts]:
        raise BadQuestion(f"The enemy needs its {listed(missing)} too, as in {MIRROR}.")
    try:
        return msgspec.convert({"name": "Enemy", **parts}, Enemy)
    except msgspec.ValidationError as fault:
        raise BadQuestion(f"The enemy's {str(fault).replace('`', '')}.") from None


def scene_named(catalogue: Catalogue, typed: str) -> int:
    """Its place in the starter adventure, from 0, given its title or its number from 1."""
    titles = [each.title for each in catalogue.adventure.scene]
    numbers = [str(number) for number in range(1, len(titles) + 1)]
    choices = numbers + titles
    return choices.index(named("scene", typed, choices)) % len(titles)


def side_named(typed: str) -> Side:
    return "band" if named("side", typed, ("band", "enemy")) == "band" else "enemies"


def described(enemy: Enemy) -> str:
    numbers = f"Attack {enemy.attack}, Defense {enemy.defense}, Health {enemy.health}, d{enemy.die}"
    return f"{enemy.name} ({numbers}{f', {enemy.carries}' if enemy.carries else ''})"


def _number(key: str, typed: str) -> int:
    try:
        number = int(typed.removeprefix("d") if key == "die" else typed)
    except ValueError:
        raise BadQuestion(f"The enemy's {key} must be a whole number, not {typed!r}.") from None
    if (allowed := _NEEDED.get(key)) and number not in allowed:
        raise BadQuestion(f"The enemy's {key} must be from {allowed[0]} to {allowed[-1]}, not {number}.")
    return number
