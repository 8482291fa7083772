"""A table at one moment: an immutable value that says what each seat sees and may do."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from backline.engine import claims, real_dice, seating, standing_in, talk, undo
from backline.engine.asks import CROWD, HOST, Ask, Command, Offer, Prompt, Seat
from backline.engine.fields import Option
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Past, Undone
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.reuse import reused, shared
from backline.engine.rules import Part, Progress, State, View
from backline.engine.seating import Seating
from backline.engine.seats import Roster

if TYPE_CHECKING:
    from backline.engine.game import Game


class Position(Struct, Generic[State, View], frozen=True):
    game: "Game[State, View]"
    roster: Roster
    state: State
    past: Past = Past()

    @property
    @shared
    def progress(self) -> Progress:
        return self.game.rules.progress(self.state)

    @property
    @shared
    def seating(self) -> Seating:
        parts, roles = tuple(map(self.part, self.roster.holders)), self.game.rules.roles(self.state)
        return _seating(self.game, self.roster, parts, roles, self.progress.phase == "over")

    def part(self, seat: Seat) -> Part:
        return self.game.rules.part(self.state, seat)

    def bot_of(self, seat: Seat) -> str | None:
        """The bot that plays this seat now: its holder, or one that a person has asked to stand in."""
        if (holder := self.roster.holders.get(seat)) is None:
            return None
        return holder.bot or (self.game.default_bot if self.part(seat).delegated else None)

    @shared
    def view(self, seat: Seat, /) -> View:
        return self.game.rules.view(self.state, seat)

    @shared
    def prompts(self, seat: Seat, /) -> Sequence[Prompt]:
        prompts = self.game.rules.prompts(self.state, seat)
        if self.roster.real_dice:
            prompts = (*real_dice.prompts(self, seat), *prompts)
        return tuple(map(self.past.rename, prompts)) if self.past.undos else prompts

    def offers(self, seat: Seat, device: str | None = None) -> Sequence[Offer]:
        games, tables, undoing = self.offers_by_source(seat, device)
        return (*games, *tables, *undoing)

    def offers_by_source(self, seat: Seat, device: str | None) -> tuple[Sequence[Offer], ...]:
        """The game's, the table's, and undo. Each changes at its own pace."""
        return (self._games_offers(seat), *self._tables_offers(seat, device))

    def ask(self, command: Command) -> Ask:
        """The open prompt or offer that the command answers."""
        if command.device is not None and not self.roster.may_act(command.device, command.seat):
            raise NotYourSeat("That seat is not yours.")
        for prompt in self.prompts(command.seat):
            if prompt.id == command.action:
                return prompt
        for offer in self._games_offers(command.seat):
            if offer.id == command.action:
                return offer
        for offer in chain(*self._tables_offers(command.seat, command.device)):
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

    @shared
    def _games_offers(self, seat: Seat) -> Sequence[Offer]:
        return self.game.rules.offers(self.state, seat)

    def _tables_offers(self, seat: Seat, device: str | None) -> tuple[Sequence[Offer], Sequence[Offer]]:
        seated = self.seating
        if seat == CROWD:
            return _crowds_offers(seated, device), ()
        if seat == HOST:
            return _hosts_offers(seated), undo.offers(self, HOST, in_charge=True)
        if (part := seated.parts.get(seat)) is None:
            return (), ()
        return _players_offers(seated, seat), undo.offers(self, seat, in_charge=part.referee)


@reused
def _seating(
    game: "Game[Any, Any]", roster: Roster, parts: Sequence[Part], roles: Sequence[Option], over: bool
) -> Seating:
    return Seating(game, roster, dict(zip(roster.holders, parts, strict=True)), roles, over)


@shared
def _players_offers(seated: Seating, seat: Seat) -> Sequence[Offer]:
    talking = talk.offers(seated.roster, seated.parts, seat) if seated.game.conversation else ()
    return (*talking, *seating.leaving_offers(seated, seat))


@shared
def _crowds_offers(seated: Seating, device: str | None) -> Sequence[Offer]:
    return (*seating.crowd_offers(seated, device), *claims.offers(seated.roster, CROWD, device))


@shared
def _hosts_offers(seated: Seating) -> Sequence[Offer]:
    return (
        *seating.host_offers(seated),
        *claims.offers(seated.roster, HOST, None),
        *real_dice.offers(seated.roster),
        *standing_in.offers(seated),
    )
