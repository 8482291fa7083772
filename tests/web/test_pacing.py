"""Reveals, bots and the pause."""

import asyncio

import pytest

from backline.engine.asks import CROWD, Command
from backline.engine.seats import PauseChanged
from backline.web.room import Viewer
from tests.web.conftest import eventually

pytestmark = pytest.mark.anyio


def round_two(position):
    return position.state.round == 2


async def test_no_screen_runs_ahead_of_the_reveal(slow_party):
    await slow_party.play_until(round_two)
    for path in ("", "/stage", "/story"):
        page = await slow_party.ada.sees(path)
        assert "Round 1" in page
        assert "Round 2" not in page
        assert "The Lantern rolls" not in page


async def test_a_player_skips_for_themselves_and_the_host_for_everyone(slow_party):
    party = slow_party
    await party.play_until(round_two)

    async def caught_up():
        pages = (await party.ada.sees(), await party.ben.sees(), await party.host.sees("/stage"))
        return ["Round 2" in page for page in pages]

    await party.ada.post(f"/t/{party.code}/skip")
    assert await caught_up() == [True, False, False]
    await party.host.post(f"/t/{party.code}/skip")
    assert await caught_up() == [True, True, True]


async def test_a_reveal_is_not_replayed_after_a_restart(slow_party):
    await slow_party.play_until(round_two)
    await slow_party.restart()
    assert "Round 2" in await slow_party.host.sees("/stage")


async def test_a_bot_takes_its_time_over_a_line_until_the_host_hurries_it(slow_party):
    party, room = slow_party, await slow_party.room()
    await party.host.do("host", "start")
    await party.host.do("host", "unseat:A")
    room.enter(Viewer("a watcher"))
    await eventually(lambda: room.table.position.state.bands["A"].turn.line)
    await asyncio.sleep(0.05)
    assert room.table.position.state.bands["A"].turn.faces is None
    await party.host.post(f"/t/{party.code}/skip")
    await eventually(lambda: room.table.position.state.bands["A"].turn.faces)


async def test_bots_wait_for_an_audience_and_for_a_pause_to_end(party):
    room = await party.room()
    for action in ("start", "unseat:A", "unseat:B"):
        await party.host.do("host", action)
    entries = len(room.table.log)
    await asyncio.sleep(0.05)
    await party.device().post(f"/t/{party.code}/pause", data={"paused": "yes"})
    room.enter(Viewer("a watcher"))
    await asyncio.sleep(0.05)
    assert "Paused" in await party.host.sees("/stage")
    (entry,) = room.table.log[entries:]
    assert (entry.command, entry.events) == (Command(CROWD, "fact"), (PauseChanged(paused=True),))
    await party.restart()
    room = await party.room()
    assert room.paused
    room.enter(Viewer("a watcher"))
    await party.ben.post(f"/t/{party.code}/pause", data={"paused": "no"})
    await eventually(lambda: room.table.position.progress.phase == "over")
