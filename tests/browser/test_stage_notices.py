"""A notice on the TV, however long, leaves the rest of the bar in sight."""

from random import Random

import pytest
from playwright.sync_api import expect

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games import find_game
from tests.browser.checks import assert_fits

LONGEST_NAME = "Wolfeschlegelsteinhausen"
COVERED = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((it) => it.checkVisibility({ visibilityProperty: true }));
    const edge = Math.max(...shown(".banner").map((it) => it.getBoundingClientRect().right));
    return shown(".bar > *").filter((it) => it.getBoundingClientRect().left < edge).map((it) => it.innerText);
}"""
FULLEST_BAR = {
    "last-band": lambda show: show.condition and show.round > 1 and show.phase == "singing",
    "skablin": lambda gig: gig.fight and gig.fight.side == "enemies",
    "lonely-world": lambda _: True,
}


def played_to_its_fullest_bar(slug):
    table, bots = Table(find_game(slug), SeededDice(1)), Bots(1)
    seat = table.play(Command(CROWD, "join", {"name": LONGEST_NAME}, device="away")).events[0].seat
    table.game.quick_start(table, Random(1))
    while not (FULLEST_BAR[slug](table.position.state) and table.position.prompts(seat)):
        if table.position.prompts(seat):
            table.play(next(each for each in table.position.offers(HOST) if each.kind == "stand-in").answer())
        else:
            moves = (bots.command(table.position, each) for each in table.position.roster.holders)
            table.play(next(filter(None, moves)))
    return table


@pytest.mark.parametrize("slug", FULLEST_BAR)
def test_long_notices_cover_nothing_in_the_bar(on_tv, slug):
    table = played_to_its_fullest_bar(slug)
    table.play(Command(CROWD, "reclaim", {"seat": next(iter(table.position.roster.holders))}, device="new"))
    stage = on_tv(table)
    expect(stage.locator(".bar :is(.round, [data-pause])")).to_be_visible()
    for answer in ("No", "Answer for them"):
        button = stage.locator("#banners").get_by_role("button", name=answer, exact=True)
        stage.locator("#banners").get_by_text(answer, exact=True).wait_for(state="attached")
        stage.evaluate("document.getAnimations().forEach((it) => { it.currentTime += 60_000 })")
        expect(button).to_be_visible()
        assert stage.evaluate(COVERED) == []
        assert_fits(stage)
        button.click()


def test_the_note_about_real_dice_gives_way_to_another_notice(on_tv):
    table = played_to_its_fullest_bar("lonely-world")
    seat = next(iter(table.position.roster.holders))
    table.play(next(each for each in table.position.offers(HOST) if each.kind == "use-real-dice").answer())
    table.play(next(each for each in table.position.offers(seat) if each.kind == "move").answer())
    table.play(Command(CROWD, "reclaim", {"seat": seat}, device="new"))
    stage = on_tv(table)
    expect(stage.locator("#banner-rollers")).to_be_hidden()
    stage.locator("#banners").get_by_role("button", name="No", exact=True).click()
    expect(stage.locator("#banner-rollers")).to_be_visible()
