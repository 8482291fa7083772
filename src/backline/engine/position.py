"""A table at one moment: an immutable value that says what each seat sees and may do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from backline.engine import claims, real_dice, seating, standing_in, talk, undo
from backline.engine.asks import CROWD, Ask, Command, Offer, Prompt, Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Past, Undone
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.rules import Part, Progress, State, View
from backline.engine.seats import Roster

if TYPE_CHECKING:
    from backline.engine.game import Game


class Position(Struct, Generic[State, View], frozen=True):
    game: "Game[State, View]"
    roster: Roster
    state: State
    past: Past = Past()

    @property
    def progress(self) -> Progress:
        return self.game.rules.progress(self.state)

    def part(self, seat: Seat) -> Part:
        return self.game.rules.part(self.state, seat)

    def bot_of(self, seat: Seat) -> str | None:
        """The bot that plays this seat now: its holder, or one that a person has asked to stand in."""
        if (holder := self.roster.holders.get(seat)) is None:
            return None
        return holder.bot or (self.game.default_bot if self.part(seat).delegated else None)

    def view(self, seat: Seat) -> View:
        return self.game.rules.view(self.state, seat)

    def prompts(self, seat: Seat) -> Sequence[Prompt]:
        prompts = self.game.rules.prompts(self.state, seat)
        if self.roster.real_dice:
            prompts = (*real_dice.prompts(self, seat), *prompts)
        return tuple(map(self.past.rename, prompts)) if self.past.undos else prompts

    def offers(self, seat: Seat, device: str | None = None) -> Sequence[Offer]:
        return tuple(self._offers(seat, device))

    def ask(self, command: Command) -> Ask:
        """The open prompt or offer that the command answers."""
        if command.device is not None and not self.roster.may_act(command.device, command.seat):
            raise NotYourSeat("That seat is not yours.")
        for prompt in self.prompts(command.seat):
            if prompt.id == command.action:
                return prompt
        for offer in self._offers(command.seat, command.device):
            if offer.id == command.action:
                return offer
        if command.seat == CROWD and not self.roster.admits(command.device):
            raise NotOffered("This room is locked. Ask the host to unlock it.")
        raise NotOffered("That can't be done now: the game has moved on.")

    def then(self, entry: Entry) -> "Position[State, View]":
        after = self.after(entry.events)
        return Position(self.game, after.roster, after.state, after.past.noting(entry, self.state))

    def after(self, events: Iterable[Event]) -> "Position[State, View]":
        """Part of the way through an entry."""
        roster, state, past = self.roster, self.state, self.past
        for event in events:
            if isinstance(event, TableEvent):
                state = past.state_before(event) if isinstance(event, Undone) else state
                roster, past = roster.fold(event), past.fold(event)
            else:
                state = self.game.rules.fold(state, event)
        return Position(self.game, roster, state, past)

    def _offers(self, seat: Seat, device: str | None) -> Iterator[Offer]:
        yield from self.game.rules.offers(self.state, seat)
        yield from talk.offers(self, seat)
        yield from seating.offers(self, seat, device)
        yield from claims.offers(self, seat, device)
        yield from undo.offers(self, seat)
        yield from real_dice.offers(self, seat)
        yield from standing_in.offers(self, seat)
