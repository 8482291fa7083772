"""Lonely World on the narrowest phone, to a screen reader, and by keyboard alone."""

import hashlib
import re
import secrets

import pytest
from playwright.sync_api import expect

from backline.engine.dice import ListedDice
from backline.engine.seats import Holder, SeatHandedOver
from backline.engine.table import Table
from backline.store.store import Store
from backline.web.devices import COOKIE
from backline.web.screens.lonely_world import SCREENS
from tests.browser.checks import assert_fits, violations
from tests.browser.rig import PHONE, TV
from tests.lonely_world.evening import STAGE, evening
from tests.lonely_world.script import MC, Script

NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}}
PROMPTS = {
    *("ready-made", "called", "settle", "help", "pick", "whom", "tell", "mc-move", "threat", "amount"),
    *("defend", "land", "death", "break", "debrief"),
}
# Text that spills from a clipped box, or from a sheet, scrolls nothing.
SPILLS = """() => {
    const front = document.querySelector("dialog[open]") ?? document.querySelector("main");
    return [...front.querySelectorAll("*")]
        .filter((it) => it.checkVisibility() && !it.closest(".feed, svg"))
        .filter((it) => it.getBoundingClientRect().right > innerWidth + 0.5)
        .map((it) => `spills: ${it.outerHTML.slice(0, 120)}`).slice(0, 1);
}"""
CRAMPED = """() => [...document.querySelectorAll(".bar .me small")]
    .filter((it) => it.scrollWidth > it.clientWidth
        || it.parentElement.offsetHeight > it.closest(".bar").clientHeight)
    .map(() => "the bar cuts off a number")"""


@pytest.fixture
def sit(tmp_path):
    """Saves a copy of a scripted table where the server will find it, and opens it as some of its people."""
    store = Store(tmp_path)

    def sit(server, t, pages):
        table = Table(t.table.game, ListedDice(), t.table.log)
        for name, page in pages.items():
            if (seat := t.ids.get(name)) in table.position.roster.holders:
                token = secrets.token_urlsafe(32)
                page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
                holder = Holder(name, hashlib.sha256(token.encode()).hexdigest())
                table.commit(table.propose_fact(SeatHandedOver(seat, holder, name)))
        code = store.create(table.log, table.position)
        for name, page in pages.items():
            page.goto(f"{server.url}/t/{code}{'/stage' * (name == STAGE)}")
            expect(page.locator("body")).to_have_attribute("data-link", "up")

    yield sit
    store.close()


def faults_of(page):
    faults = [*violations(page, "dialog[open]"), *page.evaluate(SPILLS), *page.evaluate(CRAMPED)]
    try:
        assert_fits(page)
    except AssertionError as overflow:
        faults.append(str(overflow))
    return faults


def kind_of(path):
    """One sheet stands for all of its kind, and each offer is a kind of its own."""
    return re.match(r"offer\?about=[\w-]+|\w+", path)[0]


def sheets_from(page, opened, trail=()):
    """Opens each kind of sheet that has not been seen, and those that it leads to."""
    within = page.locator("#peek" if trail else "#live")
    for path in within.locator("[data-page]").evaluate_all("all => all.map(it => it.dataset.page)"):
        if kind_of(path) not in opened:
            opened.add(kind_of(path))
            for step in (*trail, path):
                page.locator("#peek .sheet").evaluate("it => it.firstElementChild?.classList.add('stale')")
                page.locator(f'[data-page="{step}"]').first.dispatch_event("click")
                page.locator("#peek[open] .sheet > h2:not(.stale)").wait_for()
            yield path
            yield from sheets_from(page, opened, (*trail, path))
    if not trail:
        page.keyboard.press("Escape")


