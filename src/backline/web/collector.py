"""Collecting garbage little and often.

Python waits for the count of objects to grow. At busy tables it stays level while the objects are replaced,
so one collection would then walk them all, and stop every table for a tenth of a second.
"""

import gc

_TICKS_A_CHECK = 10
_TICKS_A_FULL_COLLECTION = 3000


class Collector:
    def __init__(self) -> None:
        self._ticks = 0
        self._found_some = False

    def take_over(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20, 1_000_000)
        gc.enable()

    def tick(self) -> None:
        """Ten times a second. Play leaves no cycles, so new objects are mostly set aside unexamined."""
        self._ticks += 1
        if self._ticks % _TICKS_A_FULL_COLLECTION == 0:
            gc.unfreeze()
            gc.collect()
        elif self._found_some or self._ticks % _TICKS_A_CHECK == 0:
            self._found_some = gc.collect(1) > 0
        gc.freeze()
