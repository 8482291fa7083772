"""Processes on this machine. They leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait

from backline.lab.crews import Done, Pending, RunFailed

_MOST_ON_WINDOWS = 61


class Pool:
    def __init__(self, jobs: int, *, humble: bool = False) -> None:
        """A humble pool gives way to other work."""
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        # Forking is unsafe beside the threads of a progress bar or a server.
        spawning = multiprocessing.get_context("spawn")
        self._lifeline, self._our_end = spawning.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._jobs, spawning, _start_work, (self._lifeline, humble))

    def hands(self) -> int:
        return self._jobs

    def send(self, work: Callable[[range], Done], numbers: range) -> Pending[Done]:
        with _explaining_losses(), _holding_ctrl_c():
            return partial(_result, self._executor.submit(work, numbers))

    def close(self) -> None:
        """Drops whatever is under way, since one game between slow bots can take many seconds."""
        self._our_end.close()
        self._executor.shutdown()
        self._lifeline.close()


@contextmanager
def _explaining_losses() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise RunFailed("A worker process died. It may have been killed, or run out of memory.") from None
    except OSError as fault:
        raise RunFailed(f"A worker process could not be started: {fault.strerror}.") from None


def _result(future: Future[Done]) -> Done:
    with _explaining_losses():
        return future.result()


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A worker started meanwhile inherits the hold, which covers it until it can ignore the signal."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_work(lifeline: Connection, humble: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if humble and sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_die_when_cut, args=(lifeline,), daemon=True).start()


def _die_when_cut(lifeline: Connection) -> None:
    """The other end closes with the pool, or with a parent that is killed."""
    wait([lifeline])
    os._exit(0)
