"""A Dask cluster as a crew. Dask replays a lost worker's batches, and a batch always gives the same sums."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

import distributed
from distributed.client import ClosedClientError

from backline.lab.crews import Done, Pending, RunFailed

_SECONDS_TO_CONNECT = 5


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def hands(self) -> int:
        """With no worker yet, one batch waits for the first."""
        with _explaining():
            return max(1, sum(self._client.nthreads().values()))

    def send(self, work: Callable[[range], Done], numbers: range) -> Pending[Done]:
        with _explaining():
            return partial(_result, self._client.submit(work, numbers, pure=False))


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    if not address.strip():
        raise RunFailed("The scheduler's address is empty. It looks like tcp://HOST:8786.")
    connecting: Any = distributed.Client
    try:
        client = connecting(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as fault:
        raise RunFailed(f"No Dask scheduler answers at {address!r}: {fault}") from None
    with client:
        with _explaining():
            _check_workers(client)
        yield Cluster(client)


def _check_workers(client: Any) -> None:
    """Other rules would give other answers without a word."""
    ours = version("backline")
    for worker, theirs in client.run(version, "backline", on_error="return").items():
        if theirs != ours and not isinstance(theirs, OSError):
            has = f"Backline {theirs}" if isinstance(theirs, str) else "no Backline"
            raise RunFailed(f"The worker at {worker} has {has}. Install {ours} on every worker.")


def _result(future: Any) -> Any:
    with _explaining():
        return future.result()


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except distributed.KilledWorker:
        raise RunFailed("Every worker that took one of the batches died.") from None
    except (OSError, CancelledError, ClosedClientError):
        raise RunFailed("The connection to the scheduler was lost.") from None
