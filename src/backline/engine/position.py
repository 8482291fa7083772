"""A table at one moment: an immutable value that says what each seat sees and may do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from backline.engine import claims, real_dice, seating, standing_in, talk, undo
from backline.engine.asks import CROWD, HOST, Ask, Command, Offer, Prompt, Seat
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.past import Past, Undone
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.reuse import reused
from backline.engine.rules import Part, Progress, Rules, State, View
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
    def parts(self) -> Mapping[Seat, Part]:
        return _parts(None, self.game.rules, self.state, self.roster.holders)

    def part(self, seat: Seat) -> Part:
        return self.game.rules.part(self.state, seat)

    def bot_of(self, seat: Seat) -> str | None:
        """The bot that plays this seat now: its holder, or one that a person has asked to stand in."""
        if (holder := self.roster.holders.get(seat)) is None:
            return None
        return holder.bot or (self.game.default_bot if self.part(seat).delegated else None)

    @property
    def has_bots(self) -> bool:
        return _has_bots(None, self.roster, self.parts)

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
        games_own = _offers(command.seat, self.game.rules, self.state)
        for offer in chain(games_own, self._tables_offers(command.seat, command.device)):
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

    def _tables_offers(self, seat: Seat, device: str | None) -> Iterator[Offer]:
        if seat in self.roster.holders:
            yield from _players_offers(seat, self.game.conversation, self.roster, self.parts)
            yield from undo.offers(self, seat)
        elif seat == CROWD:
            yield from seating.crowd_offers(self, device)
            yield from claims.offers(self, seat, device)
        elif seat == HOST:
            yield from seating.host_offers(self)
            yield from claims.offers(self, seat, device)
            yield from undo.offers(self, seat)
            yield from real_dice.offers(self)
            yield from standing_in.offers(self)


@reused
def _progress(_: None, rules: Rules[State, Any], state: State) -> Progress:
    return rules.progress(state)


@reused
def _parts(_: None, rules: Rules[State, Any], state: State, seats: Iterable[Seat]) -> Mapping[Seat, Part]:
    return {seat: rules.part(state, seat) for seat in seats}


@reused
def _has_bots(_: None, roster: Roster, parts: Mapping[Seat, Part]) -> bool:
    return any(holder.bot or parts[seat].delegated for seat, holder in roster.holders.items())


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
def _players_offers(
    seat: Seat, conversation: bool, roster: Roster, parts: Mapping[Seat, Part]
) -> Sequence[Offer]:
    talking = talk.offers(roster, parts, seat) if conversation else ()
    return (*talking, *seating.leaving_offers(roster, parts[seat], seat))
