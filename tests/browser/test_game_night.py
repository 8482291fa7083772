"""Sleeping phones, mistakes, real dice and strangers, as people meet them."""

import pytest
from playwright.sync_api import expect

from backline.engine.dice import SeededDice
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import host, join, tap, to_the_mic
from tests.browser.rig import PHONE, TV

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}


def assert_usable(page):
    assert_fits(page)
    assert_accessible(page)


@pytest.fixture
def night(serve, device):
    """A show that has just begun: the stage, and Ada's phone against a bot."""
    stage = host(device, serve(dice=SeededDice(5)))
    ada = join(device, stage, "Ada", kind=NARROW)
    ada.locator("[name=band]").first.click()
    tap(stage, "Add a bot")
    tap(stage, "Start")
    expect(ada.locator("[name=song]").first).to_be_visible()
    return stage, ada


def host_menu(stage, name):
    tap(stage, "Host")
    stage.locator("#menu").get_by_role("button", name=name).press("Enter")
    expect(stage.locator("form[aria-busy]")).to_have_count(0)
    stage.keyboard.press("Escape")


def test_a_link_that_dies_silently_is_noticed_within_ten_seconds_and_mends_itself(night):
    stage, ada = night
    asleep = []

    def relay(socket):
        dead = []

        def forward(message):
            dead.extend(asleep)  # A real link never drops one message and then delivers the next.
            if not dead:
                socket.send(message)

        socket.connect_to_server().on_message(forward)

    ada.route_web_socket("**/live*", relay)
    ada.clock.install()
    ada.reload()
    expect(ada.locator("body")).to_have_attribute("data-link", "up")
    asleep.append(True)
    ada.clock.fast_forward(10_000)
    assert ada.locator("body").get_attribute("data-link") == "down"
    expect(ada.get_by_text("Lost the table")).to_be_visible()
    host_menu(stage, "Answer for them")
    expect(ada.locator("[name=song]").first).to_be_visible()
    asleep.clear()
    ada.clock.fast_forward(10_000)
    expect(ada.get_by_role("button", name="Take the mic")).to_be_visible()
    expect(ada.get_by_text("Lost the table")).to_be_hidden()


def test_undo_is_one_tap_until_a_die_is_rolled_and_then_needs_the_host(night):
    stage, ada = night
    to_the_mic(ada)
    tap(ada, "Undo my last move")
    expect(ada.get_by_role("button", name="Take the mic")).to_be_visible()
    expect(stage.locator("#banners")).to_contain_text("Ada undoes their own last move")
    assert_usable(ada)

    tap(ada, "Take the mic")
    tap(ada, "I sang it")
    expect(ada.locator("#news")).to_contain_text("rolls")
    tap(ada, "Undo my last move")
    expect(ada.locator("#banners")).to_contain_text("has been asked")
    assert_usable(ada)
    assert_usable(stage)
    tap(stage, "Undo it")
    expect(ada.get_by_text("Sing it, out loud!")).to_be_visible()
    expect(ada.locator("#latest s").filter(has_text="rolls").first).to_be_attached()


def test_an_open_sheet_follows_the_game_and_keeps_what_is_typed(night):
    stage, ada = night
    for page in (stage, ada):
        page.locator("#bike-A1 button").click()
    stage.locator("#peek summary").filter(has_text="Doses").click()
    stage.locator("#peek details[open] [name=reason]").fill("Half typ")
    correction = {"_id": "1", "_seat": "host", "_action": "correct:A1:doses", "doses": "7"}
    stage.evaluate(
        "form => fetch('do', {method: 'POST', body: new URLSearchParams(form)})",
        correction,
    )
    expect(ada.locator("#peek")).to_contain_text("Doses 7 of 10")
    expect(stage.locator("#peek details[open] [name=doses]")).to_have_value("7")
    expect(stage.locator("#peek details[open] [name=reason]")).to_have_value("Half typ")


def test_real_dice_are_typed_marked_and_compared(night):
    stage, ada = night
    host_menu(stage, "Use real dice")
    to_the_mic(ada)
    tap(ada, "I sang it")
    expect(stage.locator("#banners")).to_contain_text("Ada to roll")
    banner = stage.locator("#banner-rollers").bounding_box()
    assert banner["x"] + banner["width"] <= stage.locator(".bar .round").bounding_box()["x"]
    expect(ada.locator("#stakes")).to_contain_text("3 dice (2 to start, +1 singing)")
    dice = ada.locator(".typed-die")
    expect(dice.first).to_be_visible()
    assert_usable(ada)
    assert_usable(stage)
    count = dice.count()
    for die in dice.all():
        die.locator("[value='4']").check()
    tap(ada, "That’s my roll")
    expect(ada.locator("#latest")).to_contain_text("Ada types a real roll: 4")
    tap(ada, "Menu")
    assert_usable(ada)
    ada.get_by_role("link", name="Are the dice fair?").click()
    typed = ada.locator("section").filter(has_text="typed in")
    expect(typed.locator("li").nth(3)).to_contain_text(f"came up {count} times")
    assert_usable(ada)


def test_a_player_returns_on_a_new_phone_with_the_hosts_word(night, device):
    stage, old = night
    new = device(NARROW, old.url)
    assert_usable(new)
    tap(new, "I’m Ada")
    expect(new.get_by_text("Ask the host to let you in")).to_be_visible()
    assert_usable(new)
    assert_usable(stage)
    tap(stage, "Let them in")
    to_the_mic(new)
    expect(old.get_by_text("Sing it, out loud!")).to_be_hidden()

    host_menu(stage, "Lock the room")
    expect(old.get_by_text("The host has locked this room")).to_be_visible()
    assert_usable(old)


def test_a_guest_is_told_how_to_host_and_the_host_link_works(serve, device):
    server = serve(is_open=False)
    page = device(NARROW, server.url)
    expect(page.get_by_text("Open the host link")).to_be_visible()
    expect(page.get_by_role("button", name="Play now")).to_have_count(0)
    assert_usable(page)
    page.goto(f"{server.url}/host?key={server.venue.owner_key}")
    expect(page.get_by_role("button", name="Play now")).to_have_count(3)


def test_the_stage_asks_to_stay_awake_and_a_phone_does_not(serve, device):
    stage = host(device, serve())
    spy = "navigator.wakeLock = {request: async (kind) => { window.held = kind; }}"
    held = []
    for page in (stage, device(TV, stage.url.removesuffix("/stage"))):
        page.add_init_script(spy)
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-link", "up")
        held.append(page.evaluate("window.held"))
    assert held == ["screen", None]
