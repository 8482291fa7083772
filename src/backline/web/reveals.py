"""Showing a saved entry a beat at a time.

The server paces the reveal, so every screen shows the same beat at the same moment: a phone can't
spoil the stage, and one that reconnects joins at the present instead of replaying.
"""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from backline.engine.log import Event
from backline.engine.position import Position


class Beat(Struct, frozen=True):
    kind: str
    end: int
    """How many of the entry's events have happened by this beat."""
    seconds: float
    holds: bool = True
    """Whether phones wait for it. If not, one with something to answer carries on."""


class Frame(Struct, frozen=True):
    number: int
    beat: Beat
    position: Position[Any, Any]
    events: Sequence[Event]
    """Those that this beat adds."""
    events_so_far: int
    """In the whole log."""


class Reveal:
    def __init__(self, on_change: Callable[[], None], pace: float) -> None:
        self._on_change = on_change
        self._pace = pace
        self._frames: deque[Frame] = deque()
        self._numbers = itertools.count()
        self._skipping: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def playing(self) -> bool:
        return bool(self._frames)

    @property
    def holding(self) -> bool:
        return any(frame.beat.holds for frame in self._frames)

    def frame_for(self, device: str | None, *, has_prompt: bool = False) -> Frame | None:
        """What to show in place of the present. The stage passes no device."""
        if not self._frames or device in self._skipping:
            return None
        return self._frames[0] if self.holding or not has_prompt else None

    def add(
        self, beats: Sequence[Beat], events: Sequence[Event], before: Position[Any, Any], at: int
    ) -> None:
        """Queue the beats of an entry that starts at this position, `at` events into the log."""
        if not beats or not self._pace:
            return
        if not self.holding and not any(beat.holds for beat in beats):
            self.stop()  # Nobody is waiting on what is showing, so the newer news replaces it.
        start, position = 0, before
        for beat in beats:
            added = events[start : beat.end]
            start, position = beat.end, position.after(added)
            self._frames.append(Frame(next(self._numbers), beat, position, added, at + beat.end))
        if self._timer is None:
            self._start_timer()

    def next_beat(self) -> None:
        self._frames.popleft()
        if self._frames:
            self._start_timer()
        else:
            self.stop()
        self._on_change()

    def skip_for(self, device: str) -> None:
        if self._frames:
            self._skipping.add(device)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._frames.clear()
        self._skipping.clear()

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(
            self._frames[0].beat.seconds * self._pace, self.next_beat
        )
