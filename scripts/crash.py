"""Kills a busy server with SIGKILL at random moments, and checks that no acknowledged command is lost.

uv run python -m scripts.crash [--kills 200] [--database postgresql://…]
"""

import argparse
import hashlib
import http.client
import json
import multiprocessing
import secrets
import socket
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import select

from backline.engine.dice import LiveDice
from backline.games import slugs
from backline.store import keeper, schema
from backline.store.database import Database
from backline.store.store import Store
from backline.web import network, server
from backline.web.devices import command_id
from backline.web.limits import UNLIMITED, Limits
from backline.web.venue import Venue
from examples.bot import value

TABLES = 12
COMMANDS_A_TABLE = 300
MOST_COMMANDS_A_LIFE = 200
_DULL = {"leave", "unseat", "lock", "add-bot", "take-over", "reclaim"}

Json = dict[str, Any]


def serve(place: Path | str, listener: socket.socket) -> None:
    keeper.ENTRIES_A_SNAPSHOT = 10  # So that some kills fall while one is being written.
    limits = Limits(taps=UNLIMITED, taps_from_an_address=UNLIMITED, new_tables=UNLIMITED)
    venue = Venue(Store(place, serving=True), "http://127.0.0.1", is_open=True, limits=limits, pace=0)
    server.run(server.server_for(venue), listener)


class Player:
    """One device that holds every seat of a table, and plays as fast as it is answered."""

    def __init__(self, game: str, seed: str, answered: threading.Semaphore) -> None:
        self._game, self._rng, self._answered = game, Random(seed), answered
        self._token, self._seats = secrets.token_urlsafe(32), ["host"]
        self.acknowledged: dict[str, set[str]] = {}
        """The ids that must be saved, by table."""
        self.code = ""
        self.in_flight: Json | None = None

    def play_until_cut_off(self, port: int) -> None:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as self._link:
            try:
                while True:
                    self._take_a_turn()
            except (ConnectionError, http.client.HTTPException):
                return
            except BaseException:
                self._answered.release(MOST_COMMANDS_A_LIFE)
                raise

    def saved_id(self, command: Json) -> str:
        device = hashlib.sha256(self._token.encode()).hexdigest()
        return command_id(device, command["id"])

    def _take_a_turn(self) -> None:
        if not self.code or len(self.acknowledged[self.code]) >= COMMANDS_A_TABLE:
            self.code, self._seats = self._ask("/tables", {"game": self._game})["code"], ["host"]
            self.acknowledged[self.code] = set()
        # Like a page, it sends again whatever was never answered.
        self.in_flight = self.in_flight or self._choose()
        if self.in_flight and self._ask(f"/tables/{self.code}/commands", self.in_flight)["type"] == "played":
            self.acknowledged[self.code].add(self.saved_id(self.in_flight))
            self._answered.release()
        self.in_flight = None

    def _choose(self) -> Json | None:
        seat = self._rng.choice(self._seats + ["crowd"] * (len(self._seats) < 4))
        sight = self._ask(f"/tables/{self.code}?seat={seat}")
        self._seats = sight.get("yours", ["host"])
        offers = [each for each in sight.get("offers", ()) if not (each["drastic"] or each["kind"] in _DULL)]
        if not (asks := sight.get("prompts") or offers):
            return None
        ask = self._rng.choice(asks)
        answer = {each["name"]: value(each) for each in ask["fields"] if each["type"] != "document"}
        if ask["kind"] == "join":
            # The last role is the referee's until that is taken, and a game may not start without one.
            answer = {"name": f"Player {len(self._seats)}", "role": ask["fields"][-1]["options"][-1]["value"]}
        return {"id": secrets.token_hex(8), "seat": seat, "action": ask["id"], "answer": answer}

    def _ask(self, path: str, body: Json | None = None) -> Any:
        headers = {"authorization": f"Bearer {self._token}", "content-type": "application/json"}
        self._link.request("POST" if body else "GET", f"/api/v1{path}", body and json.dumps(body), headers)
        reply = self._link.getresponse()
        text = reply.read()
        assert reply.status in (200, 201, 204, 403, 409, 422), f"{path} answered {reply.status}: {text!r}"
        return json.loads(text)


