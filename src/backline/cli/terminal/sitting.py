"""One player's game in a terminal: tell what has happened, ask what they do, and let the bots answer."""

import sys
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from backline.cli.terminal import blanks, rule_pages
from backline.cli.terminal.console import read, say, tell
from backline.cli.terminal.menu import OWN_COMMANDS, Menu, title
from backline.engine.asks import Ask, Command, Offer, Seat
from backline.engine.bots import Bots
from backline.engine.fields import Field, Flag, OneOf, Option, Text
from backline.engine.real_dice import RollPrompt
from backline.engine.refusals import InvalidAnswer, Refusal
from backline.engine.story import Story
from backline.engine.table import Table

DEVICE = "terminal"
_MOST_IDLE_LINES = 50


class Stuck(Exception):
    """Piped input keeps coming, and none of it is an answer."""


class _Instead(Exception):
    """The player has typed a command in place of an answer."""

    def __init__(self, name: str, rest: str = "") -> None:
        self.name, self.rest = name, rest


class Sitting:
    def __init__(self, table: Table[Any, Any], seat: Seat, bots: Bots) -> None:
        self._table, self._seat, self._bots = table, seat, bots
        self._story = Story(table.game)
        self._entries_told = 0
        self._glanced: Sequence[str] = ()
        self._menu = Menu(table.position, seat, DEVICE)
        self._unsent: dict[str, dict[str, Any]] = {}
        """What was typed for each ask, to suggest again if it is refused or left."""
        self._explained: set[tuple[str, str]] = set()
        self._idle_lines = 0

    def play(self) -> None:
        """Until the player quits. Raises `EOFError` if their input ends first."""
        while True:
            self._bots.play(self._table)
            self._catch_up()
            self._menu = Menu(self._table.position, self._seat, DEVICE)
            try:
                if command := self._decide():
                    self._table.play(replace(command, device=DEVICE))
                    self._unsent.pop(command.action, None)
                    self._idle_lines = 0
            except Refusal as refusal:
                say(str(refusal), fg="red")
            except _Instead:
                return

    def _catch_up(self) -> None:
        told = self._story.events_read
        for entry in self._table.log[self._entries_told :]:
            self._story.read(entry)
        self._entries_told = len(self._table.log)
        news = takewhile(lambda line: line.number >= told, self._story.latest_first(self._seat))
        for line in reversed(list(news)):
            tell(line)
        self._look(skipping=self._glanced)

    def _look(self, skipping: Sequence[str] = ()) -> None:
        self._glanced = self._table.game.glance(self._table.position.view(self._seat))
        for block in self._glanced:
            if block not in skipping:
                say(f"\n{block}", hang=4)

    def _decide(self) -> Command | None:
        """The answer to the first prompt, or to whatever the player turns to instead."""
        instead = None
        while not (instead and instead.name == "back"):
            try:
                return (
                    self._take(self._menu.everything[instead.name], instead.rest) if instead else self._wait()
                )
            except _Instead as typed:
                if typed.name == "quit":
                    raise
                instead = typed
        return None

    def _wait(self) -> Command | None:
        prompt, progress = self._menu.prompt, self._table.position.progress
        over = progress.phase == "over"
        say(f"\n{prompt.title if prompt else progress.summary if over else 'What now?'}", bold=True)
        for line in prompt.stakes if isinstance(prompt, RollPrompt) else ():
            say(line)
        self._remind()
        if prompt:
            return self._fill(prompt, confirm=True)
        while self._line("[quit] > " if over else "> ") or not over:
            say("Nobody is asking you anything. Type one of the commands above, or ? for all.", fg="red")
        raise _Instead("quit")

    def _remind(self) -> None:
        """Of what else the player could do: in full the first time, and then by name."""
        titles = {kind: title(asks) for kind, asks in self._menu.at_hand.items()}
        new = {kind: does for kind, does in titles.items() if (kind, does) not in self._explained}
        self._explained.update(new.items())
        _list(new, dim=True)
        if known := [f"/{kind}" for kind in titles if kind not in new]:
            say(f"  {' '.join(known)}", dim=True, hang=0)

    def _take(self, asks: Sequence[Ask], typed: str) -> Command | None:
        """What followed the command on its line answers the first question."""
        ask = asks[0]
        if len(asks) > 1:
            options = tuple(Option(str(at), each.title, self._subject(each)) for at, each in enumerate(asks))
            ask, typed = asks[int(self._blank(OneOf("which", "Which", options), typed))], ""
        if ask.fields and not typed:
            say(" · ".join(filter(None, (ask.title, self._subject(ask)))), bold=True)
        if (
            isinstance(ask, Offer)
            and ask.drastic
            and not self._blank(Flag("sure", f"{ask.title}: are you sure"))
        ):
            return None
        return self._fill(ask, typed)

    def _subject(self, ask: Ask) -> str:
        """Whom or what it concerns, unless that is the player or is in its title."""
        position = self._table.position
        if ask.about in position.roster.holders:
            name = position.part(ask.about).title * (ask.about != self._seat)
        else:
            name = position.game.name_of(position.view(self._seat), ask.about)
        return "" if name in ask.title else name

    def _fill(self, ask: Ask, typed: str = "", *, confirm: bool = False) -> Command:
        while confirm and not ask.fields and self._line("[OK] > "):
            say("Press Enter, or type ? for what else you can do.", fg="red")
        answer = self._unsent.setdefault(ask.id, {})
        for field in ask.fields:
            if isinstance(field, OneOf) and len(field.options) == 1 < len(ask.fields):
                answer[field.name] = field.options[0].value
                continue
            suggested = replace(field, default=answer[field.name]) if field.name in answer else field
            answer[field.name], typed = self._blank(suggested, typed, heading=ask.title), ""
        return ask.answer(**answer)

    def _blank(self, field: Field, typed: str = "", heading: str = "") -> Any:
        """Ask until the field is content."""
        if typed:
            try:
                return blanks.value(field, typed)
            except InvalidAnswer as fault:
                say(str(fault), fg="red")
        label, guide = field.label, blanks.guide(field)
        if guide and label != heading:
            say(label)
        for line in guide:
            say(line, hang=4)
        limits, suggestion = blanks.limits(field), blanks.suggestion(field)
        parts = (
            "" if guide or label == heading else label,
            limits and f"({limits})",
            suggestion and f"[{suggestion}]",
        )
        question = " ".join(filter(None, (*parts, "> ")))
        while True:
            lines = [self._line(question)]
            while isinstance(field, Text) and field.multiline and lines[-1] not in ("", blanks.NOTHING):
                lines.append(self._line("> "))
            try:
                return blanks.value(field, "\n".join(lines).strip())
            except InvalidAnswer as fault:
                say(str(fault), fg="red")

    def _line(self, question: str) -> str:
        """The next line that is an answer. A command that only shows something is done on the way."""
        while True:
            self._idle_lines += 1
            if self._idle_lines > _MOST_IDLE_LINES and not sys.stdin.isatty():
                raise Stuck(f"None of the last {_MOST_IDLE_LINES} lines of input made a move.")
            typed = read(question)
            name, _, rest = typed.removeprefix("/").partition(" ")
            if typed in ("?", "/?") or (typed == "/help" and "help" not in self._menu.everything):
                _list({kind: title(asks) for kind, asks in self._menu.everything.items()} | OWN_COMMANDS)
            elif typed.startswith("//"):
                return typed[1:]
            elif not typed.startswith("/") or "/" in name:
                return typed
            else:
                self._command(name.casefold(), rest.strip())

    def _command(self, typed: str, rest: str) -> None:
        try:
            name = self._menu.find(typed)
        except Refusal as refusal:
            return say(str(refusal), fg="red")
        if name == "look":
            return self._look()
        if name == "rules":
            return rule_pages.show(self._table.game.rulebook, rest)
        raise _Instead(name, rest)


def _list(commands: Mapping[str, str], **style: Any) -> None:
    longest = max(map(len, commands), default=0)
    for name, does in commands.items():
        say(f"  /{name:<{longest}}  {does}", hang=longest + 3, **style)