def test_every_screen_is_accessible_and_fits_320_pixels(serve, device, sit):
    server = serve()
    phone, tv = device(NARROW, server.url), device(TV, server.url)
    faults, prompts, opened = {}, set(), set()
    for moment, (t, names) in enumerate(evening()):
        for name in names:
            page = tv if name == STAGE else phone
            sit(server, t, {name: page})
            page.locator("#live details").evaluate_all("all => all.forEach(it => it.open = true)")
            faults[moment, name] = faults_of(page)
            if name != STAGE:
                prompts |= {each.kind for each in t.prompts(name)}
                faults |= {(moment, path): faults_of(page) for path in sheets_from(page, opened)}
    phone.goto(f"{phone.url}/pages/sheet?about={t.ids['Ben']}")
    faults["paper"] = faults_of(phone)
    assert not {screen: found for screen, found in faults.items() if found}
    assert prompts == PROMPTS
    assert {kind.split("?")[0] for kind in opened} | {"sheet"} == SCREENS.pages.keys()


def press(page, name, key="Enter"):
    """Tab to the control whose words begin so, which must show that it has the focus, and press it."""
    words = """() => { const it = document.activeElement;
        return it === document.body ? "" : (it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).trim() }"""
    expect(page.get_by_text(name).or_(page.get_by_label(name)).filter(visible=True).first).to_be_visible()
    for _ in range(60):
        if page.evaluate(words).startswith(name):
            marked = page.locator(":focus-visible, :focus-visible + span")
            assert marked.evaluate_all("all => all.some(it => getComputedStyle(it).outlineStyle !== 'none')")
            return page.keyboard.press(key)
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached “{name}”")


def test_a_fight_is_played_by_keyboard_alone(serve, device, sit):
    t, dice = Script("Ada", "Ben"), ListedDice()
    t.give("Ada", "hunting rifle")
    t.npc("Rook")
    dice.faces += [5, 5]
    server = serve(dice=dice)
    ada, mc = device({}, server.url), device({}, server.url)
    sit(server, t, {"Ada": ada, MC: mc})

    press(ada, "Set up Commit a Violence")
    expect(ada.locator("#peek")).to_be_visible()
    press(ada, "Rook", "Space")
    ada.keyboard.press("Enter")
    press(ada, "Take the strong hit")
    expect(mc.get_by_role("heading", name="How much harm is coming")).to_be_visible()
    press(mc, "2", "ArrowLeft")
    press(mc, "Done")
    expect(ada.locator("input[name=picks]").first).to_be_attached()
    for pick in ("Hit exactly", "Deal +1 harm", "Cripple them"):
        press(ada, pick, "Space")
    press(ada, "Done")
    press(ada, "For good")
    press(mc, "Let it land")
    expect(ada.locator(".npcs")).to_contain_text("4 harm")
    expect(ada.locator(".bar")).to_contain_text("harm 1")


def test_a_chosen_target_stays_chosen_when_someone_new_appears(serve, device, sit):
    t = Script("Ada", "Ben")
    t.npc("Rook", revealed=False)
    t.do(MC, "call", "Ada", move="commit-a-violence")
    server = serve()
    ada, mc = device(PHONE, server.url), device({}, server.url)
    sit(server, t, {"Ada": ada, MC: mc})
    targets = ada.get_by_role("group", name="Against whom?")
    expect(targets.locator(":checked")).to_have_count(0)
    targets.get_by_label("Someone else").check()
    mc.get_by_role("button", name="Rook").click()
    mc.get_by_role("button", name="Reveal").click()
    expect(targets.get_by_label("Rook")).to_be_attached()
    expect(targets.get_by_label("Someone else")).to_be_checked()
    assert not ada.evaluate(CRAMPED)


def test_an_hx_roll_shows_no_odds_until_it_is_aimed(serve, device, sit):
    t, server = Script("Ada", "Ben"), serve()
    t.do(MC, "call", "Ada", move="interfere")
    ada = device(PHONE, server.url)
    sit(server, t, {"Ada": ada})
    expect(ada.get_by_text("Choose someone to see your odds")).to_be_visible()
    expect(ada.locator(".forecast")).not_to_contain_text("%", use_inner_text=True)
