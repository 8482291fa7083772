"""Skablin in a real browser: whole evenings, every screen at 320 px under axe, and a turn by keyboard."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from backline.engine.dice import ListedDice, SeededDice
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import PHONE, TV

LAPTOP = {"viewport": {"width": 1366, "height": 800}}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 640}}
GORDON = "<b>Gordon</b>"


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def join(page, name, role=None):
    page.get_by_label("Your name").fill(name)
    if role:
        page.get_by_role("radio", name=role).check()
    tap(page, "Join the game")
    return page


def sound(page):
    """Nothing overflows, not even inside an open sheet, and axe finds no fault."""
    assert_fits(page)
    assert page.evaluate(
        "[...document.querySelectorAll('dialog[open]')].every((it) => it.scrollWidth <= it.clientWidth)"
    )
    assert page.locator(".bar > *").evaluate_all(
        "(all) => all.every((it) => it.offsetHeight <= it.parentNode.offsetHeight)"
    )
    assert_accessible(page)


def tab_to(page, name, most=25):
    """Press Tab until this control has the focus."""
    for _ in range(most):
        if name.lower() in focused(page).lower():
            return
        page.keyboard.press("Tab")
    pytest.fail(f"{name} is more than {most} tabs away")


def focused(page):
    name = page.evaluate("""() => {
        const it = document.activeElement;
        return it === document.body ? "" : it.ariaLabel ?? (it.labels?.[0] ?? it).innerText;
    }""")
    return " ".join(name.split())


def press(page, name):
    expect(page.get_by_role("button", name=name).first).to_be_visible()
    tab_to(page, name)
    page.keyboard.press("Enter")


def open_table(device, server):
    stage = device(TV, server.url)
    stage.locator(".bill.skablin").get_by_role("button", name="Host a game").click()
    stage.wait_for_url("**/stage")
    return stage, stage.url.removesuffix("/stage")


def test_an_smm_and_two_phones_play_from_creation_through_a_check_to_the_end_of_a_fight(serve, device):
    dice = ListedDice()
    stage, url = open_table(device, serve(dice=dice))
    smm = join(device(LAPTOP, url), "Sam", "The SMM")
    ann, bob = join(device(PHONE, url), "Ann"), join(device(SMALL_PHONE, url), "Bob")
    sent = []
    ann.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(str(frame))))
    expect(ann.get_by_label("Cool name")).to_be_visible()
    ann.reload()

    # Ann chooses everything; Bob rolls the lot.
    assert_fits(ann)
    ann.get_by_label("Cool name").fill(GORDON)
    ann.get_by_label("Cool clothes").fill("a loud tie")
    ann.get_by_role("radio", name="Horn").check()
    ann.get_by_role("radio", name="Str +2, Dex +1").check()
    tap(ann, "That's me!")
    expect(ann.get_by_role("heading", name=GORDON)).to_be_visible()
    dice.faces = [2, 1, 6, 1]
    tap(bob, "Roll the lot!")
    expect(bob.get_by_role("heading", name="Rudie Tuesday")).to_be_visible()
    expect(stage.locator("#line-up")).to_contain_text("Bob, on Bass")
    assert_fits(bob)
    assert_fits(stage)
    tap(smm, "Start the gig")

    smm.locator("#tool-set-scene").click()
    smm.get_by_label("Title").fill("Behind the chip shop")
    smm.get_by_label("What the band sees").fill("It smells of vinegar and danger.")
    tap(smm, "Set the scene")
    expect(stage.locator("#scene")).to_contain_text("vinegar and danger")
    smm.locator("#tool-notes").click()
    smm.get_by_label("Notes, for your eyes only").fill("The haddock did it")
    tap(smm, "Save notes")
    smm.keyboard.press("Escape")

    # A failed check: the chance first, then the roll, then what goes wrong.
    smm.locator("#tool-call-check").click()
    smm.locator("#call-check").get_by_role("checkbox", name=GORDON).check()
    assert_fits(smm)
    tap(smm, "Call it")
    expect(ann.locator(".asked")).to_contain_text("65% chance")
    assert_fits(ann)
    dice.faces = [7]
    tap(ann, "Roll the d20")
    expect(stage.locator("#spotlight")).to_contain_text("Uh-oh")
    smm.locator(".ruling").get_by_label("What happens?").fill("The bin wins.")
    smm.locator(".ruling").get_by_label("Damage to each").fill("2")
    assert_fits(smm)
    tap(smm, "Make it so")
    expect(ann.locator(".me .health")).to_contain_text("10/12")

    # The SMM paints a wall, and brings on one enemy in sight and one hidden.
    smm.get_by_role("radio", name="Paint").check()
    tap(smm, "Paint E1")
    expect(stage.get_by_label("E1: wall")).to_be_visible()
    assert_fits(smm)
    smm.locator("#tool-enemies").click()
    assert_fits(smm)
    tap(smm, "Bouncer")
    smm.locator("#tool-enemies").click()
    smm.locator("#enemies .ways").get_by_label("Hidden from the players").check()
    tap(smm, "Feral Shopping Trolley")
    smm.get_by_role("radio", name="Place", exact=True).check()
    smm.get_by_label("Pick up Feral Shopping Trolley").check()
    tap(smm, "Place at A8")
    expect(smm.get_by_label("Feral Shopping Trolley at A8")).to_be_visible()
    smm.locator("#tool-start-fight").click()
    smm.locator("#start-fight").get_by_role("button", name="Fight!").click()

    # The Horn senses where the hidden one is, and a blast would catch Bob.
    tap(ann, "Start playing the Horn")
    expect(ann.get_by_label("A8: unseen metal")).to_be_visible()
    expect(bob.get_by_label("A8: unseen metal")).to_have_count(0)
    ann.get_by_role("radio", name="Blast").check()
    expect(ann.locator(".caught")).to_contain_text("Rudie Tuesday (an ally!)")
    assert_fits(ann)
    ann.get_by_role("radio", name="Move and attack").check()
    assert_fits(ann)
    assert_fits(bob)
    dice.faces = [15, 4]
    tap(ann, "Martial arts: Bouncer at I4")
    expect(stage.get_by_label(f"{GORDON} at H4")).to_be_visible()
    expect(ann.locator("#spotlight")).to_contain_text("to beat 10 +? Defense")
    expect(smm.locator("#spotlight")).to_contain_text("to beat 10 +1 Defense = 11")
    tap(bob, "End turn")
    tap(ann, "End turn")

    # The enemies' turn: Ann rolls her own defense.
    expect(smm.get_by_role("heading", name="Play the enemies")).to_be_visible()
    assert_fits(smm)
    tap(smm, f"Attack: {GORDON} at H4")
    expect(ann.locator(".asked")).to_contain_text("Bouncer attacks you!")
    assert_fits(ann)
    dice.faces = [3, 5]
    tap(ann, "Roll to dodge")
    expect(ann.locator(".me .health")).to_contain_text("5/12")
    assert_fits(stage)
    tap(smm, "End the enemies' turn")

    dice.faces = [18, 5]
    tap(ann, "Martial arts: Bouncer at I4")
    expect(stage.locator("#side-enemies")).to_contain_text("dead")
    expect(bob.get_by_role("heading", name="All clear")).to_be_visible()
    tap(smm, "End the fight")
    expect(bob.locator("#latest")).to_contain_text("The fight is over.")
    assert any("unseen metal" in frame for frame in sent)
    assert not [frame for frame in sent if "Trolley" in frame or "haddock" in frame or "lurker-" in frame]

    sheets = device(LAPTOP, f"{url}/pages/sheet?about=band")
    assert_fits(sheets)
    pages = PdfReader(io.BytesIO(sheets.pdf(format="Letter"))).pages
    assert ["Health 5 of 12" in page.extract_text() for page in pages] == [True, False]


def test_an_open_correction_never_heals_damage_that_was_dealt_meanwhile(serve, device):
    _, url = open_table(device, serve(dice=ListedDice([1, 1, 1, 1])))
    smm, ann = join(device(LAPTOP, url), "Sam", "The SMM"), join(device(PHONE, url), "Ann")
    tap(ann, "Roll the lot!")
    tap(smm, "Start the gig")
    other_tab = smm.context.new_page()
    other_tab.goto(url)
    smm.locator("#side-band .bare").first.click()
    smm.locator("#peek summary").filter(has_text="Correct the numbers").click()
    form = smm.locator("#peek details[open]")
    full = int(form.locator("[name=health]").input_value())
    form.locator("[name=max_health]").fill("30")

    other_tab.locator("#tool-damage").click()
    other_tab.locator("#damage").get_by_role("checkbox").first.check()
    other_tab.get_by_label("Damage to each").fill("3")
    tap(other_tab, "Deal it")
    expect(form.locator("[name=health]")).to_have_value(str(full - 3))
    tap(smm, "Correct it")
    expect(ann.locator(".me .health")).to_contain_text(f"{full - 3}/30")


def test_play_now_runs_from_the_home_page_to_the_end_of_the_adventure(serve, device):
    page = device(PHONE, serve(dice=SeededDice(4)).url)
    page.locator(".bill.skablin").get_by_role("button", name="Play now").click()
    page.wait_for_selector("body[data-link=up]")
    tap(page, "Roll the lot!")
    expect(page.get_by_role("heading", name="No Parking, No Skanking")).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="Lift the van over it").click()
    # A hasty player: the first target if there is one, and otherwise whatever the dock asks.
    page.wait_for_function(
        """() => {
            const wanted = [".aim", ".dock .ways button", ".dock .big:not([data-open])"];
            wanted.push("[data-action^='turn:'] button");
            wanted.map((each) => document.querySelector(each)).find(Boolean)?.click();
            return document.querySelector("#ending");
        }""",
        polling=50,
        timeout=90_000,
    )
    expect(page.get_by_role("button", name="Encore!")).to_be_visible()
    assert_fits(page)


def test_every_screen_fits_the_smallest_phone_and_passes_axe(serve, device):
    dice = ListedDice()
    stage, url = open_table(device, serve(dice=dice))
    smm, ann = join(device(SMALL_PHONE, url), "Sam", "The SMM"), join(device(SMALL_PHONE, url), "Ann")

    def look(page, text, within="body"):
        expect(page.locator(within).get_by_text(text).locator("visible=true").first).to_be_visible()
        sound(page)

    def look_in(page, opener, text):
        page.locator(opener).first.click()
        look(page, text, "dialog[open]")
        page.keyboard.press("Escape")

    look(ann, "Join the band")
    ann.get_by_label("Cool name").fill("W" * 30)
    ann.get_by_role("radio", name="Organ").check()
    dice.faces = [1, 1]
    tap(ann, "That's me!")
    look(ann, "tonight you are")
    look(stage, "Ann, on Organ")
    tap(smm, "Start the gig")
    tap(smm, "Scene 1")
    look(ann, "Lift the van")
    look(smm, "Bring on the trouble")
    look_in(smm, "#tool-enemies", "Build your own")
    look_in(smm, "#tool-set-scene", "Keep this map")
    dice.faces = [2]
    tap(ann, "Lift the van")
    tap(ann, "Try anything")
    look(ann, "What do you do?", "dialog[open]")
    ann.get_by_label("What do you do?").fill("I juggle")
    tap(ann, "Go for it")
    look(smm, "Call a check?")
    tap(smm, "No roll")
    tap(smm, "Make it so")

    tap(smm, "Bring on the trouble")
    look(smm, "Play the enemies")
    look_in(smm, "#side-enemies .bare", "Correct the numbers")
    smm.locator(".aim").first.click()
    look(ann, "attacks you!")
    dice.faces = [19]
    tap(ann, "Roll to dodge")
    tap(smm, "End the enemies' turn")
    tap(ann, "Start playing")
    ann.get_by_role("radio", name="Push").check()
    look(ann, "Push to")
    look(stage, "Dodged")
    look_in(ann, ".more", "Roll my defense for me")
    tap(ann, "End turn")

    stage.get_by_role("button", name="Host", exact=True).click()
    stage.get_by_label("Fight on a map").uncheck()
    stage.keyboard.press("Escape")
    for page in (ann, stage):
        look(page, "everyone is within reach", "#face-off")
    smm.locator("#tool-give").click()
    tap(smm, "Drum Kit")
    look(ann, "You now own")
    smm.locator("#tool-damage").click()
    smm.locator("#damage").get_by_role("checkbox").first.check()
    smm.get_by_label("Damage to each").fill("9")
    tap(smm, "Deal it")
    smm.locator(".aim").first.click()
    dice.faces = [1, 4]
    tap(ann, "Roll to dodge")
    look(ann, "Parking Warden finished you")
    look(device(SMALL_PHONE, f"{url}/pages/sheet?about=character-1"), "Cross off damage")


def test_a_whole_round_can_be_played_by_keyboard(serve, device):
    dice = ListedDice()
    _, url = open_table(device, serve(dice=dice))
    smm, ann = join(device(LAPTOP, url), "Sam", "The SMM"), join(device(LAPTOP, url), "Ann")
    dice.faces = [1, 1, 1, 1]
    press(ann, "Roll the lot!")
    press(smm, "Start the gig")
    press(smm, "Scene 1")
    dice.faces = [20]
    press(ann, "Lift the van")
    expect(smm.locator("#spotlight")).to_contain_text("Yes!")
    press(smm, "Bring on the trouble")
    expect(ann.get_by_role("heading", name="Your turn")).to_be_visible()

    press(ann, "Start playing the Bass")
    expect(ann.get_by_label("Move to D6")).to_be_visible()
    tab_to(ann, "Move to C5")
    ann.keyboard.press("ArrowLeft")
    assert focused(ann) == "Move to A5", "it steps over the square that she is on"
    for way in ("Up", "Up", "Up", "Down", *["Right"] * 6):
        ann.keyboard.press(f"Arrow{way}")
    assert focused(ann) == "Move to G3"
    ann.keyboard.press("Enter")
    expect(ann.locator(".piece.you")).to_have_attribute("aria-label", re.compile("at G3"))
    dice.faces = [19, 1]
    press(ann, "Parking Warden Swing")
    expect(ann.locator("#spotlight")).to_contain_text("Hit!")
    press(ann, "End turn")

    press(smm, "Attack d4")
    dice.faces = [19]
    press(ann, "Roll to dodge")
    expect(smm.locator("#spotlight")).to_contain_text("Dodged")
    press(smm, "End the enemies' turn")
    expect(ann.get_by_role("heading", name="Your turn")).to_be_visible()
