"""The public table: a game in memory, for programs."""

import dataclasses
from random import Random
from typing import Any

from backline.engine import table as engine
from backline.engine.asks import CROWD, HOST, Command, Offer, Prompt
from backline.engine.bots import Bot, Bots, Outlook
from backline.engine.dice import LiveDice, SeededDice
from backline.engine.refusals import NotOffered
from backline.engine.seats import SeatTaken
from backline.engine.story import Story
from backline.games import find_game


class Table:
    """One game. Bots move by themselves after every command, and a seed makes it all repeatable.

    A command that cannot be played raises a `Refusal`, and changes nothing.
    """

    def __init__(self, game: str, *, seed: int | None = None) -> None:
        self._game = find_game(game)
        # The table has a list of bots to itself, so that a program's own can join it.
        self._known_bots = dict(self._game.bots)
        own = dataclasses.replace(self._game, bots=self._known_bots, levels={})
        self._table = engine.Table(own, LiveDice() if seed is None else SeededDice(seed))
        self._bots = Bots(seed)

    @property
    def over(self) -> bool:
        return self._table.position.progress.phase == "over"

    def join(self, name: str, *, role: str | None = None) -> str:
        """Seat a player whom your program plays, and return the seat."""
        return self._seat(CROWD, "join", name=name, role=role)

    def add_bot(self, bot: str | Bot[Any] | None = None, *, role: str | None = None) -> str:
        """Seat one of the game's bots by name, or a function of your own, and return the seat."""
        if callable(bot):
            name = f"own-{len(self._known_bots)}"
            self._known_bots[name], bot = _OwnBot(bot), name
        return self._seat(HOST, "add-bot", bot=bot, role=role)

    def prompts(self, seat: str) -> list[Prompt]:
        """What the game is waiting for this seat to answer."""
        return list(self._table.position.prompts(seat))

    def offers(self, seat: str) -> list[Offer]:
        """What this seat, or `HOST`, may do unasked."""
        return list(self._table.position.offers(seat))

    def answer(self, ask: Prompt | Offer, /, **values: Any) -> None:
        """Answer a prompt or take an offer. A field left out takes its suggested value."""
        self._play(ask.answer(**values))

    def act(self, seat: str, kind: str, /, **values: Any) -> None:
        """Answer this seat's one open prompt or offer of a kind, such as "start"."""
        asks = [*self.prompts(seat), *self.offers(seat)]
        found = [ask for ask in asks if kind in (ask.kind, ask.id)]
        if len(found) != 1:
            known = ", ".join(ask.id for ask in found) or ", ".join(sorted({ask.kind for ask in asks}))
            problem = "Several are open; name one of" if found else "Open now"
            raise NotOffered(f"Seat {seat!r} cannot {kind!r}. {problem}: {known or 'nothing'}.")
        self._play(found[0].answer(**values))

    def view(self, seat: str = CROWD) -> Any:
        """What this seat sees: the game's own frozen view."""
        return self._table.position.view(seat)

    def story(self, seat: str = CROWD) -> list[str]:
        """All that this seat may know of the game so far, in words."""
        return [line.text for line in Story(self._game, self._table.log).tail(seat)]

    def _seat(self, asker: str, kind: str, **values: Any) -> str:
        entries = len(self._table.log)
        self.act(asker, kind, **values)
        return next(event.seat for event in self._table.log[entries].events if isinstance(event, SeatTaken))

    def _play(self, command: Command) -> None:
        self._table.play(command)
        self._bots.play(self._table)


class _OwnBot:
    """Holds a program's bot to its own seat, and names its mistakes."""

    _MOST_OFFERS_IN_A_ROW = 1000

    def __init__(self, bot: Bot[Any]) -> None:
        self._bot, self._name = bot, getattr(bot, "__name__", repr(bot))
        self._offers_taken = 0

    def __call__(self, outlook: Outlook[Any], rng: Random) -> Command | None:
        command: object = self._bot(outlook, rng)
        if command is None:
            self._offers_taken = 0
            return None
        if not isinstance(command, Command):
            raise TypeError(
                f"The bot {self._name} returned {command!r:.60}. Return `ask.answer(...)`, or None to wait."
            )
        if command.seat != outlook.seat:
            raise NotOffered(
                f"The bot {self._name} holds seat {outlook.seat!r}, and can't act for {command.seat!r}."
            )
        answers = any(prompt.id == command.action for prompt in outlook.prompts)
        self._offers_taken = 0 if answers else self._offers_taken + 1
        if self._offers_taken > self._MOST_OFFERS_IN_A_ROW:
            self._offers_taken = 0
            raise RuntimeError(
                f"The bot {self._name} keeps taking offers ({command.action!r} last). Return None to wait."
            )
        return command
