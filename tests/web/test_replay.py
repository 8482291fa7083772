import re

import pytest

pytestmark = pytest.mark.anyio


async def test_a_finished_game_replays_every_line_in_order_and_changes_nothing(party):
    await party.host.do("host", "settings", rounds="2")
    assert "still being played" in (await party.ada.get(f"/t/{party.code}/replay")).text
    await party.play_until(lambda at: at.progress.phase == "over")
    room, watcher = await party.room(), party.device()
    entries, steps = (
        len(room.table.log),
        int(re.search(r"step \d+ of (\d+)", await watcher.sees("/replay"))[1]),
    )
    pages = [await watcher.sees(f"/replay?stage&step={step + 1}") for step in range(steps)]

    def lines(html):
        return re.findall(r'<li class="[^"]*">([^<]*)</li>', html)

    told = [line for page in pages for line in lines(page.partition('class="told"')[2])]
    assert told == lines(await watcher.sees("/story"))
    assert ["On the bill" in pages[0], "On the bill" in pages[-1], 'class="podium' in pages[-1]] == [
        True,
        False,
        True,
    ]
    assert any("The reveal" in page for page in pages)
    assert len(room.table.log) == entries


@pytest.mark.parametrize("step", ["0", "-1", "x", "9" * 5000])
async def test_a_step_that_is_not_there_is_the_first_after_the_lobby(party, step):
    await party.host.do("host", "settings", rounds="1")
    await party.play_until(lambda at: at.progress.phase == "over")
    opening = await party.ada.sees(f"/replay?stage&step={step}")
    at = int(re.search(r"step (\d+) of", opening)[1])
    assert "Round 1 of 1" in opening
    assert "Round 1 of 1" not in await party.ada.sees(f"/replay?stage&step={at - 1}")


async def test_a_step_past_either_end_is_not_offered(party):
    await party.host.do("host", "settings", rounds="1")
    await party.play_until(lambda at: at.progress.phase == "over")
    last = re.search(r"step \d+ of (\d+)", await party.ada.sees("/replay"))[1]
    pages = [await party.ada.sees(f"/replay?step={step}") for step in (1, 2, last)]
    dimmed = [re.findall(r'aria-disabled="true" aria-label="Step (\w+)"', page) for page in pages]
    assert dimmed == [["back"], [], ["on"]]
