"""Running the app on a socket that is already listening."""

import contextlib
import gc
import socket
from collections.abc import Callable

import uvicorn

from backline.web.api.reading import LARGEST_MESSAGE
from backline.web.app import create_app
from backline.web.venue import Venue


def server_for(venue: Venue, on_start: Callable[[], None] = lambda: None) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(venue, on_start),
        log_level="warning",
        ws="websockets-sansio",
        # Compressing each push doubles the CPU and memory of a connection.
        ws_per_message_deflate=False,
        ws_max_size=LARGEST_MESSAGE,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(venue: Venue, listener: socket.socket, on_start: Callable[[], None]) -> None:
    server = server_for(venue, on_start)
    # The collector would otherwise walk all the code and content, and every table, many times a second.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])
