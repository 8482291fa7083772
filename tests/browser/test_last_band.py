"""The Last Band as people play it: by what the screens say."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from backline.engine.dice import ListedDice, SeededDice
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import NARROW, host, join, play_until, tap, to_the_mic
from tests.browser.rig import PHONE


def test_a_whole_game_from_the_qr_code_to_the_rematch(serve, device):
    server = serve(dice=SeededDice(5))
    stage = host(device, server)
    ada = join(device, stage, "Ada", "The Bedtime Bandits")
    assert ada.evaluate("isSecureContext") is False
    ben = join(device, stage, "Ben", kind=NARROW)
    tap(ben, "build your own")
    ben.get_by_label("Band name").fill("<b>Ben</b> & Co")
    ben.get_by_role("group", name="Bike 1").get_by_label("Flashy").check()
    tap(ada, "Swap band")
    tap(ada, "The Scurvy Mufflers")  # The band that Ben's form started from.
    expect(ben.locator("#billed-A")).to_contain_text("The Scurvy Mufflers")
    expect(ben.get_by_label("Rider 2's name")).to_have_value("Peg")
    tap(stage, "Add a bot")
    expect(ben.locator("#billed-C")).to_be_attached()
    tap(ben, "Form the band")
    expect(stage.get_by_role("button", name="<b>Ben</b> & Co")).to_be_visible()
    expect(ben.get_by_role("button", name="Flashy").first).to_be_visible()
    tap(stage, "Start the show")

    play_until(stage.get_by_text("Round 5 of 12").count, ada, ben)
    expect(ada.locator("[data-prompt]")).to_be_visible()
    waiting_on = ada.locator("#now").get_attribute("data-prompt")
    server.stop()
    expect(ada.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    ben.reload()
    expect(ada.get_by_text("Reconnecting")).to_be_hidden()
    expect(ada.locator("#now")).to_have_attribute("data-prompt", waiting_on)
    for page in (stage, ada, ben):
        assert_fits(page)

    play_until(stage.locator(".podium").count, ada, ben)
    expect(stage.get_by_text("after 12 rounds")).to_be_visible()
    expect(stage.locator(".chart polyline")).to_have_count(3)
    winner = stage.locator(".podium h1").text_content().strip()
    for page in (ada, ben):
        expect(page.locator(".podium h1")).to_have_text(winner)
        assert_fits(page)
    totals = [
        int(cell.replace(",", "")) for cell in stage.locator(".itemised.seat-A tfoot td").all_inner_texts()
    ]
    expect(ada.locator(".bar .score")).to_contain_text(f"{sum(totals):,}")
    assert_accessible(stage)
    tap(stage, "Rematch")
    expect(ada.get_by_text("you're on the bill as")).to_be_visible()


def test_play_now_has_a_newcomer_singing_in_two_clicks(serve, device):
    phone = device(PHONE, serve(pace=1000).url)
    assert_accessible(phone)
    phone.locator(".last_band").get_by_role("button", name="Play now").click()
    expect(phone.locator(".lane")).to_have_count(3)
    assert_accessible(phone)
    tap(phone, "I sang it")
    expect(phone.locator(".roll .die")).to_have_count(3)
    expect(phone.get_by_text("2 to start, +1 singing")).to_be_visible()
    phone.locator(".roll").get_by_role("button", name="3 dice").click()
    expect(phone.locator("#peek .standing").first).to_be_visible()


def test_improvising_keeps_the_lead_rider_just_picked(serve, device):
    stage = host(device, serve())
    ada = join(device, stage, "Ada", "The Scurvy Mufflers")
    tap(stage, "Add a bot")
    tap(stage, "Start the show")
    to_the_mic(ada)
    for rider in ("Squid", "Peg"):
        ada.locator(".dock").get_by_label(rider).check()
        tap(ada, "Improvise")
        expect(ada.locator("dialog[open]").get_by_label(rider)).to_be_checked()
        ada.keyboard.press("Escape")


def test_an_improvised_line_shows_on_the_stage_for_the_host_to_judge(serve, device):
    stage = host(device, serve())
    ada = join(device, stage, "Ada", "The Scurvy Mufflers")
    ben = join(device, stage, "Ben", "The Spare Limbs")
    tap(stage, "Start the show")
    to_the_mic(ada)

    tap(ada, "Improvise")
    ada.get_by_label("Your line").fill("Ol' 🛵 smells, they say")
    expect(ada.locator(".word.marked", has_text="they")).to_be_visible()
    while (proposed := ada.locator(".word.marked")).count():
        proposed.first.click()
    ada.locator(".word", has_text="Ol'").click()
    ben.locator("[name=song], .dock .big").first.click()  # Another's move must not disturb the editor.
    ada.locator(".word", has_text="smells").click()
    ada.locator("[data-mark=hostile]").click()
    ada.locator(".word", has_text="they").click()
    ada.locator("[data-mark=them]").click()
    tap(ada, "Use this line")
    expect(stage.locator(".line .phrase")).to_have_text(
        [re.compile(r"Ol' 🛵 smells,\s*Hostile"), re.compile(r"they\s*Them")]
    )

    tap(stage, "Send it back")
    expect(ada.get_by_text("The host sent your line back")).to_be_visible()
    tap(ada, "Rewrite")
    tap(ada, "Use this line")
    expect(stage.locator(".line .phrase")).to_have_count(2)
    ben.locator(".dock .big").click()
    tap(stage, "Rule it gibberish")
    expect(ada.get_by_text("−1 gibberish, −1 improvising").first).to_be_visible()
    tap(stage, "Move the spotlight on")
    expect(ben.get_by_text("Sing it, out loud!")).to_be_visible()
    expect(ada.get_by_text("It comes back to you last")).to_be_visible()


def test_a_phone_follows_the_stages_reveal_and_a_reload_does_not_replay_it(serve, device):
    stage = host(device, serve(pace=1000, dice=SeededDice(1)))
    ada = join(device, stage, "Ada", "The Tinned Peaches")
    tap(stage, "Start the show")
    play_until(ada.locator(".roll-panel").count, ada)
    expect(stage.locator(".roll-panel")).to_be_visible()
    expect(ada.get_by_text("Round 1 of 12").first).to_be_visible()
    for page in (stage, ada):
        expect(page.get_by_role("button", name="Fast-forward")).to_be_visible()
    tap(stage, "Skip")
    ada.reload()
    expect(ada.locator(".bar")).to_contain_text("Round 2 of 12")
    stage.on("dialog", lambda question: question.accept())
    tap(stage, "Fast-forward")
    tap(stage, "Skip")
    expect(ada.locator(".podium")).to_be_visible()


def test_the_lantern_asks_who_explodes_and_the_stage_shows_it(serve, device):
    stage = host(device, serve(pace=1000, dice=ListedDice([6] * 5)))
    ada = join(device, stage, "Ada", "The Tinned Peaches")
    tap(stage, "Start the show")
    play_until(ada.locator(".roll-panel").count, ada)
    tap(stage, "Skip")
    expect(stage.get_by_role("heading", name="Pyrotechnics")).to_be_visible()
    expect(stage.locator(".awaited")).to_contain_text("Ada")
    ada.locator(".places").get_by_role("button", name="Walt").click()
    expect(stage.get_by_role("heading", name="Kaboom!")).to_be_visible()
    expect(stage.locator("#bike-A2")).to_contain_text("exploded")


def test_two_bands_share_a_phone_and_a_latecomer_takes_over_a_bot(serve, device):
    stage = host(device, serve())
    shared = join(device, stage, "Ada", "The Spare Limbs")
    tap(shared, "Share this device")
    shared.get_by_label("Their name").fill("Ben")
    tap(shared, "Add player")
    tap(shared, "I'm Ben")
    tap(shared, "Grand Theft Granny")
    tap(stage, "Add a bot")
    expect(stage.locator("#billed-C")).to_be_visible()
    tap(stage, "Start the show")
    play_until(stage.get_by_text("Round 3 of 12").count, shared)

    late = device(PHONE, stage.url.removesuffix("/stage"))
    tap(late, "Rock on")
    expect(stage.locator(".cheer")).to_be_attached()
    late.get_by_label("Your name").fill("Cy")
    tap(late, "Take over")
    expect(stage.locator("#lane-C .player")).to_have_text("Cy")
    tap(stage, r"Host\s*$")
    stage.on("dialog", lambda question: question.accept())
    tap(stage, "End after this round")
    expect(stage.locator("#menu")).to_be_hidden()
    play_until(stage.locator(".podium").count, shared, late)


@pytest.mark.parametrize("bands", [4, 8])
def test_the_longest_line_fits_a_full_stage(serve, device, bands):
    stage = host(device, serve())
    ada = join(device, stage, "W" * 24, "The Scurvy Mufflers", kind=NARROW)
    for seat in "BCDEFGH"[: bands - 1]:
        tap(stage, "Add a bot")
        expect(stage.locator(f"#billed-{seat}")).to_be_visible()
    assert_fits(stage)
    tap(stage, "Start the show")
    to_the_mic(ada)
    tap(ada, "Improvise")
    ada.get_by_label("Your line").fill("WOW " * 40)
    tap(ada, "Use this line")
    expect(stage.locator(".line")).to_contain_text("WOW")
    panel, track = (stage.locator(each).bounding_box() for each in (".panel", ".track"))
    assert panel["y"] + panel["height"] <= track["y"]
    assert_fits(stage)
    assert_fits(ada)


def test_a_band_sheet_prints_on_one_page(serve, device):
    ada = join(device, host(device, serve()), "Ada")
    tap(ada, "build your own")
    for n, song in enumerate(ada.locator("[name=set_list]").all()):
        song.set_checked(n < 8)
    for n in "1234":
        ada.get_by_role("group", name=f"Bike {n}").get_by_label("Expanded").check()
    tap(ada, "Form the band")
    ada.get_by_role("button", name="Menu").click()
    with ada.expect_popup() as opened:
        ada.get_by_role("link", name="Band sheet").click()
    opened.value.wait_for_load_state()
    for paper in ("A4", "Letter"):
        (page,) = PdfReader(io.BytesIO(opened.value.pdf(format=paper))).pages
        assert "Expanded" in page.extract_text()
