"""From a lyric to singing it."""

import io
import re
import wave

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import NARROW, assert_sound, host, join, tap, to_the_mic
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
    ada.wait_for_url(re.compile("/songbook/new"))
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
    tap(laptop, "Add a style")
    tap(laptop, "Add the style")
    expect(laptop.get_by_text("Beer: +4 Fuel, +1 Dose")).to_be_visible()

    laptop.get_by_role("link", name="Bring a song").click()
    laptop.wait_for_url("**/songbook/new")
    chooser = laptop.get_by_label("choose a file")
    chooser.set_input_files({"name": "blank.txt", "mimeType": "text/plain", "buffer": b"\n"})
    expect(laptop.get_by_role("alert")).to_contain_text("blank.txt: ")
    lrc = "[00:00.10]Café beer for us\r\n[00:00.20]Run away\r\n".encode("cp1252")
    chooser.set_input_files({"name": "polka.lrc", "mimeType": "text/plain", "buffer": lrc})
    expect(laptop.get_by_text("Read 2 lines as LRC, timed by the line")).to_be_visible()
    laptop.get_by_label("Add audio").set_input_files(
        {"name": "a.wav", "mimeType": "audio/wav", "buffer": wav()}
    )
    expect(laptop.get_by_label("Replace the audio")).to_be_attached()
    tap(laptop, "Use Polka")
    expect(laptop.locator("#line-0")).to_contain_text("Beer")
    tap(laptop, "Sing it now")
    expect(laptop.get_by_text("Sing it, out loud!")).to_be_visible()
    expect(laptop.locator(".lyric")).to_contain_text(re.compile(r"Café[\s\S]*Beer: \+4 Fuel"))


def pasted(device, server, lyric=LYRIC):
    phone = device(NARROW, f"{server.url}/songbook/new")
    assert_sound(phone)
    phone.get_by_label("Paste the lyrics").fill(lyric)
    tap(phone, "Find the phrases")
    expect(phone.locator("#line-0")).to_be_visible()
    return phone


def test_a_draft_outlasts_the_editors_own_link_until_it_is_saved(serve, device):
    phone = pasted(device, serve())
    phone.get_by_label("Title").fill("Half done")
    phone.get_by_role("link", name="The songbook").click()
    expect(phone.get_by_text("“Half done” isn't saved yet")).to_be_visible()
    assert_sound(phone)
    phone.get_by_role("link", name="Bring a song").click()
    phone.wait_for_url("**/songbook/new")
    phone.get_by_role("link", name="Carry on").click()
    expect(phone.get_by_label("Title")).to_have_value("Half done")
    tap(phone, "Save")
    expect(phone.locator(".shelf").first).to_contain_text("Half done")
    expect(phone.locator("#drafts")).to_be_hidden()


def test_a_meaning_changes_in_two_taps_and_new_words_get_phrases(serve, device):
    phone = pasted(device, serve())
    first = phone.locator("#line-0")
    first.locator(".tag").first.click()
    assert_sound(phone)
    phone.get_by_role("dialog").get_by_role("button", name="Movement").click()
    expect(first.locator(".movement")).to_contain_text("Leave me")
    expect(first.locator(".tag").first).to_be_focused()

    first.get_by_role("button", name="Edit").click()
    assert_sound(phone)
    phone.get_by_label("The words").fill("Leave me! We are safe at home")
    tap(phone, "Done")
    expect(first.locator(".phrase")).to_have_text(
        [re.compile(each) for each in (r"Leave me!\s*Movement", r"We\s*Us", r"safe at home\s*Safe")]
    )


def test_an_excerpt_stays_in_view_and_says_what_went(serve, device):
    phone = pasted(device, serve(), "\n".join(f"We run lap {n}" for n in range(1, 21)))
    phone.locator("#line-11").get_by_role("button", name="Edit").click()
    tap(phone, "Start the song here")
    expect(phone.get_by_text("Dropped lines 1 to 11")).to_be_in_viewport()
    expect(phone.locator("#line-0")).to_contain_text(re.compile(r"Line 1\s[\s\S]*12"))
    expect(phone.locator("#line-0")).to_be_in_viewport(ratio=1)
    tap(phone, "Join into couplets")
    expect(phone.get_by_role("heading", name="5 couplets")).to_be_visible()
    expect(phone.get_by_role("button", name="Join into")).to_have_count(0)


def test_a_pasted_lyric_is_timed_by_tapping_and_given_a_new_style(serve, device):
    phone = pasted(device, serve(), "Cheers to us\nRun away")
    expect(phone.get_by_text("no count-in or highlight").first).to_be_visible()
    tap(phone, "Audio and timing")
    expect(phone.get_by_text("Add audio", exact=True)).to_be_in_viewport()
    audio = io.BytesIO()
    with wave.open(audio, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(8000 * 90))
    phone.get_by_label("Add audio").set_input_files(
        {"name": "a.wav", "mimeType": "audio/wav", "buffer": audio.getvalue()}
    )
    expect(phone.get_by_text("the stage can't play").last).to_be_visible()
    tap(phone, "Time the lines")
    assert_sound(phone)
    tap(phone, "Play")
    expect(phone.get_by_role("button", name="It starts now")).to_be_visible()
    # In one step with the seek, so that the audio has no time to move on.
    phone.evaluate("""() => [10.25, 14.25, 19.25].forEach((second) => {
        document.querySelector("#timer audio").currentTime = second;
        document.querySelector("[data-beat]").click();
    })""")
    expect(phone.locator(".number")).to_have_text(["Line 1 · 0:10.0", "Line 2 · 0:14.0"])
    expect(phone.get_by_text("the stage can't play")).to_have_count(0)

    tap(phone, "Add a style")
    assert_sound(phone)
    tap(phone, "Add the style")
    expect(phone.locator("#line-0 .styled")).to_contain_text("Beer")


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
    phone.locator(".word.marked").click()
    phone.locator("[data-mark=safe]").click()
    expect(phone.locator(".word.marked")).to_have_text("I never liked youSafe")
    phone.get_by_label("Your line").fill("I never liked you ! Now run away")
    expect(phone.locator(".word.marked").last).to_contain_text("run away")
    phone.get_by_label("Your line").fill("")
    phone.get_by_label("Your line").fill("I never liked you")
    expect(phone.locator(".word.marked")).to_have_text("I never liked youHostile")
    tap(phone, "Use this line")
    expect(phone.locator(".line .phrase.hostile")).to_contain_text("I never liked you")
