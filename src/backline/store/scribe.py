"""Group commit: the entries that arrive while the disk is busy go to it together, whatever their tables."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from backline.store.faults import Conflict
from backline.store.store import Store, Write


class Scribe:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None
        # A thread of its own, so that no queue of uploads or exports comes before a move.
        self._thread = ThreadPoolExecutor(1, "scribe")

    async def write(self, write: Write) -> None:
        """Returns once it is on the disk. A table must wait for one write before it sends the next."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        await done

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            faults = await asyncio.get_running_loop().run_in_executor(self._thread, self._save, writes)
            for (_, done), fault in zip(batch, faults, strict=True):
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(fault)
                else:
                    done.set_result(None)

    def _save(self, writes: list[Write]) -> list[Exception | None]:
        """What became of each. One table's conflict must not fail the others."""
        try:
            self.store.append(writes)
        except Exception as fault:
            if isinstance(fault, Conflict) and len(writes) > 1:
                return [self._save([write])[0] for write in writes]
            return [fault] * len(writes)
        return [None] * len(writes)
