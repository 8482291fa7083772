"""Running the app on a socket that is already listening."""

import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

from backline.web.api.reading import LARGEST_MESSAGE
from backline.web.app import create_app
from backline.web.collector import Collector
from backline.web.venue import Venue
from backline.web.wire import Wire

# A commit takes the interpreter a dozen times, and by default would wait 5 ms for it each time.
SECONDS_A_THREAD_WAITS = 0.001
_log = logging.getLogger(__name__)


class Server(uvicorn.Server):
    collector: Collector | None = None
    """Only in a process of its own."""

    async def on_tick(self, counter: int) -> bool:
        if self.collector:
            self.collector.tick()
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
) -> Server:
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
    return Server(config)


def run(server: Server, listener: socket.socket) -> None:
    server.collector = Collector()
    server.collector.take_over()
    sys.setswitchinterval(SECONDS_A_THREAD_WAITS)
    # uvicorn stops in good order and then raises the signal again, which would look like a crash.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])
    _log.info("Backline has stopped. Every move is saved.")
