"""A song's theme and assumed target, from what was found in its lines."""

from collections import Counter
from collections.abc import Mapping

from backline.games.last_band.meanings import EFFECTS, Assumed


def theme(weights: Mapping[str, float]) -> str:
    """The three kind effects count together against Hostile, since one target must suit the whole song."""
    kind = sum(weights.get(effect, 0) for effect in EFFECTS if effect != "hostile")
    running = [effect for effect in weights if effect != "hostile" or weights[effect] > kind]
    # A song with nothing to go on gets a theme that cannot backfire.
    return max(running, key=weights.__getitem__, default="inspiring")


def assumed(theme: str, people: Counter[str]) -> Assumed | None:
    """The side that the theme should fall on, then one rider or a band by the song's pronouns."""
    rivals: Assumed = "them" if people["them"] > people["other"] else "enemy"
    # "We" is rarer than "I" even in a song about us.
    own: Assumed = "self" if people["self"] > 2 * people["us"] else "us"
    if theme in EFFECTS:
        return rivals if theme == "hostile" else own
    # Whether a style's own effect helps or hurts is not known here, so only the pronouns speak.
    if not people:
        return None
    return rivals if people["other"] + people["them"] > people["self"] + people["us"] else own
