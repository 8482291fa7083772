"""What rides on a roll, for whoever throws real dice."""

from backline.engine.asks import Seat
from backline.engine.dice import Roll
from backline.engine.text import signed
from backline.games.lonely_world.open_moves import itemised, total
from backline.games.lonely_world.state import Campaign


def stakes(world: Campaign, roll: Roll, _seat: Seat) -> tuple[str, ...]:
    move = world.moves[int(roll.about)]
    return (
        f"2d6 {signed(total(move.terms))} ({itemised(move.terms)})",
        f"7–9 is a weak hit, and 10+ a strong one.{' 13+ is advanced.' * move.can_advance}",
    )
