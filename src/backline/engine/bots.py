"""Bots play a seat from what that seat sees, through the same prompts and offers as people."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from backline.engine.asks import Command, Offer, Prompt, Seat
from backline.engine.dice import Streams
from backline.engine.rules import View

if TYPE_CHECKING:
    from backline.engine.position import Position
    from backline.engine.table import Table


class Outlook(Generic[View]):
    """All that a bot is told."""

    def __init__(self, position: "Position[Any, View]", seat: Seat) -> None:
        self._position = position
        self.seat = seat
        self.prompts = position.prompts(seat)

    @cached_property
    def view(self) -> View:
        return self._position.view(self.seat)

    @cached_property
    def offers(self) -> Sequence[Offer]:
        return self._position.game.rules.offers(self._position.state, self.seat)


Bot = Callable[[Outlook[View], Random], Command | None]
"""Returns its next command, or `None` to wait."""


def random_bot(outlook: Outlook[Any], rng: Random) -> Command | None:
    return outlook.prompts[0].sample(rng) if outlook.prompts else None


class Bots:
    """Plays whichever seats of a table bots hold, each with a random stream of its own."""

    def __init__(self, seed: int | None = None) -> None:
        self._streams = Streams(None if seed is None else f"bots/{seed}")

    def command(self, position: "Position[Any, Any]", seat: Seat) -> Command | None:
        bot = _bot_of(position, seat)
        return bot(Outlook(position, seat), self._streams[seat]) if bot else None

    def play(self, table: "Table[Any, Any]") -> None:
        """Until the game waits for a person, or is over."""
        moved = True
        while moved:
            moved = False
            for seat in table.position.roster.holders:
                while bot := _bot_of(table.position, seat):
                    outlook = Outlook(table.position, seat)
                    if (command := bot(outlook, self._streams[seat])) is None:
                        break
                    table.play(command, _answered(outlook.prompts, command))
                    moved = True


def _bot_of(position: "Position[Any, View]", seat: Seat) -> Bot[View] | None:
    name = None if position.past.bots_held else position.bot_of(seat)
    return position.game.bots[name] if name else None


def _answered(prompts: Sequence[Prompt], command: Command) -> Prompt | None:
    for prompt in prompts:
        if prompt.id == command.action and prompt.seat == command.seat:
            return prompt
    return None
