"""The Last Band on the narrowest phone, for screen readers, and with no pointer."""

import re

from playwright.sync_api import expect

from backline.engine.dice import ListedDice
from backline.web.room import Room
from tests.browser.last_band import NARROW, assert_sound, host, join, play_until, tap

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
THEME = [6, 6, 6]
SONG = 'title = "Scram"\ntheme = "hostile"\nassumed = "enemy"\nlines = ["{Get lost|hostile}, {I|self} said"]'


def press(page, name, role="button"):
    """Tab to it, see that it shows the focus, and press Enter."""
    wanted = page.get_by_role(role, name=re.compile(rf"^\s*{name}")).first
    expect(wanted).to_be_visible()
    for _ in range(60):
        if wanted.evaluate("(each) => each === document.activeElement"):
            expect(wanted).not_to_have_css("outline-style", "none")
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def bring(page, seat):
    page.evaluate(
        """async ([song, seat]) => {
            const body = new URLSearchParams({ song });
            const saved = await fetch("/songbook/songs", { method: "POST", body });
            const query = new URLSearchParams({ table: location.pathname.split("/")[2], seat });
            await fetch(`/songbook/songs/${(await saved.json()).id}/sing?${query}`, { method: "POST" });
        }""",
        [SONG, seat],
    )
    expect(page.locator(".set-list-card")).to_contain_text("Scram")


def look_into(page, name):
    tap(page, name)
    expect(page.locator("dialog[open]")).to_be_visible()
    assert_sound(page)
    page.keyboard.press("Escape")


def skip_to(stage, scene):
    panel = stage.locator(".panel")
    while not stage.locator(f".{scene}-panel").count():
        showing = panel.get_attribute("id")
        tap(stage, "Skip")
        expect(panel).not_to_have_attribute("id", showing)


def test_every_screen_of_a_show_fits_and_passes_axe(serve, device, monkeypatch):
    stage = host(device, serve(pace=1000, dice=ListedDice([*THEME, *THEME, 6, 6, *[3, 4] * 200])))
    ada = join(device, stage, "Ada", kind=NARROW)
    expect(ada.get_by_text("Pick your band")).to_be_visible()
    assert_sound(ada)
    look_into(ada, "build your own")
    tap(ada, "Inhuman Resources")
    ben = join(device, stage, "Ben", "The Spare Limbs")
    bring(ada, "A")
    bring(ben, "B")
    assert_sound(ada, stage)
    look_into(ada, "Scram")
    tap(stage, "Start the show")

    for sign, button in (("Bring a song", "Scram"), ("You're up", "Take the mic")):
        expect(ada.get_by_text("Round 1 of").first).to_be_visible()
        expect(ada.locator("#now").get_by_text(sign).first).to_be_visible()
        assert_sound(ada)
        tap(ada, button)
    expect(ada.get_by_text("Sing it, out loud!")).to_be_visible()
    assert_sound(ada, stage)
    look_into(ada, "Improvise")
    tap(ada, "I sang it")
    expect(ada.locator(".places").first).to_be_visible()
    assert_sound(ada, stage)

    with monkeypatch.context() as patch:
        # Skip steps one beat, so that each can be looked at.
        patch.setattr(Room, "skip", lambda room, _device: room.reveal.next_beat())
        tap(ada, "Suggested")
        play_until(ben.locator(".places").count, ben)
        tap(ben, "Suggested")
        expect(ben.locator(".places")).to_have_count(0)
        for scene in ("aims", "hits", "scores", "lantern"):
            skip_to(stage, scene)
            expect(ada.locator(f".{scene}-panel")).to_be_visible()
            assert_sound(ada, stage)
    tap(stage, "Skip")
    expect(ada.locator(".places").first).to_be_visible()
    assert_sound(ada)
    stage.on("dialog", lambda question: question.accept())
    tap(stage, r"Host\s*$")
    assert_sound(stage)
    tap(stage, "End after this round")
    play_until(ada.locator(".podium").count, ada, ben, skipping=stage)
    expect(ada.locator(".podium")).to_be_visible()
    assert_sound(ada, stage)


def test_a_song_is_brought_corrected_and_sung_by_keyboard(serve, device):
    stage = host(device, serve(dice=ListedDice([*THEME, *[3, 4] * 200])))
    ada = join(device, stage, "Ada", kind=LAPTOP)
    press(ada, "The Spare Limbs")
    press(ada, "Bring a song", "link")
    ada.wait_for_url("**/songbook/new?*")
    ada.get_by_label("Paste the lyrics").fill("I never liked you\nGet lost")
    press(ada, "Find the phrases")
    press(ada, r"1\s*Hostile")
    press(ada, "Movement")
    expect(ada.locator("#line-0 .movement")).to_be_visible()
    press(ada, "Add to my set list")
    expect(stage.locator("#billed-A")).to_contain_text("I never liked you")
    press(stage, "Add a bot")
    press(stage, "Start the show")
    for name in ("I never liked you", "Take the mic", "I sang it", "Suggested"):
        press(ada, name)
    expect(ada.locator(".bar")).to_contain_text("Round 2 of 12")
