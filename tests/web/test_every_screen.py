"""Every game's screens draw, for every kind of viewer, at every beat of random play."""

import os
import re
from collections import Counter
from html import unescape
from itertools import product
from random import Random
from unittest.mock import AsyncMock
from urllib.parse import unquote

import pytest
from lucide.jinja import lucide
from msgspec.structs import replace

from backline.engine.dice import SeededDice
from backline.engine.seats import HostAdded, SeatHandedOver, SeatTaken
from backline.engine.table import Step, Table
from backline.games import find_game, slugs
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.screens import Screens, screens_of
from backline.web.sight import Sight
from tests.games.random_play import random_play

pytestmark = pytest.mark.anyio
NASTY_WORDS = ("<zz>", '"zz=1', "שלום<zz", "🎸\x1b[2J", "\u202e{{1}}", "&amp;'")


@pytest.mark.parametrize(("slug", "seed"), list(product(slugs(), range(3))))
async def test_every_screen_draws_with_real_rules_and_icons_and_text_as_text(slug, seed, monkeypatch):
    monkeypatch.setattr("backline.engine.fields._SAMPLE_WORDS", NASTY_WORDS)
    game, rules, icons, shown = find_game(slug), set(), set(), False
    async for page in pages(game, seed, 160):
        assert not re.search('<zz|"zz|[\x1b\u202e]', page)
        shown = shown or "&lt;zz" in page
        rules |= set(re.findall(r'data-rule="([^"]*)"', page))
        icons |= set(re.findall(r"/icons/([^.]*)\.svg", page))
        assert not [key for key, count in Counter(re.findall(r'\sid="([^"]*)"', page)).items() if count > 1]
    assert rules
    assert shown
    assert rules <= game.rulebook.rules.keys()
    assert all(lucide(name) for name in icons)


@pytest.mark.parametrize("slug", slugs())
async def test_the_generic_screens_draw_any_game(slug):
    drawn = [page async for page in pages(find_game(slug), 0, 60, Screens())]
    assert any("data-prompt" in page for page in drawn)


@pytest.mark.parametrize("slug", slugs())
@pytest.mark.parametrize("seed", range(int(os.environ.get("BACKLINE_SEEDS", "1"))))
async def test_every_sheet_that_a_screen_leads_to_draws(slug, seed):
    drawn, rng = set(), Random(seed)
    async for sight in sights(find_game(slug), seed, 300):
        if rng.random() < 0.9:
            continue
        screens = screens_of(sight.game)
        for name, about in sorted(set(re.findall(r'(\w+)\?about=([^"]*)"', live_html(screens, sight)))):
            if (subject := screens.pages[name](sight, unquote(unescape(about)))) is not None:
                sheet = TEMPLATES.get_template(f"{screens.folder}/pages/{name}.html")
                assert re.search("<h[12]", sheet.render(s=sight, screens=screens, subject=subject))
                drawn.add(name)
    assert len(drawn) > 1


async def pages(game, seed, steps, screens=None):
    async for sight in sights(game, seed, steps, screens):
        yield live_html(screens or screens_of(game), sight)


async def sights(game, seed, steps, screens=None):
    """At each step, the stage's and that of the seat that is about to act, which also hosts."""
    room = Room("TEST", Table(game, SeededDice(seed)), AsyncMock(), "", pace=1000)
    room.screens = screens or room.screens
    for played, ask in random_play(game, seed, steps, real_dice=seed == 2):
        for entry in played.log[len(room.table.log) :]:
            entry = replace(entry, events=tuple(on_devices(entry.events)))
            room.show(Step(entry, room.table.position.then(entry)))
        while True:
            for viewer in (Viewer(ask.seat), Viewer(ask.seat, on_stage=True)):
                yield Sight(room, viewer)
            if not room.reveal.playing:
                break
            room.reveal.next_beat()
    await room.close()


def on_devices(events):
    for event in events:
        if isinstance(event, SeatTaken | SeatHandedOver):
            yield replace(event, holder=replace(event.holder, device=event.seat, bot=None))
            yield HostAdded(event.seat)
        else:
            yield event
