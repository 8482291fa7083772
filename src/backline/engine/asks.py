"""Prompts and offers, and the commands that answer them."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from backline.engine.fields import Field
from backline.engine.refusals import InvalidAnswer
from backline.engine.text import listed

Seat = str
Answer = Mapping[str, Any]

HOST: Seat = "host"
"""Runs the table, and sees no more than the crowd."""
CROWD: Seat = "crowd"
"""The stage, watchers and anyone about to join."""


class Command(Struct, frozen=True, omit_defaults=True, gc=False):
    seat: Seat
    action: str
    """The id of the prompt or offer."""
    answer: dict[str, Any] = {}
    id: str | None = None
    """Made by the sender, so that a command sent twice counts once."""
    device: str | None = None
    """Who sent it. Bots and programs that own the table have none, and may act for any seat."""
    bot: bool = False
    """Set by the table, if a bot played it."""


class Ask(Struct, frozen=True, gc=False):
    id: str
    seat: Seat
    kind: str
    """Which rule handles the answer, and which screen draws it."""
    title: str
    fields: tuple[Field, ...] = ()
    about: str = ""
    """Whom or what it concerns, where a seat has several of one kind."""

    def field(self, name: str) -> Field:
        for field in self.fields:
            if field.name == name:
                return field
        names = listed(field.name for field in self.fields) or "none"
        raise InvalidAnswer(name, f"“{self.title}” has no field {name!r}. Its fields: {names}.")

    def check(self, answer: Answer) -> dict[str, Any]:
        checked = {}
        for field in self.fields:
            checked[field.name] = field.check(answer.get(field.name))
        for name in answer:
            if name not in checked:
                self.field(name)
        return checked

    def answer(self, /, **values: Any) -> Command:
        """The command that gives these values, and the suggested ones for the rest."""
        return Command(self.seat, self.id, values)

    def sample(self, rng: Random) -> Command:
        """A command with a random legal answer."""
        answer = {}
        for field in self.fields:
            answer[field.name] = field.sample(rng)
        return Command(self.seat, self.id, answer)


class Prompt(Ask, frozen=True):
    """A question that the game is waiting on. Its id is never used again once it closes."""


class Offer(Ask, frozen=True):
    """Something that a seat may do unasked."""

    drastic: bool = False
    """It ends or cuts short the game."""
