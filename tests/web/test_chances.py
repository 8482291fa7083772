"""The SMM's forecast of a fight."""

import asyncio
import multiprocessing
import os
import re
import signal

import pytest

from backline.games.skablin.lab.prospects import Prospects

pytestmark = pytest.mark.anyio
OGRE = {"name": "Ogre", "attack": 20, "defense": 20, "max_health": 200, "die": "20"}


@pytest.fixture
async def gig(party, monkeypatch):
    """Ada is the SMM, and Ben the band."""
    monkeypatch.setattr(Prospects, "games", 6)
    made = await party.host.post("/games/skablin/tables", data={"way": "stage"})
    party.code = party.host.code = party.ada.code = party.ben.code = made.headers["location"].split("/")[2]
    await party.ada.do("crowd", "join", name="Ada", role="smm")
    await party.ben.do("crowd", "join", name="Ben", role="player")
    await party.ben.do("player-2", (await party.prompt("player-2")).id)
    (await party.host.do("host", "start")).raise_for_status()
    return party


def ask(device):
    return device.get(f"/t/{device.code}/chances")


async def forecast(smm):
    while not (answer := (await ask(smm)).raise_for_status().json())["complete"]:
        pass
    return re.findall(r"<b>(\d+)%", answer["html"])


async def test_only_the_smm_sees_the_chances_and_they_follow_the_table(gig):
    assert (await ask(gig.ada)).status_code == 409
    await gig.ada.do("smm-1", "build", name="Gnat", attack=-20, defense=-20, max_health=1)
    assert await forecast(gig.ada) == ["100", "0", "100", "0"]
    await gig.ada.do("smm-1", "build", hidden="on", **OGRE)
    entries = len((await gig.room()).table.log)
    assert await forecast(gig.ada) == ["0", "100", "0", "100"]
    assert len((await gig.room()).table.log) == entries
    await gig.ada.do("smm-1", "start-fight")
    assert await forecast(gig.ada) == ["0", "100"]
    assert "data-chances" in await gig.ada.sees()
    for device in (gig.ben, gig.host):
        assert (await ask(device)).status_code == 403
        assert "data-chances" not in await device.sees() + await device.sees("/stage")


@pytest.mark.skipif(os.name == "nt", reason="A process cannot be stopped by a signal")
async def test_play_goes_on_while_the_forecast_is_stuck_and_a_lost_process_is_replaced(gig):
    await gig.ada.do("smm-1", "build", **OGRE)
    await ask(gig.ada)
    (worker,) = multiprocessing.active_children()
    os.kill(worker.pid, signal.SIGSTOP)
    try:
        waiting = asyncio.create_task(ask(gig.ada))
        for _ in range(3):
            (await gig.ada.do("smm-1", "rest")).raise_for_status()
        assert not waiting.done()
    finally:
        worker.kill()
    assert (await waiting).status_code == 503
    assert await forecast(gig.ada) == ["0", "100", "0", "100"]


async def test_other_games_have_no_such_page(party):
    assert (await ask(party.host)).status_code == 404
