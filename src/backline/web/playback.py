"""What is being performed at a table, since when, and which page is to sound.

The server keeps the clock, so every screen is at the same place in an act, and one that reconnects
joins at the present.
"""

import secrets
import time
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from backline.engine.asks import Seat

if TYPE_CHECKING:
    from backline.web.room import Room, Viewer

Speaker = Literal["here", "in-turn", "elsewhere"]


class Act(Struct, frozen=True):
    """Something that a seat performs in real time. It starts afresh whenever any of this changes."""

    key: str
    seat: Seat
    seconds: float
    script: Any
    """For the game's own templates."""


class Take(Struct, frozen=True):
    """One playing of an act."""

    id: str
    started: float

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.started


class Playback:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._position = room.table.position
        self._performer: str | None = None
        self._loudest: Viewer | None = None
        self._deciders: object = None
        self.act = self._find_act()
        # An act that was under way when the table was saved is over by now.
        self.take: Take | None = Take("", -float("inf"))

    @property
    def playing(self) -> Take | None:
        return self.take if self.act and self.take and self.take.elapsed < self.act.seconds else None

    def rewind(self) -> None:
        self.take = None

    def follow(self) -> None:
        """An act starts once it can be seen, and starts again if a pause cut it short."""
        room = self._room
        if room.table.position is not self._position:
            self._position = room.table.position
            if (act := self._find_act()) != self.act:
                self.act, self.take = act, None
        if room.paused and self.playing:
            self.rewind()
        if self.act and not self.take and room.viewers and not (room.paused or room.reveal.playing):
            self.take = Take(secrets.token_hex(4), time.monotonic())
            self._performer = self._position.roster.holders[self.act.seat].device or self._performer
        if (deciders := (self._position.roster, self._performer, {*room.viewers})) != self._deciders:
            self._deciders = deciders
            self._loudest = max(
                (each for each in room.viewers if each.audible), key=self._claim, default=None
            )

    def speaker(self, viewer: "Viewer") -> Speaker:
        """One page sounds: a stage, or else that of the last person to perform, or else the host's."""
        loudest = self._loudest or viewer
        if loudest is viewer:
            return "here"
        performs = self._room.screens.act and self._position.roster.seats_of(viewer.device)
        return "in-turn" if performs and not loudest.on_stage else "elsewhere"

    def _claim(self, viewer: "Viewer") -> tuple[bool, bool, bool, bool, float]:
        return (
            viewer.on_stage,
            not viewer.on_stage and viewer.device == self._performer,
            self._room.is_host(viewer.device),
            bool(self._position.roster.seats_of(viewer.device)),
            viewer.opened,
        )

    def _find_act(self) -> Act | None:
        return self._room.screens.act(self._position) if self._room.screens.act else None
