"""Working out one entry: a command, and all that follows it until someone is needed."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from backline.engine import claims, real_dice, seating, standing_in, talk, undo
from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Dice, Faces, Roll, Throw
from backline.engine.log import Entry, TableEvent
from backline.engine.past import Past
from backline.engine.position import Position
from backline.engine.rules import Draft, State, View
from backline.engine.seats import RollAnswered, Roster, StoodIn


class _TableFacts(Struct):
    """Apart from `Settling`, so that the draft's way back to them makes no cycle for the collector."""

    roster: Roster
    past: Past

    def fold(self, event: TableEvent) -> None:
        self.roster, self.past = self.roster.fold(event), self.past.fold(event)


class Settling(Generic[State, View]):
    __slots__ = ("_dice", "_facts", "_rules", "_start", "draft", "states", "throws")

    def __init__(self, start: Position[State, View], dice: Dice) -> None:
        self._start, self._dice, self._rules = start, dice, start.game.rules
        self._facts = _TableFacts(start.roster, start.past)
        self.states: list[State] = []
        self.draft = Draft(start.state, self._rules.fold, self._facts.fold, self.states)
        self.throws: list[Throw] = []

    @property
    def position(self) -> Position[State, View]:
        return Position(self._start.game, self._facts.roster, self.draft.state, self._facts.past)

    def answer(self, ask: Ask, answer: Answer, device: str | None) -> None:
        if type(ask) in (Prompt, Offer):
            self._rules.decide(self.draft, ask, answer)
        else:
            self._answer_the_table(ask, answer, device)
        self.advance()

    def advance(self) -> None:
        rules, draft = self._rules, self.draft
        rules.advance(draft)
        while (rolls := rules.rolls(draft.state)) and (roll := self._the_tables(rolls)):
            self._roll(roll)
            rules.advance(draft)

    def reached(self, entry: Entry) -> Position[State, View]:
        """Where this entry, once written, leaves the table."""
        start, facts = self._start, self._facts
        return Position(start.game, facts.roster, self.draft.state, facts.past.noting(entry, start.state))

    def _answer_the_table(self, ask: Ask, answer: Answer, device: str | None) -> None:
        match ask:
            case seating.SeatingOffer():
                seating.decide(self._start, self.draft, ask, answer, device)
            case claims.ClaimOffer():
                claims.decide(self._facts.roster, self.draft, ask, answer.get("seat", ""), device or "")
            case talk.TalkOffer():
                talk.decide(self._start, self.draft, ask, answer)
            case undo.UndoOffer():
                undo.decide(self._start, self.draft, ask, device)
            case real_dice.DiceOffer():
                real_dice.decide(self.draft, ask)
            case real_dice.RollPrompt():
                self._roll(ask.roll, answer["faces"], ask.seat)
            case standing_in.StandInOffer():
                self._stand_in(ask.about)
            case _:
                self._rules.decide(self.draft, ask, answer)

    def _the_tables(self, rolls: Sequence[Roll]) -> Roll | None:
        """The first that nobody is to throw by hand."""
        for roll in rolls:
            if not (self._facts.roster.real_dice and real_dice.rollers(self.position, roll)):
                return roll
        return None

    def _roll(self, roll: Roll, typed: Faces = (), by: Seat = "") -> None:
        faces = typed or self._dice.throw(roll)
        self.throws.append(Throw(roll.roller, roll.sides, faces, bool(typed), roll.audience))
        if self._start.roster.real_dice:
            name = self._facts.roster.name(by) if typed else ""
            self.draft.record(RollAnswered(roll.roller, name, typed, audience=roll.audience))
        self._rules.rolled(self.draft, roll, faces)

    def _stand_in(self, seat: Seat) -> None:
        if not (prompts := self._start.prompts(seat)):
            return
        prompt, rng = prompts[0], Random(self._dice.throw(_A_WHIM)[0])
        self.draft.record(StoodIn(self._facts.roster.name(seat)))
        for _ in range(standing_in.MOST_COMMANDS):
            if (command := standing_in.next_command(self.position, prompt, rng)) is None:
                return
            ask = self.position.ask(replace(command, device=None))
            self.answer(ask, ask.check(command.answer), None)


_A_WHIM = Roll("stand-in", count=1, sides=1_000_000)
