"""The real `backline serve`, in a process of its own on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

BACKLINE = [sys.executable, "-m", "backline"]
ON_LOOPBACK = {"BACKLINE_HOST": "127.0.0.1", "BACKLINE_PORT": "0", "BACKLINE_BROWSER": "0"}


@contextmanager
def serving(*args, **settings):
    """Yields the process, with what it `printed`. It ends with SIGKILL, so nothing gets to tidy up."""
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **ON_LOOPBACK, **settings}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*BACKLINE, *args], **pipes, encoding="utf-8", env=environment) as server:
        try:
            server.printed = ""
            while "Ctrl-C" not in server.printed:
                server.printed += (line := server.stdout.readline())
                assert line, server.stderr.read()
            server.url = re.search(r"Phones join at +(\S+)", server.printed)[1]
            server.host_page = re.search(r"Your host page +(\S+)", server.printed)[1]
            yield server
        finally:
            server.kill()
