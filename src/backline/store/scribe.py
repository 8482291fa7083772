"""Group commit: the entries that arrive while the disk is busy go to it together, whatever their tables."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from backline.store.faults import Conflict, StoreError
from backline.store.store import Store, Write


class Receipt(asyncio.Future[None]):
    """Done once a write is on the disk. That can't be called off, so a cancelled task waits for it first."""

    def cancel(self, msg: object = None) -> bool:
        del msg
        return False


class Scribe:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._waiting: list[tuple[Write, Receipt]] = []
        self._last: Receipt | None = None
        """Of the latest write, until that is done."""
        # A thread of its own, so that no queue of uploads or exports comes before a move.
        self._thread = ThreadPoolExecutor(1, "scribe")

    def write(self, write: Write) -> Receipt:
        """A table must wait for one write before it sends the next."""
        if self._last:
            loop = self._last.get_loop()  # Asking asyncio for it takes a system call.
        else:
            loop = asyncio.get_running_loop()
            loop.call_soon(self._begin, loop)
        self._last = Receipt(loop=loop)
        self._waiting.append((write, self._last))
        return self._last

    async def close(self) -> None:
        while self._last:
            await asyncio.wait([self._last])
        self._thread.shutdown()

    def _begin(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._waiting = self._waiting, []
        writes, receipts = [write for write, _ in batch], [receipt for _, receipt in batch]
        try:
            self._thread.submit(
                lambda: loop.call_soon_threadsafe(self._end, loop, receipts, self._save(writes))
            )
        except RuntimeError:
            self._end(loop, receipts, [StoreError("The server is stopping.")] * len(receipts))

    def _end(
        self, loop: asyncio.AbstractEventLoop, receipts: list[Receipt], faults: Sequence[Exception | None]
    ) -> None:
        for receipt, fault in zip(receipts, faults, strict=True):
            if fault:
                receipt.set_exception(fault)
            else:
                receipt.set_result(None)
        if self._waiting:
            self._begin(loop)
        else:
            self._last = None

    def _save(self, writes: list[Write]) -> list[Exception | None]:
        """What became of each. One table's conflict must not fail the others."""
        try:
            self.store.append(writes)
        except Exception as fault:
            if isinstance(fault, Conflict) and len(writes) > 1:
                return [self._save([write])[0] for write in writes]
            return [fault] * len(writes)
        return [None] * len(writes)
