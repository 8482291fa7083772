"""Bringing every open socket up to date, each in its own time, so that a slow one holds nobody up."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from time import monotonic

from backline.web.room import Room, Viewer
from backline.web.wire import Wire

# Writing between one screen and the next would wake the readers and cool the processor's caches each time.
_SECONDS_A_WRITE_MAY_WAIT = 0.003
_GAME = attrgetter("room.screens.folder")


class Follower(ABC):
    """A socket that follows a room."""

    def __init__(self, wire: Wire, room: Room, viewer: Viewer) -> None:
        self.wire, self.room, self.viewer = wire, room, viewer

    @abstractmethod
    def catch_up(self) -> None:
        """Put all that it has yet to be told on its wire. A fault is raised to whoever reads the socket."""


class Courier:
    def __init__(self) -> None:
        self._due: dict[Follower, None] = {}

    @contextmanager
    def serving(self, follower: Follower) -> Iterator[None]:
        """Meanwhile it is in its room."""
        wire, room, viewer = follower.wire, follower.room, follower.viewer
        viewer.wake = wire.when_drained = partial(self.call_on, follower)
        try:
            room.enter(viewer)
            yield
        finally:
            viewer.wake = wire.when_drained = None
            self._due.pop(follower, None)
            room.leave(viewer)

    def call_on(self, follower: Follower) -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._go_round)
        self._due[follower] = None

    def _go_round(self) -> None:
        due, self._due = self._due, {}
        written: list[Wire] = []
        since = monotonic()
        # One game's code stays in the processor's caches from table to table.
        for follower in sorted(due, key=_GAME):
            if (wire := follower.wire).backed_up:
                continue  # It will get one message for all that it misses.
            follower.room.memo.use()
            try:
                follower.catch_up()
            except Exception as fault:
                wire.interrupt(fault)
            written.append(wire)
            if monotonic() - since > _SECONDS_A_WRITE_MAY_WAIT:
                _flush(written)
                since = monotonic()
        _flush(written)


def _flush(wires: list[Wire]) -> None:
    for wire in wires:
        wire.flush()
    wires.clear()
