"""The table: the one way from a command to a new entry in the log."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import CROWD, Ask, Command
from backline.engine.dice import Dice
from backline.engine.game import Game
from backline.engine.log import Entry, TableEvent
from backline.engine.packed_log import PackedLog
from backline.engine.position import Position
from backline.engine.rules import State, View
from backline.engine.settling import Settling


class Step(Struct, Generic[State, View], frozen=True):
    """An entry that is worked out but not yet part of the log."""

    entry: Entry
    position: Position[State, View]
    states: Sequence[State] = ()
    """The one after each event, if they are known."""
    saved: str = ""
    """The entry's JSON, once the store has made it."""


class Table(Generic[State, View]):
    def __init__(self, game: Game[State, View], dice: Dice, log: Iterable[Entry] = ()) -> None:
        self.game = game
        self.dice = dice
        self.log: list[Entry] | PackedLog = list(log)
        self.position = reduce(Position.then, self.log, game.opening())
        self._played = _marks(entry.command.id for entry in self.log)

    @classmethod
    def resumed(
        cls, position: Position[State, View], dice: Dice, log: PackedLog, command_ids: Iterable[str | None]
    ) -> "Table[State, View]":
        """A table whose log is known to lead to this position."""
        table = cls(position.game, dice)
        table.log, table.position, table._played = log, position, _marks(command_ids)
        return table

    def pack(self) -> None:
        """From now on, keep the log small rather than quick to read."""
        if isinstance(self.log, list):
            codec = self.game.codec
            self.log = PackedLog(codec, [codec.encode(entry).encode() for entry in self.log])

    def has_played(self, command: Command) -> bool:
        return command.id is not None and _mark(command.id) in self._played

    def play(self, command: Command, ask: Ask | None = None) -> Entry:
        return self.commit(self.propose(command, ask))

    def propose(self, command: Command, ask: Ask | None = None) -> Step[State, View]:
        """Work out a command, or raise a `Refusal`. Nothing changes until `commit`.

        A caller that has just had the command's `ask` from this very position can save finding it again.
        """
        ask = ask or self.position.ask(command)
        answer = ask.check(command.answer)
        settling = Settling(self.position, self.dice)
        settling.answer(ask, answer, command.device)
        by_bot = command.device is None and self.position.bot_of(command.seat) is not None
        return self._step(replace(command, answer=answer, bot=by_bot), settling)

    def propose_fact(self, event: TableEvent) -> Step[State, View]:
        """An entry that comes from the server and no seat, such as its owner becoming a host."""
        settling = Settling(self.position, self.dice)
        settling.draft.record(event)
        return self._step(Command(CROWD, "fact"), settling)

    def commit(self, step: Step[State, View]) -> Entry:
        if isinstance(self.log, list):
            self.log.append(step.entry)
        else:
            self.log.append(step.entry, step.saved)
        if step.entry.command.id is not None:
            self._played += _mark(step.entry.command.id)
        self.position = step.position
        return step.entry

    def _step(self, command: Command, settling: Settling[State, View]) -> Step[State, View]:
        entry = Entry(len(self.log) + 1, command, tuple(settling.draft.events), tuple(settling.throws))
        return Step(entry, settling.reached(entry), settling.states)


def _marks(command_ids: Iterable[str | None]) -> bytearray:
    return bytearray().join([_mark(each) for each in command_ids if each is not None])


def _mark(command_id: str) -> bytes:
    """Eight bytes, where a place in a set would take twenty times that."""
    return hash(command_id).to_bytes(8, signed=True)
