"""The sheets that open over the game."""

import re
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from lucide.jinja import lucide

from backline.engine.seats import Holder, SeatHandedOver
from backline.games.lonely_world import GAME
from backline.games.lonely_world.catalogue import EXAMPLE
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from tests.lonely_world.script import MC


def sight_of(t, name):
    """Each player is on a device of their own."""
    seat = t.ids[name]
    t.table.position = t.table.position.after([SeatHandedOver(seat, Holder(name, device=name), name)])
    room = Room("TEST", t.table, SimpleNamespace(), "", pace=0)
    return room.screens, Sight(room, Viewer(name))


def drawn(screens, sight, page, about):
    subject = screens.pages[page](sight, about)
    if subject is None:
        return None
    return TEMPLATES.get_template(f"lonely_world/pages/{page}.html").render(s=sight, subject=subject)


@pytest.mark.parametrize("name", [MC, "Ada"])
def test_every_sheet_that_can_be_reached_draws_and_between_them_they_hold_every_offer(t, name):
    t.bring(EXAMPLE)
    t.npc("Stalker", revealed=False)
    t.set("Ada", "harm", 4)
    t.set("Ada", "experience", 5)
    t.move("Ben", "confront-over-an-issue", 10, target="Ada")
    t.move("Ben", "ask-a-huge-favor", 10, target="Ada")
    t.pick("Ada", "agree")
    t.do(MC, "modifier", "Ada", why="luck")
    t.do(MC, "call", "Cy")
    t.roll("Ben", "seize-the-moment", 9)
    screens, sight = sight_of(t, name)
    html, opened = live_html(screens, sight), set()
    while unopened := set(re.findall(r'data-page="(\w+)\?about=([^"]*)"', html)) - opened:
        opened |= unopened
        html += "".join(drawn(screens, sight, page, unquote(about)) for page, about in unopened)
    assert {offer.id for offer in sight.offers} <= set(re.findall(r'data-action="([^"]*)"', html))
    assert set(re.findall(r'data-rule="([^"]*)"', html)) <= GAME.rulebook.rules.keys()
    assert all(lucide(icon) for icon in set(re.findall(r"/icons/([^.]*)\.svg", html)))


def test_a_player_cannot_open_the_mcs_sheets(t):
    t.npc("Stalker", revealed=False)
    ada, stalker = t.ids["Ada"], t.ids["Stalker"]
    pages = [
        ("npc", stalker),
        ("deal", ada),
        ("offer", f"edit-npc:{stalker}"),
        ("number", f"{ada}/{stalker}"),
    ]
    assert all(drawn(*sight_of(t, MC), *each) for each in pages)
    assert not any(drawn(*sight_of(t, "Ada"), *each) for each in pages)


def test_a_number_shows_how_it_came_to_be_for_this_survivor_only(t):
    t.do(MC, "stress", "Ada", amount=2, why="the old wound")
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="dies")
    t.do("Ada", "ready-made", playbook="Noor")
    t.do(MC, "stress", "Ada", amount=1, why="the long walk")
    html = drawn(*sight_of(t, "Ben"), "number", f"{t.ids['Ada']}/stress")
    assert "0 → 1</b> <small>the long walk" in html
    assert "the old wound" not in html
