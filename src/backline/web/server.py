"""Running the app on a socket that is already listening."""

import contextlib
import gc
import logging
import signal
import socket
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

from backline.web.api.reading import LARGEST_MESSAGE
from backline.web.app import create_app
from backline.web.venue import Venue
from backline.web.wire import Wire

_log = logging.getLogger(__name__)
# uvicorn ticks ten times a second.
_TICKS_A_COLLECTION = 3
_TICKS_A_FULL_COLLECTION = 3000


class _Server(uvicorn.Server):
    """Collects garbage little and often.

    Python waits for the count of objects to grow. At busy tables it stays level while the objects are
    replaced, so one collection would then walk them all, and stop every table for a tenth of a second.
    """

    async def on_tick(self, counter: int) -> bool:
        if counter and counter % _TICKS_A_FULL_COLLECTION == 0:
            gc.collect()
        elif counter % _TICKS_A_COLLECTION == 0:
            gc.collect(1)
        return await super().on_tick(counter)


def start_logging(level: str) -> None:
    """There is no line for each request: addresses hold room codes and the host's key."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("backline").setLevel(level.upper())


def server_for(
    venue: Venue,
    on_start: Callable[[], None] = lambda: None,
    *,
    cert: Path | None = None,
    key: Path | None = None,
    proxies: Sequence[str] = (),
) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(venue, on_start),
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        ssl_certfile=cert,
        ssl_keyfile=key,
        forwarded_allow_ips=list(proxies),
        ws=Wire,
        # Compressing each push doubles the CPU and memory of a connection.
        ws_per_message_deflate=False,
        ws_max_size=LARGEST_MESSAGE,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    # Code and content are never garbage, and only `_Server` starts a full collection.
    gc.freeze()
    gc.set_threshold(20_000, 20, 1_000_000)
    gc.enable()
    # uvicorn stops in good order and then raises the signal again, which would look like a crash.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])
    _log.info("Backline has stopped. Every move is saved.")
