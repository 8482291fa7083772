"""A table at one moment: an immutable value that says what each seat sees and may do."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from backline.engine import claims, real_dice, seating, standing_in, talk, undo
from backline.engine.asks import CROWD, HOST, Ask, Command, Offer, Prompt, Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Past, Undone
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.reuse import reused
from backline.engine.rules import Part, Progress, Rules, State, View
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
    def progress(self) -> Progress:
        return _progress(None, self.game.rules, self.state)

    @property
    def seating(self) -> Seating:
        return _seating(self.game, self.roster, self.state)

    def part(self, seat: Seat) -> Part:
        return self.game.rules.part(self.state, seat)

    def bot_of(self, seat: Seat) -> str | None:
        """The bot that plays this seat now: its holder, or one that a person has asked to stand in."""
        if (holder := self.roster.holders.get(seat)) is None:
            return None
        return holder.bot or (self.game.default_bot if self.part(seat).delegated else None)

    def view(self, seat: Seat) -> View:
        return _view(seat, self.game.rules, self.state)

    def prompts(self, seat: Seat) -> Sequence[Prompt]:
        prompts = _prompts(seat, self.game.rules, self.state)
        if self.roster.real_dice:
            prompts = (*real_dice.prompts(self, seat), *prompts)
        return tuple(map(self.past.rename, prompts)) if self.past.undos else prompts

    def offers(self, seat: Seat, device: str | None = None) -> Sequence[Offer]:
        return (*_offers(seat, self.game.rules, self.state), *self._tables_offers(seat, device))

    def ask(self, command: Command) -> Ask:
        """The open prompt or offer that the command answers."""
        if command.device is not None and not self.roster.may_act(command.device, command.seat):
            raise NotYourSeat("That seat is not yours.")
        for prompt in self.prompts(command.seat):
            if prompt.id == command.action:
                return prompt
        for offer in _offers(command.seat, self.game.rules, self.state):
            if offer.id == command.action:
                return offer
        for offer in self._tables_offers(command.seat, command.device):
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

    def _tables_offers(self, seat: Seat, device: str | None) -> Sequence[Offer]:
        seated = self.seating
        if seat == CROWD:
            return _crowds_offers(device, seated)
        if seat == HOST:
            return (*_hosts_offers(None, seated), *undo.offers(self, HOST, in_charge=True))
        if (part := seated.parts.get(seat)) is None:
            return ()
        return (*_players_offers(seat, seated), *undo.offers(self, seat, in_charge=part.referee))


@reused
def _progress(_: None, rules: Rules[State, Any], state: State) -> Progress:
    return rules.progress(state)


@reused
def _seating(game: "Game[State, Any]", roster: Roster, state: State) -> Seating:
    rules = game.rules
    parts = {seat: rules.part(state, seat) for seat in roster.holders}
    over = _progress(None, rules, state).phase == "over"
    return _as_before(None, Seating(game, roster, parts, rules.roles(state), over))


@reused
def _as_before(_: None, seated: Seating) -> Seating:
    """The very same object, while it is equal, so that it is quick to compare."""
    return seated


@reused
def _view(seat: Seat, rules: Rules[State, View], state: State) -> View:
    return rules.view(state, seat)


@reused
def _prompts(seat: Seat, rules: Rules[State, Any], state: State) -> Sequence[Prompt]:
    return rules.prompts(state, seat)


@reused
def _offers(seat: Seat, rules: Rules[State, Any], state: State) -> Sequence[Offer]:
    return rules.offers(state, seat)


@reused
def _players_offers(seat: Seat, seated: Seating) -> Sequence[Offer]:
    talking = talk.offers(seated.roster, seated.parts, seat) if seated.game.conversation else ()
    return (*talking, *seating.leaving_offers(seated, seat))


@reused
def _crowds_offers(device: str | None, seated: Seating) -> Sequence[Offer]:
    return (*seating.crowd_offers(seated, device), *claims.offers(seated.roster, CROWD, device))


@reused
def _hosts_offers(_: None, seated: Seating) -> Sequence[Offer]:
    return (
        *seating.host_offers(seated),
        *claims.offers(seated.roster, HOST, None),
        *real_dice.offers(seated.roster),
        *standing_in.offers(seated),
    )
