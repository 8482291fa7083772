"""Browsers without a browser: cookies, forms and the live socket, against a real server."""

import contextlib
import itertools
import json
import time

import httpx
from websockets.sync.client import connect

from backline.web.devices import COOKIE

_ids = itertools.count()


class Phone(httpx.Client):
    """It keeps every byte that it is sent."""

    def __init__(self, server, code=""):
        self.port, self.code, self.received = server.port, code, []
        keep = {"response": [lambda reply: self.received.append(f"{reply.headers} {reply.read()!r}")]}
        super().__init__(
            base_url=f"http://127.0.0.1:{self.port}", trust_env=False, event_hooks=keep, timeout=30
        )
        self.get("/health")

    def start_table(self, game):
        self.code = self.post(f"/games/{game}/tables").headers["location"].split("/")[2]
        return self.code

    def do(self, seat, action, **fields):
        form = {"_id": f"tap-{next(_ids)}", "_seat": seat, "_action": action, **fields}
        return self.post(f"/t/{self.code}/do", data=form)

    def follow(self, query="", **options):
        address = f"ws://127.0.0.1:{self.port}/t/{self.code}/live{query}"
        return connect(
            address, additional_headers={"cookie": f"{COOKIE}={self.cookies[COOKIE]}"}, proxy=None, **options
        )

    def read_until(self, socket, text):
        deadline = time.monotonic() + 40
        while text not in drawn_in(message := socket.recv(deadline - time.monotonic())):
            self.received.append(message)
        self.received.append(message)


def drawn_in(message):
    return "".join(filter(None, json.loads(message).get("fragments", {}).values()))


@contextlib.contextmanager
def phones(server):
    with contextlib.ExitStack() as stack:
        yield lambda code="": stack.enter_context(contextlib.closing(Phone(server, code)))
