"""A table at one moment: an immutable value that says what each seat sees and may do."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from backline.engine import seating, talk
from backline.engine.asks import Ask, Command, Offer, Prompt, Seat
from backline.engine.log import Event, TableEvent
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.rules import Part, Progress, State, View
from backline.engine.seats import Roster

if TYPE_CHECKING:
    from backline.engine.game import Game


class Position(Struct, Generic[State, View], frozen=True):
    game: "Game[State, View]"
    roster: Roster
    state: State

    @property
    def progress(self) -> Progress:
        return self.game.rules.progress(self.state)

    def part(self, seat: Seat) -> Part:
        return self.game.rules.part(self.state, seat)

    def bot_of(self, seat: Seat) -> str | None:
        """The bot that plays this seat now: its holder, or one that a person has asked to stand in."""
        if seat not in self.roster.holders:
            return None
        return self.roster.holders[seat].bot or (self.game.default_bot if self.part(seat).delegated else None)

    def view(self, seat: Seat) -> View:
        return self.game.rules.view(self.state, seat)

    def prompts(self, seat: Seat) -> Sequence[Prompt]:
        return self.game.rules.prompts(self.state, seat)

    def offers(self, seat: Seat, device: str | None = None) -> Sequence[Offer]:
        own = self.game.rules.offers(self.state, seat)
        return (*own, *talk.offers(self, seat), *seating.offers(self, seat, device))

    def ask(self, command: Command) -> Ask:
        """The open prompt or offer that the command answers."""
        if command.device is not None and not self.roster.may_act(command.device, command.seat):
            raise NotYourSeat("That seat is not yours.")
        for prompt in self.prompts(command.seat):
            if prompt.id == command.action:
                return prompt
        for offer in self.offers(command.seat, command.device):
            if offer.id == command.action:
                return offer
        raise NotOffered("That can't be done now: the game has moved on.")

    def after(self, events: Iterable[Event]) -> "Position[State, View]":
        roster, state = self.roster, self.state
        for event in events:
            if isinstance(event, TableEvent):
                roster = roster.fold(event)
            else:
                state = self.game.rules.fold(state, event)
        return Position(self.game, roster, state)
