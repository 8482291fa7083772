import itertools
import json
import secrets
from contextlib import ExitStack

import httpx
import jsonpatch
import pytest
from websockets.sync.client import connect

from backline.engine.dice import SeededDice
from tests.browser.rig import Server

_ids = itertools.count()


class Program:
    """One token, calling a real server on loopback. It keeps every byte that it is sent."""

    def __init__(self, server, closing, code=""):
        self.server, self.code, self.closing = server, code, closing
        self.token = secrets.token_urlsafe(32)
        self.headers = {"authorization": f"Bearer {self.token}"}
        self.root = f"127.0.0.1:{server.port}/api/v1"
        self.heard = []
        self.http = closing.enter_context(
            httpx.Client(
                base_url=f"http://{self.root}",
                headers=self.headers,
                trust_env=False,
                verify=False,  # There is no TLS here, and loading the certificates is slow.
                timeout=20,
                event_hooks={"response": [lambda reply: self.heard.append(f"{reply.headers}{reply.read()}")]},
            )
        )

    def start(self, game):
        self.http.post("/owners", json={"key": self.server.venue.owner_key}).raise_for_status()
        self.code = self.http.post("/tables", json={"game": game}).raise_for_status().json()["code"]
        return self

    def guest(self, name=None, **answer):
        guest = Program(self.server, self.closing, self.code)
        if name:
            guest.do("crowd", "join", name=name, **answer)
            guest.seat = guest.sight()["seat"]
        return guest

    def send(self, seat, action, _id=None, **answer):
        return self.http.post(f"/tables/{self.code}/commands", json=command(seat, action, _id, **answer))

    def do(self, seat, action, _id=None, **answer):
        reply = self.send(seat, action, _id, **answer)
        assert reply.status_code == 200, reply.text

    def sight(self, **query):
        return self.http.get(f"/tables/{self.code}", params=query).raise_for_status().json()

    def story(self, **query):
        return self.http.get(f"/tables/{self.code}/story", params=query).raise_for_status().json()

    def link(self, query=""):
        url = f"ws://{self.root}/tables/{self.code}/live{query}"
        socket = connect(url, additional_headers=self.headers, proxy=None, max_queue=None)
        return Link(self.closing.enter_context(socket), self)


class Link:
    def __init__(self, socket, program):
        self.socket, self.program, self.sight, self.story = socket, program, None, []
        self.first = self.hear()

    def hear(self):
        self.program.heard.append(self.socket.recv(20))
        message = json.loads(self.program.heard[-1])
        self.sight = jsonpatch.apply_patch(message.get("sight", self.sight), message.get("patch", []))
        self.story += message.get("story", [])
        return message

    def send(self, sent):
        """All that is heard until it is answered."""
        self.socket.send(sent if isinstance(sent, str | bytes) else json.dumps(sent))
        heard = [self.hear()]
        while heard[-1]["type"] == "changed":
            heard.append(self.hear())
        return heard

    def news(self):
        """An answer follows every change so far, even if it is a refusal."""
        return self.send("{}")[:-1]


def command(seat, action, _id=None, **answer):
    return {"id": _id or f"c{next(_ids)}", "seat": seat, "action": action, "answer": answer}


def refusal(reply):
    return reply.status_code, reply.json()["reason"]


@pytest.fixture
def server(tmp_path, caplog):
    server = Server(tmp_path, dice=SeededDice(3), is_open=False).start()
    yield server
    server.stop()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def program(server):
    with ExitStack() as closing:
        yield Program(server, closing)


@pytest.fixture
def host(program):
    return program.start("last-band")
