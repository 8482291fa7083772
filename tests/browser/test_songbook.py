"""From a lyric to singing it."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import host, join, tap, to_the_mic
from tests.browser.rig import PHONE, TV
from tests.web.test_songbook import wav

LYRIC = """\
[Verse 1]
Leave me! I'm not your friend!
This line is for the bin
We run all the way back home
You never stood a chance
"""


def test_a_pasted_lyric_is_corrected_and_sung(serve, device):
    stage = host(device, serve())
    ada = join(device, stage, "Ada", "The Spare Limbs")
    ada.get_by_role("link", name="Bring a song").click()
    ada.get_by_label("Paste the lyrics").fill(LYRIC)
    tap(ada, "Find the phrases")
    first = ada.locator("#line-0")
    expect(first.locator(".phrase")).to_have_text([re.compile(each) for each in ("Hostile", "Me", "Hostile")])
    expect(first.locator(".hurts")).to_contain_text("54% 13/24")
    assert_accessible(ada)

    ada.get_by_label("Title").fill("Not <i>Your</i> Friend")
    ada.locator("#line-1").get_by_role("button", name="Edit").click()
    tap(ada, "End it here")
    expect(ada.get_by_role("heading", name="2 lines")).to_be_visible()
    ada.get_by_role("button", name="Undo").click()
    ada.locator("#line-1").get_by_role("button", name="Edit").click()
    tap(ada, "Drop this line")
    expect(ada.get_by_role("heading", name="3 lines")).to_be_visible()

    first.get_by_role("button", name="Edit").click()
    first.locator(".word", has_text="Leave me").click()
    first.locator(".word", has_text="Leave").click()
    first.locator("[data-mark=movement]").click()
    first.get_by_role("button", name="Put Leave on 5").click()
    expect(first.get_by_role("button", name="Put Leave on 5")).to_have_attribute("aria-pressed", "true")
    assert_fits(ada)
    assert_accessible(ada)
    ada.reload()
    expect(ada.get_by_label("Title")).to_have_value("Not <i>Your</i> Friend")
    tap(ada, "Add to my set list")

    expect(stage.locator("#billed-A")).to_contain_text("Not <i>Your</i> Friend")
    tap(stage, "Start the show")
    to_the_mic(ada)
    corrected = stage.locator(".line .phrase.movement")
    expect(corrected).to_have_text(re.compile(r"Leave\s*Movement"))
    expect(corrected.get_by_role("img", name="5")).to_be_visible()
    tap(ada, "I sang it")
    expect(ada.locator("#latest")).to_contain_text("sings: “Leave me! I'm not your friend!”")


def test_a_file_gets_audio_and_a_style_and_is_sung_at_once(serve, device):
    server = serve()
    laptop = device(TV, f"{server.url}/songbook")
    assert_accessible(laptop)
    laptop.get_by_text("Add a style").click()
    tap(laptop, "Add the style")
    expect(laptop.get_by_text("Beer: +4 Fuel, +1 Dose")).to_be_visible()

    laptop.get_by_role("link", name="Bring a song").click()
    laptop.wait_for_url("**/songbook/new")
    chooser = laptop.get_by_label("choose a file")
    chooser.set_input_files({"name": "blank.txt", "mimeType": "text/plain", "buffer": b"\n"})
    expect(laptop.get_by_role("alert")).to_contain_text("blank.txt: ")
    lrc = "[00:00.10]Café beer for us\r\n[00:00.20]Run away\r\n".encode("cp1252")
    chooser.set_input_files({"name": "polka.lrc", "mimeType": "text/plain", "buffer": lrc})
    laptop.get_by_text("Audio, style and more").click()
    laptop.get_by_label("Add audio").set_input_files(
        {"name": "a.wav", "mimeType": "audio/wav", "buffer": wav()}
    )
    expect(laptop.locator("audio")).to_be_visible()
    tap(laptop, "Use Polka")
    expect(laptop.locator("#line-0")).to_contain_text("Beer")
    tap(laptop, "Sing it now")
    expect(laptop.get_by_text("Sing it, out loud!")).to_be_visible()
    expect(laptop.locator(".lyric")).to_contain_text(re.compile(r"Café[\s\S]*Beer: \+4 Fuel"))


def test_others_read_a_set_list_and_the_host_vetoes_a_song(serve, device):
    stage = host(device, serve())
    ada, ben = (
        join(device, stage, *each) for each in (("Ada", "Inhuman Resources"), ("Ben", "The Spare Limbs"))
    )
    for reader in (ben, stage):
        reader.locator("#billed-A").get_by_role("button", name="Inhuman Resources").click()
        reader.locator("#peek").get_by_text("Please Hold").click()
        expect(reader.get_by_text("Press one and we will flatten you")).to_be_visible()
    expect(ben.get_by_role("button", name="Veto")).to_have_count(0)
    stage.on("dialog", lambda question: question.accept())
    tap(stage, "Veto Please Hold")
    expect(ada.locator(".set-list-card")).not_to_contain_text("Please Hold")
    expect(ada.get_by_text("The host vetoed “Please Hold”")).to_be_visible()


def test_an_improvised_line_has_its_phrases_proposed(serve, device):
    phone = device(PHONE, serve().url)
    phone.locator(".last_band").get_by_role("button", name="Play now").click()
    tap(phone, "Improvise")
    phone.get_by_label("Your line").fill("I never liked you")
    expect(phone.locator(".word.marked")).to_have_text("I never liked youHostile")
    tap(phone, "Use this line")
    expect(phone.locator(".line .phrase.hostile")).to_contain_text("I never liked you")