class Trial:
    def __init__(self, place: Path | str, seed: int = 0) -> None:
        self._place, self._rng, self._answered = place, Random(seed), threading.Semaphore(0)
        games = slugs()
        self.players = [
            Player(games[at % len(games)], f"{seed}/{at}", self._answered) for at in range(TABLES)
        ]
        self.cut_off: Counter[str] = Counter()
        # Each server is forked with its imports done, which saves a second a kill.
        self._processes = multiprocessing.get_context("forkserver")
        self._processes.set_forkserver_preload(
            ["backline.web.server", *(f"backline.games.{_module(g)}" for g in games)]
        )

    def start_and_kill(self, *, while_starting: bool = False) -> None:
        with closing(network.listen("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
            process = self._processes.Process(target=serve, args=(self._place, listener))
            process.start()
        with ThreadPoolExecutor(TABLES) as threads:
            try:
                while self._answered.acquire(blocking=False):
                    pass
                playing = [threads.submit(player.play_until_cut_off, port) for player in self.players]
                for _ in range(0 if while_starting else self._rng.randint(1, MOST_COMMANDS_A_LIFE)):
                    assert self._answered.acquire(timeout=120), "The server has stopped answering."
                time.sleep(self._rng.uniform(0, 0.1 if while_starting else 0.02))
                assert process.is_alive(), "The server died by itself."
            finally:
                process.kill()
                process.join()
        for each in playing:
            each.result()

    def check(self) -> int:
        """Returns how many commands have been acknowledged in all."""
        with closing(Database(self._place)) as database, database.reading() as connection:
            query = select(schema.entries.c.code, schema.entries.c.command_id)
            saved = Counter(map(tuple, connection.execute(query)))
        promised = {
            (code, id_) for each in self.players for code, ids in each.acknowledged.items() for id_ in ids
        }
        lost = [each for each in promised if saved[each] != 1]
        assert not lost, f"Acknowledged, but not saved exactly once: {lost}"
        for player in self.players:
            if player.in_flight:
                self.cut_off[
                    "saved" if saved[player.code, player.saved_id(player.in_flight)] else "unsaved"
                ] += 1
        return len(promised)

    def check_that_all_open(self) -> Counter[str]:
        """With their snapshots and without, to the same state. Returns how many are in each phase."""
        with closing(Store(self._place)) as store:
            codes = {each.code: each.card.progress.phase for each in store.saved_tables()}
            assert all(codes.keys() >= player.acknowledged.keys() for player in self.players), (
                "A table is lost."
            )
            for code in codes:
                table = store.load(code, LiveDice()).table
                assert type(table)(table.game, table.dice, table.log).position.state == table.position.state
        if isinstance(self._place, Path):
            with closing(Database(self._place)) as database, database.reading() as connection:
                assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        return Counter(codes.values())


def _module(slug: str) -> str:
    return slug.replace("-", "_")


def main(place: Path | str, kills: int, seed: int) -> None:
    trial, commands = Trial(place, seed), 0
    for number in range(1, kills + 1):
        trial.start_and_kill(while_starting=number % 10 == 1)
        # Every other server must recover by itself, with no check to tidy up before it.
        if number % 2 == 0 or number == kills:
            commands = trial.check()
            print(f"{number} kills, {commands:,} acknowledged commands, none lost", flush=True)
    print(f"Every table opens: {dict(trial.check_that_all_open())}")
    print(f"Commands cut off before their reply, at the kills checked: {dict(trial.cut_off)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Kill a busy server again and again.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--database", help="A scratch PostgreSQL database, in place of SQLite.")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(asked.database or Path(folder), asked.kills, asked.seed)
