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

from backline.lab.crews import Done, Pending, RunFailed

_MOST_ON_WINDOWS = 61


class Pool:
    def __init__(self, jobs: int, *, humble: bool = False) -> None:
        """A humble pool takes only the time that nothing else wants."""
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        # Forking is unsafe beside the threads of a progress bar or a server.
        self._executor = ProcessPoolExecutor(
            self._jobs, multiprocessing.get_context("spawn"), _start_work, (humble,)
        )

    def hands(self) -> int:
        return self._jobs

    def submit(self, work: Callable[[range], Done], numbers: range) -> Future[Done]:
        with explaining_losses(), _holding_ctrl_c():
            return self._executor.submit(work, numbers)

    def send(self, work: Callable[[range], Done], numbers: range) -> Pending[Done]:
        return partial(_result, self.submit(work, numbers))

    def close(self, *, wait: bool = True) -> None:
        self._executor.shutdown(wait, cancel_futures=True)


@contextmanager
def explaining_losses() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise RunFailed("A worker process died. It may have been killed, or run out of memory.") from None
    except OSError as fault:
        raise RunFailed(f"A worker process could not be started: {fault.strerror}.") from None


def _result(future: Future[Done]) -> Done:
    with explaining_losses():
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


def _start_work(humble: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if humble and sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
