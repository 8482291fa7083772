"""A table that is open on the server: commands in, saved, and only then shown."""

import asyncio
import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from backline.engine.asks import Command
from backline.engine.log import TableEvent
from backline.engine.past import Undone
from backline.engine.refusals import NotOffered
from backline.engine.reuse import Memo
from backline.engine.seats import HostAdded, PauseChanged
from backline.engine.story import Story
from backline.engine.table import Step, Table
from backline.store.faults import Conflict
from backline.store.keeper import Keeper
from backline.web.bot_runner import BotRunner
from backline.web.playback import Playback
from backline.web.reveals import Reveal
from backline.web.screens import screens_of

_MOST_CHEERS = 20


@dataclass(eq=False, slots=True)
class Viewer:
    """One open page."""

    device: str
    on_stage: bool = False
    seat: str | None = None
    """Which of the device's seats it asked to show."""
    audible: bool = True
    """A program is not."""
    replaying: bool = False
    opened: float = field(default_factory=time.monotonic)
    wake: Callable[[], None] | None = None
    """Called when it may be out of date."""
    cheers: tuple[dict[str, str], ...] = ()
    """Those that it has yet to be sent."""


class Room:
    def __init__(
        self,
        code: str,
        table: Table[Any, Any],
        keeper: Keeper,
        url: str,
        pace: float,
        story: Story | None = None,
    ) -> None:
        self.code = code
        self.url = url
        self.table = table
        self.memo = Memo()
        self.screens = screens_of(table.game)
        self.story = story or Story(table.game, table.log)
        # Its parts hold it weakly, so that a room that is put away is freed at once, not at some collection.
        weakly: Room = weakref.proxy(self)
        self.reveal = Reveal(partial(Room._changed, weakly), pace)
        self.viewers: set[Viewer] = set()
        self.online = frozenset[str]()
        """Their devices."""
        self.paused = table.position.roster.paused
        self.playback = Playback(weakly)
        self.closed = False
        self.last_used = time.monotonic()
        self._keeper = keeper
        self._lock = asyncio.Lock()
        self._bots = BotRunner(weakly, pace)

    def understudy(self, table: Table[Any, Any], story: Story) -> "Room":
        """A closed room that shows another table, such as this one at an earlier time."""
        room = Room(self.code, table, self._keeper, self.url, 1, story)
        room._shut()
        return room

    async def submit(self, command: Command) -> None:
        """Returns once the command is on disk. A repeat of one that is there does nothing."""
        await self._save(lambda: None if self.table.has_played(command) else self.table.propose(command))

    async def submit_for_bot(self, command: Command) -> None:
        def if_still_a_bots_seat() -> Step[Any, Any] | None:
            return self.table.propose(command) if self.table.position.bot_of(command.seat) else None

        await self._save(if_still_a_bots_seat)

    async def add_host(self, device: str) -> None:
        await self._save(lambda: None if self.is_host(device) else self.table.propose_fact(HostAdded(device)))

    async def record(self, fact: TableEvent) -> None:
        await self._save(lambda: self.table.propose_fact(fact))

    def is_host(self, device: str) -> bool:
        return device in self.table.position.roster.hosts

    def skip(self, device: str) -> None:
        """A host skips a reveal, or a bot's pause, for everyone; others skip for themselves."""
        if not self.is_host(device):
            self.reveal.skip_for(device)
        elif self.reveal.playing:
            self.reveal.stop()
        else:
            self._bots.hurry()
        self._changed()

    def pause(self, *, paused: bool) -> None:
        """Anyone may pause, and owes no reason. It takes hold at once, even if it can't be saved."""
        self.paused = paused
        if paused:
            self.reveal.stop()
        self._changed()

    async def save_pause(self) -> None:
        def if_changed() -> Step[Any, Any] | None:
            changed = self.paused != self.table.position.roster.paused
            return self.table.propose_fact(PauseChanged(self.paused)) if changed else None

        await self._save(if_changed)

    def play_again(self, device: str) -> None:
        """Only the performer may ask."""
        if self.playback.act and self.playback.act.seat in self.table.position.roster.seats_of(device):
            self.playback.rewind()
            self._changed()

    def cheer(self, icon: str, name: str) -> None:
        for viewer in self.viewers:
            viewer.cheers = (*viewer.cheers, {"icon": icon, "name": name})[-_MOST_CHEERS:]
        self._wake_viewers()

    def enter(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self.online |= {viewer.device}
        self._changed()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.online = frozenset(each.device for each in self.viewers)
        self.last_used = time.monotonic()
        self._changed()

    @property
    def idle_seconds(self) -> float:
        return 0 if self.viewers or self._lock.locked() else time.monotonic() - self.last_used

    async def close(self) -> None:
        """It takes no more commands, and its pages are told."""
        async with self._lock:
            self._shut()
        await self._keeper.close()

    def _shut(self) -> None:
        self.closed = True
        self.memo.clear()
        self._bots.stop()
        self.reveal.stop()
        self._wake_viewers()

    async def _save(self, propose: Callable[[], Step[Any, Any] | None]) -> None:
        async with self._lock:
            try:
                await self._write(propose)
            except Conflict:
                await self._catch_up()
                await self._write(propose)

    async def _write(self, propose: Callable[[], Step[Any, Any] | None]) -> None:
        if self.closed:
            raise NotOffered("This table has been closed or deleted. Reload the page.")
        self.last_used = time.monotonic()
        if step := propose():
            await self._keeper.save(step, self._saved)

    def _saved(self, step: Step[Any, Any]) -> None:
        self.show(step)
        self._keeper.snapshot_if_due(self.table, self.story)

    async def _catch_up(self) -> None:
        """The database has the last word."""
        if (missed := await self._keeper.missed(self.table)) is None:
            self._shut()
        for entry in missed or ():
            self.show(Step(entry, self.table.position.then(entry)))

    def show(self, step: Step[Any, Any]) -> None:
        """Take in a step that has been saved."""
        events = step.entry.events
        if Undone in map(type, events):
            self.reveal.stop()
        self.reveal.add(self.screens.beats(events), events, self.table.position, self.story.events_read)
        self.story.read(self.table.commit(step), step.position, step.states)
        self._changed()

    def _changed(self) -> None:
        self.playback.follow()
        self._wake_viewers()
        self._bots.wake()

    def _wake_viewers(self) -> None:
        for viewer in self.viewers:
            if viewer.wake:
                viewer.wake()
