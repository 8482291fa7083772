"""Who does the work: this process, a pool of others, or a Dask cluster."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol, TypeVar

Done = TypeVar("Done")
Pending = Callable[[], Done]
"""Call it to wait for the result."""
_MOST_JOBS_A_CORE = 4


class RunFailed(RuntimeError):
    """The processes or the cluster could not be had, or were lost."""


class Crew(Protocol):
    def hands(self) -> int:
        """How many batches it can play at once, just now."""

    def send(self, work: Callable[[range], Done], numbers: range) -> Pending[Done]: ...


class Alone:
    def hands(self) -> int:
        return 1

    def send(self, work: Callable[[range], Done], numbers: range) -> Pending[Done]:
        return partial(work, numbers)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def hire(jobs: int, scheduler: str | None) -> Iterator[Crew]:
    if scheduler is not None:
        try:
            from backline.lab.cluster import connect
        except ImportError:
            raise RunFailed("A scheduler needs Dask: install Backline with its extra `cluster`.") from None
        with connect(scheduler) as cluster:
            yield cluster
    elif jobs > 1:
        from backline.lab.pool import Pool

        pool = Pool(min(jobs, _MOST_JOBS_A_CORE * cores()))
        try:
            yield pool
        finally:
            pool.close()
    else:
        yield Alone()
