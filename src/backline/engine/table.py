"""The table: the one way from a command to a new entry in the log."""

from collections.abc import Iterable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from backline.engine import seating, talk
from backline.engine.asks import CROWD, Command
from backline.engine.dice import Dice
from backline.engine.game import Game
from backline.engine.log import Entry, Event, TableEvent
from backline.engine.position import Position
from backline.engine.rules import Draft, State, View


class Step(Struct, Generic[State, View], frozen=True):
    """An entry that is worked out but not yet part of the log."""

    entry: Entry
    position: Position[State, View]


class Table(Generic[State, View]):
    def __init__(self, game: Game[State, View], dice: Dice, log: Iterable[Entry] = ()) -> None:
        self.game = game
        self.dice = dice
        self.log = list(log)
        self.position = game.opening().after(event for entry in self.log for event in entry.events)
        self._command_ids = {entry.command.id for entry in self.log}

    def has_played(self, command: Command) -> bool:
        return command.id is not None and command.id in self._command_ids

    def play(self, command: Command) -> Entry:
        return self.commit(self.propose(command))

    def propose(self, command: Command) -> Step[State, View]:
        """Work out a command, or raise a `Refusal`. Nothing changes until `commit`."""
        ask = self.position.ask(command)
        answer = ask.check(command.answer)
        draft = Draft(self.position.state, self._fold)
        if isinstance(ask, seating.SeatingOffer):
            seating.decide(self.position, draft, ask, answer, command.device)
        elif isinstance(ask, talk.TalkOffer):
            talk.decide(self.position, draft, ask, answer)
        else:
            self.game.rules.decide(draft, ask, answer)
        return self._settle(replace(command, answer=answer), draft)

    def propose_fact(self, event: TableEvent) -> Step[State, View]:
        """An entry that comes from the server and no seat, such as its owner becoming a host."""
        draft = Draft(self.position.state, self._fold)
        draft.record(event)
        return self._settle(Command(CROWD, "fact"), draft)

    def commit(self, step: Step[State, View]) -> Entry:
        self.log.append(step.entry)
        self._command_ids.add(step.entry.command.id)
        self.position = step.position
        return step.entry

    def _settle(self, command: Command, draft: Draft[State]) -> Step[State, View]:
        rules = self.game.rules
        rules.advance(draft)
        while rolls := rules.rolls(draft.state):
            rules.rolled(draft, rolls[0], self.dice.throw(rolls[0]))
            rules.advance(draft)
        roster = self.position.roster
        for event in draft.events:
            if isinstance(event, TableEvent):
                roster = roster.fold(event)
        entry = Entry(len(self.log) + 1, command, tuple(draft.events))
        return Step(entry, Position(self.game, roster, draft.state))

    def _fold(self, state: State, event: Event) -> State:
        return state if isinstance(event, TableEvent) else self.game.rules.fold(state, event)
