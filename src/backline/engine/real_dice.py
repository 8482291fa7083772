"""Real dice: with the setting on, a person's roll waits for them to type its faces."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any

from backline.engine.asks import HOST, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Field
from backline.engine.rules import Draft
from backline.engine.seats import RealDiceSet, Roster
from backline.engine.text import counted

if TYPE_CHECKING:
    from backline.engine.position import Position


class TypedFaces(Field, frozen=True, tag="faces"):
    """What each die shows. With none given, the table rolls."""

    count: int
    sides: int
    default: Faces = ()

    def check(self, value: object) -> Faces:
        value = self.default if value is None else value
        if not isinstance(value, list | tuple) or len(value) not in (0, self.count):
            raise self._invalid(f"give {counted(self.count, 'number')}, one for each die")
        if any(type(face) is not int or not 1 <= face <= self.sides for face in value):
            raise self._invalid(f"a d{self.sides} shows a whole number from 1 to {self.sides}")
        return tuple(value)

    def sample(self, rng: Random) -> Faces:
        return tuple(rng.randint(1, self.sides) for _ in range(self.count))


class RollPrompt(Prompt, frozen=True, kw_only=True):
    roll: Roll
    stakes: tuple[str, ...]


class DiceOffer(Offer, frozen=True):
    pass


def rollers(position: "Position[Any, Any]", roll: Roll) -> list[Seat]:
    """Who is asked for a roll. Anyone may throw the whole table's; bots' are never typed."""
    if not roll.count:
        return []
    holders = position.roster.holders
    seats = (roll.roller,) if roll.roller in holders else holders
    return [seat for seat in seats if not position.bot_of(seat)]


def prompts(position: "Position[Any, Any]", seat: Seat) -> Iterator[RollPrompt]:
    first_of_each = {roll.roller: roll for roll in reversed(position.game.rules.rolls(position.state))}
    for roller, roll in first_of_each.items():
        if seat in rollers(position, roll):
            faces = TypedFaces("faces", f"Your {roll.count}d{roll.sides}", roll.count, roll.sides)
            ask_id = f"roll:{roller}:{roll.about}:{position.roster.rolls_answered.get(roller, 0)}"
            stakes = tuple(position.game.stakes(position.state, roll, seat))
            yield RollPrompt(ask_id, seat, "real-dice", roll.title, (faces,), roll=roll, stakes=stakes)


def offers(roster: Roster) -> Iterator[DiceOffer]:
    if roster.real_dice:
        yield DiceOffer("table-dice", HOST, "table-dice", "Let Backline roll")
    else:
        yield DiceOffer("use-real-dice", HOST, "use-real-dice", "Use real dice")


def decide(draft: Draft[Any], offer: DiceOffer) -> None:
    draft.record(RealDiceSet(offer.kind == "use-real-dice"))
