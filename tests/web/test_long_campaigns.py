"""Reading a long campaign costs about what is shown, or at least holds up no other table."""

import asyncio
import re
import threading
import zlib
from collections import Counter
from types import SimpleNamespace

import pytest

from backline.engine.asks import Command
from backline.engine.log import EntryCodec
from backline.engine.story import Story
from tests.lonely_world.script import MC, Script

pytestmark = pytest.mark.anyio
ROLLS = 1500


@pytest.fixture(scope="module")
def campaign():
    t = Script("Ada")
    for number in range(ROLLS):
        t.move("Ada", "seize-the-moment", 10, intent=f"Try {number}.")
    t.do(MC, "end-session")
    t.do(MC, "close")
    return t.table


@pytest.fixture
async def reader(party, campaign):
    reader = party.device()
    reader.code = party.store.create(campaign.log, campaign.position)
    await party.venue.room(reader.code)
    await party.restart()  # Waits for its snapshot, whose work would be counted.
    await party.venue.room(reader.code)
    return reader


@pytest.fixture
async def work(reader, monkeypatch):
    """The story's pages and the log's entries that the event loop unpacks, by its turn."""
    del reader
    work, loop, turn = SimpleNamespace(pages=Counter(), entries=Counter()), threading.current_thread(), 0

    def counting(counts, function):
        def counted(*args):
            counts[turn] += threading.current_thread() is loop
            return function(*args)

        return counted

    async def count_turns():
        nonlocal turn
        while True:
            turn += 1
            await asyncio.sleep(0)

    spy = SimpleNamespace(compress=zlib.compress, decompress=counting(work.pages, zlib.decompress))
    monkeypatch.setattr("backline.engine.story.zlib", spy)
    monkeypatch.setattr(EntryCodec, "decode", counting(work.entries, EntryCodec.decode))
    counter = asyncio.create_task(count_turns())
    yield work
    counter.cancel()


@pytest.mark.parametrize("path", ["/t/{}/story", "/t/{}/story?page=3", "/api/v1/tables/{}/story?start=900"])
async def test_a_page_of_the_story_unpacks_little_else(reader, work, path):
    reply = await reader.get(path.format(reader.code), headers={"authorization": f"Bearer {'x' * 43}"})
    assert "Seize the Moment" in reply.text
    assert 0 < work.pages.total() <= 20


@pytest.mark.parametrize("path", ["/dice", "/journal.md", "/replay?step=2900"])
async def test_reading_it_all_lets_other_tables_play(reader, work, path):
    await reader.sees(path)
    assert max(work.pages.values(), default=0) <= 10
    assert max(work.entries.values(), default=0) <= 200


async def test_a_replay_reads_the_log_once_and_follows_it(party, reader, monkeypatch):
    first, second = await asyncio.gather(reader.sees("/replay?step=2900"), reader.sees("/replay?step=2900"))
    assert first == second
    room = await party.venue.room(reader.code)
    await room.submit(Command(room.table.position.state.mc, "say", {"text": "Good night."}))
    steps = int(re.search(r"step 2900 of (\d+)", first)[1])
    read, folded = Story.read, []
    monkeypatch.setattr(Story, "read", lambda *args: folded.append(read(*args)))
    assert "Good night." in await reader.sees(f"/replay?step={steps + 1}")
    assert len(folded) <= 130
