"""Estimates for a server's pages. They are played in another process, so that no table waits for them."""

import asyncio
from hashlib import sha256
from typing import TYPE_CHECKING

import msgspec

from backline.engine.tally import Tally
from backline.lab.crews import RunFailed
from backline.lab.report import Report
from backline.lab.running import Batch, Run, next_size

if TYPE_CHECKING:
    from backline.lab.pool import Pool

_RUNS_REMEMBERED = 256


class Forecaster:
    """It works only while a page keeps asking, and pages take turns, a batch at a time."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._turn = asyncio.Lock()
        self._so_far: dict[bytes, tuple[Tally, int]] = {}

    async def more_of(self, run: Run) -> Report:
        """The run so far, after one more batch unless it is complete."""
        key = sha256(msgspec.msgpack.encode(run)).digest()
        async with self._turn:
            tally, size = self._so_far.pop(key, (Tally(), 1))
            if numbers := range(run.games)[tally.games : tally.games + size]:
                played, seconds = await asyncio.to_thread(self._play, run, numbers)
                tally, size = tally + played, next_size(played.games, seconds)
            self._so_far[key] = tally, size
            if len(self._so_far) > _RUNS_REMEMBERED:
                del self._so_far[next(iter(self._so_far))]
        return run.report(tally)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def _play(self, run: Run, numbers: range) -> Batch:
        from backline.lab.pool import Pool

        self._pool = self._pool or Pool(1, humble=True)
        try:
            return self._pool.send(run.play, numbers)()
        except RunFailed:
            self.close()
            raise
