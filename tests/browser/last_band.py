"""Getting around The Last Band's screens."""

import re
import time

from playwright.sync_api import TimeoutError as NotThere
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import PHONE, TV

NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}}


def assert_sound(*pages):
    """Nothing overflows, even inside an open dialog, and axe finds nothing."""
    for page in pages:
        assert_fits(page)
        for sheet in page.locator("dialog[open], dialog[open] .sheet").all():
            assert sheet.evaluate("(each) => each.scrollWidth - each.clientWidth") == 0
        assert_accessible(page)


def tap(page, name):
    page.get_by_role("button", name=re.compile(rf"^\s*{name}")).first.click()


def host(device, server):
    stage = device(TV, server.url)
    stage.locator(".last_band").get_by_role("button", name="Host a game").click()
    expect(stage.get_by_text("On the bill tonight")).to_be_visible()
    return stage


def join(device, stage, name, band=None, kind=PHONE):
    phone = device(kind, f"http://{stage.locator('.address').inner_text()}")
    phone.get_by_label("Your name").fill(name)
    tap(phone, "Join the game")
    if band:
        tap(phone, band)
        expect(phone.get_by_role("heading", name=band)).to_be_visible()
    return phone


def play_until(done, *phones, skipping=None):
    """Tap the one big thing that each phone offers, and Skip on the stage that is `skipping`."""
    deadline = time.monotonic() + 180
    while not done():
        assert time.monotonic() < deadline, "the game got stuck"
        if skipping:
            skipping.evaluate("document.querySelector('[data-skip]')?.click()")
        for phone in phones:
            button = phone.locator(
                "form:not([aria-busy]) :is(.dock .big, [name=song]), .dock [data-show-seat]"
            )
            try:
                if button.count() and not done():
                    button.first.click(timeout=500)
            except NotThere:
                pass  # The screen moved on.


def to_the_mic(phone):
    phone.locator("[name=song]").first.click()
    tap(phone, "Take the mic")
    expect(phone.get_by_text("Sing it, out loud!")).to_be_visible()
