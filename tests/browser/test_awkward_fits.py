"""Long names, long scores, ties and a stage in the hand."""

from random import Random

import pytest
from playwright.sync_api import expect

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games import find_game, slugs
from tests.browser.checks import assert_fits
from tests.browser.last_band import NARROW, host, join, tap
from tests.browser.rig import PHONE, TV
from tests.lonely_world.script import MC, Script

LONGEST_NAME = "Wolfeschlegelsteinhausen"
LINES = """(it) => {
    const range = document.createRange();
    range.selectNodeContents(it);
    return new Set([...range.getClientRects()].map((each) => each.top)).size;
}"""


def show(bots, rounds, until, seed=1):
    table, players = Table(find_game("last-band"), SeededDice(seed)), Bots(seed)
    for _ in range(bots):
        table.play(Command(HOST, "add-bot"))
    table.play(Command(HOST, "settings", {"rounds": rounds}))
    table.play(Command(HOST, "start"))
    while not until(table.position):
        moves = (players.command(table.position, each) for each in table.position.roster.holders)
        table.play(next(filter(None, moves)))
    return table


def is_over(position):
    return position.progress.phase == "over"


@pytest.mark.parametrize("slug", slugs())
def test_a_phone_shows_the_stage_as_a_small_tv(on_tv, slug):
    table = Table(find_game(slug), SeededDice(1))
    table.play(Command(CROWD, "join", {"name": "Ada"}, device="away"))
    stage = on_tv(table, PHONE)
    assert_fits(stage)
    assert stage.locator(".stage h1").first.evaluate(LINES) == 1


def test_a_long_name_fits_the_screen_that_passes_the_phone_on(serve, device):
    shared = join(device, host(device, serve()), "Ada", "The Spare Limbs", NARROW)
    shared.get_by_role("button", name="Menu").click()
    shared.locator("#menu").get_by_role("button", name="Share this device").click()
    shared.get_by_label("Their name").fill(LONGEST_NAME)
    tap(shared, "Add player")
    expect(shared.locator(".hand-over")).to_be_visible()
    expect(shared.locator("dialog[open]")).to_have_count(0)
    assert shared.locator(".hand-over bdi").evaluate(LINES) == 1
    assert shared.locator(".dock button").evaluate("(it) => it.getBoundingClientRect().right") <= 320
    assert_fits(shared)


def test_a_long_name_gives_way_to_a_bands_status(on_tv):
    table = show(4, 12, lambda at: at.state.round == 5 and at.state.phase == "singing")
    table.play(Command(CROWD, "take-over", {"name": LONGEST_NAME, "seat": "A"}, device="away"))
    status = on_tv(table).locator("#lane-A .status")
    expect(status).to_have_text("Getting ready")
    assert status.evaluate("(it) => it.scrollWidth - it.clientWidth") == 0


def test_a_survivors_name_breaks_only_between_words_on_the_tv(on_tv):
    table = Table(find_game("lonely-world"), SeededDice(1))
    seat = table.play(Command(CROWD, "join", {"name": "Ada"}, device="away")).events[0].seat
    build = next(each for each in table.position.offers(seat) if each.kind == "build")
    table.play(build.answer(name="Bartholomew Winterbottom"))
    table.game.quick_start(table, Random(1))
    assert on_tv(table).locator(f"#glance-{seat} .term bdi").evaluate(LINES) == 2


def test_everyone_who_ties_for_third_is_on_the_podium(on_tv):
    def ties_for_third(table):
        scores = sorted(band.score for band in table.position.view(CROWD).bands.values())
        return scores[0] == scores[1] < scores[2] < scores[3]

    stage = on_tv(next(filter(ties_for_third, (show(4, 1, is_over, seed) for seed in range(100)))))
    expect(stage.locator(".step span")).to_have_text(["1st", "2nd", "3rd", "3rd"])
    assert_fits(stage)


def test_the_chart_has_room_for_the_scores_of_a_long_show(on_tv):
    table = show(1, 0, is_over)
    assert table.position.view(CROWD).bands["A"].score > 10_000
    chart = on_tv(table).locator(".chart svg")
    assert chart.evaluate("(it) => it.getBBox().x >= it.viewBox.baseVal.x")


@pytest.mark.parametrize("kind", [PHONE, TV], ids=["phone", "tv"])
def test_a_long_narration_is_shown_whole(on_tv, kind):
    t = Script("Ada", "Ben")
    t.do(MC, "scene", title="The depot")
    t.do(MC, "say", text="She walks the length of the depot, calling the stops. " * 9)
    t.set("Ada", "stress", 1)
    page = on_tv(t.table, kind)
    if kind is PHONE:
        page.goto(page.url.removesuffix("/stage"))
    feed, speech = page.locator("#feed").bounding_box(), page.locator("#feed li").first.bounding_box()
    expect(page.locator("#feed li").first).to_contain_text("She walks")
    assert speech["x"] == feed["x"]
    assert feed["y"] <= speech["y"] < speech["y"] + speech["height"] <= feed["y"] + feed["height"]
    assert_fits(page)


def test_a_phone_that_takes_over_a_bot_starts_at_the_top(on_tv):
    table = show(3, 12, lambda at: at.state.round == 2)
    table.play(Command(CROWD, "take-over", {"name": "Ada", "seat": "A"}, device="away"))
    while command := Bots(1).command(table.position, "B") or Bots(1).command(table.position, "C"):
        table.play(command)
    phone = on_tv(table, PHONE)
    phone.goto(phone.url.removesuffix("/stage"))
    expect(phone.locator("body")).to_have_attribute("data-link", "up")
    phone.locator("#crowd [name=name]").fill("Rex")
    phone.evaluate("document.body.style.paddingBottom = '200vh'; scrollTo(0, 300)")
    phone.locator("#crowd [name=seat]").first.dispatch_event("click")
    expect(phone.locator("main")).to_have_attribute("data-shown", "B")
    expect(phone.locator("[data-prompt]")).to_have_count(0)
    assert phone.evaluate("scrollY") == 0
