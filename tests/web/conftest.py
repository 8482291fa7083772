import asyncio
import itertools
from contextlib import asynccontextmanager

import httpx
import pytest

from backline.engine.dice import SeededDice
from backline.store.store import Store
from backline.web.app import create_app
from backline.web.limits import UNLIMITED, Limits
from backline.web.venue import Venue

URL = "http://table.test"
_ids = itertools.count()


class Device(httpx.AsyncClient):
    """A browser with its own cookies."""

    code = ""

    async def do(self, seat, action, /, _id=None, **fields):
        form = {"_id": _id or f"tap-{next(_ids)}", "_seat": seat, "_action": action, **fields}
        return await self.post(f"/t/{self.code}/do", data=form)

    async def sees(self, path=""):
        return (await self.get(f"/t/{self.code}{path}")).raise_for_status().text


class Party:
    """A server in this process, with a host and the players Ada (seat A) and Ben (seat B) in its lobby."""

    limits = Limits(taps=UNLIMITED, taps_from_an_address=UNLIMITED)

    def __init__(self, folder, pace):
        self.folder, self.pace, self.code = folder, pace, ""
        self.start()

    def start(self):
        self.store = Store(self.folder)
        self.venue = Venue(self.store, URL, limits=self.limits, pace=self.pace, dice=SeededDice(3))
        self.app = create_app(self.venue)

    async def restart(self):
        await self.venue.close()
        self.start()

    def device(self):
        device = Device(transport=httpx.ASGITransport(lambda *call: self.app(*call)), base_url=URL)
        device.code = self.code
        return device

    async def owner(self):
        """A device that has opened the host link."""
        device = self.device()
        await device.get("/host", params={"key": self.venue.owner_key})
        return device

    async def gather(self):
        self.host = await self.owner()
        made = await self.host.post("/games/last-band/tables", data={"way": "stage"})
        self.code = self.host.code = made.headers["location"].split("/")[2]
        self.ada, self.ben = self.device(), self.device()
        for device, name in ((self.ada, "Ada"), (self.ben, "Ben")):
            (await device.do("crowd", "join", name=name)).raise_for_status()

    async def room(self):
        return await self.venue.room(self.code)

    async def prompt(self, seat):
        return next(iter((await self.room()).table.position.prompts(seat)), None)

    async def play_until(self, stop):
        """Ada and Ben sing, and take the suggested answers, until `stop(position)`."""
        room = await self.room()
        if room.table.position.progress.phase == "lobby":
            (await self.host.do("host", "start")).raise_for_status()
        while not stop(room.table.position):
            prompt = await self.prompt("A") or await self.prompt("B")
            device = self.ada if prompt.seat == "A" else self.ben
            (await device.do(prompt.seat, prompt.id, sang="yes")).raise_for_status()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@asynccontextmanager
async def _party(folder, pace):
    party = Party(folder, pace)
    await party.gather()
    yield party
    await party.venue.close()


@pytest.fixture
async def party(tmp_path):
    async with _party(tmp_path, pace=0) as party:
        yield party


@pytest.fixture
async def slow_party(tmp_path):
    """So slow that a reveal stays on its first beat, and a bot never finishes singing."""
    async with _party(tmp_path, pace=1000) as party:
        yield party


async def eventually(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110 - there is no one event to wait on
            await asyncio.sleep(0.005)
