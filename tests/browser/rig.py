"""A real server on loopback, and Chromium reaching it as phones do: over plain HTTP, not as localhost."""

import logging
import os
import shutil
import threading

from backline.store.store import Store
from backline.web import network
from backline.web.server import server_for
from backline.web.venue import Venue
from backline.web.wire import Wire

HOSTNAME = "table.test"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}


def launch(playwright):
    """The headless shell, and drawing without an emulated GPU, each save about half the work."""
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    names = f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(
        executable_path=os.environ.get("BACKLINE_CHROMIUM") or installed,
        args=[names, "--no-proxy-server", "--disable-gpu"],
    )


class Server:
    def __init__(self, folder, pace=0, dice=None, is_open=True):
        self.is_open = is_open
        self.folder, self.pace, self.dice, self.port = folder, pace, dice, 0

    @property
    def url(self):
        return f"http://{HOSTNAME}:{self.port}"

    @property
    def wires(self):
        return [each for each in self._server.server_state.connections if isinstance(each, Wire)]

    def start(self):
        """After a stop, on the same port with the same saves."""
        listener = network.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.venue = Venue(Store(self.folder), self.url, is_open=self.is_open, pace=self.pace, dice=self.dice)
        started = threading.Event()
        self._server = server_for(self.venue, started.set)
        logging.getLogger("uvicorn").propagate = True  # So that pytest sees the server's faults.
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert started.wait(20)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join(20)
