"""What killed a character, for its player to read before making the next."""

from itertools import dropwhile
from typing import TYPE_CHECKING

from msgspec import Struct

from backline.games.skablin import events as e
from backline.games.skablin.view import FighterView
from backline.web.screens.skablin.spotlight import Throw, throw_of

if TYPE_CHECKING:
    from backline.web.sight import Sight

_WEAPONS = {"strike": "a blow", "swing": "a swing of the Bass", "bolt": "a bolt", "blast": "a Horn blast"}


class Obituary(Struct, frozen=True):
    text: str
    throw: Throw | None = None


def obituary(s: "Sight", late: FighterView) -> Obituary:
    earlier = dropwhile(
        lambda each: not (isinstance(each, e.Hurt | e.Corrected) and each.fighter == late.id), s.history()
    )
    wound = next(earlier, None)
    if not isinstance(wound, e.Hurt):
        return Obituary("The SMM corrected your Health to 0.")
    if wound.blow is None:
        stop = "." * wound.cause[-1:].isalnum()
        dealer = f"{wound.cause}{stop} That" if wound.cause else "The SMM"
        return Obituary(f"{dealer} dealt you {wound.damage} damage.")
    roll = next(each for each in earlier if isinstance(each, e.BlowRolled) and each.blow.id == wound.blow)
    text = f"{roll.attacker} finished you with {_WEAPONS[roll.blow.style]}, for {wound.damage} damage."
    return Obituary(text, throw_of(roll, [wound]))
