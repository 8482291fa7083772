"""Skablin in a real browser: an evening with an SMM and two phones, and Play now to the end."""

import io

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from backline.engine.dice import ListedDice, SeededDice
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


def fits(page, name):
    widest = page.evaluate("document.documentElement.scrollWidth")
    assert widest <= page.viewport_size["width"], f"The {name} screen overflows"


def is_accessible(page):
    faults = Axe().run(page).response["violations"]
    assert not [
        (each["id"], each["nodes"][0]["html"]) for each in faults if each["impact"] in ("serious", "critical")
    ]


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
    fits(ann, "create")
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
    fits(bob, "made")
    fits(stage, "lobby")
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
    fits(smm, "call-check")
    tap(smm, "Call it")
    expect(ann.locator(".asked")).to_contain_text("65% chance")
    fits(ann, "check")
    dice.faces = [7]
    tap(ann, "Roll the d20")
    expect(stage.locator("#spotlight")).to_contain_text("Uh-oh")
    smm.locator(".ruling").get_by_label("What happens?").fill("The bin wins.")
    smm.locator(".ruling").get_by_label("Damage to each").fill("2")
    fits(smm, "ruling")
    tap(smm, "Make it so")
    expect(ann.locator(".me .health")).to_contain_text("10/12")

    # The SMM paints a wall, and brings on one enemy in sight and one hidden.
    smm.get_by_role("radio", name="Paint").check()
    tap(smm, "Paint E1")
    expect(stage.get_by_label("E1: wall")).to_be_visible()
    fits(smm, "paint")
    smm.locator("#tool-enemies").click()
    fits(smm, "enemies")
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
    fits(ann, "blast")
    ann.get_by_role("radio", name="Move and attack").check()
    fits(ann, "turn")
    fits(bob, "turn")
    is_accessible(ann)
    dice.faces = [15, 4]
    tap(ann, "Martial arts: Bouncer at I4")
    expect(stage.get_by_label(f"{GORDON} at H4")).to_be_visible()
    expect(ann.locator("#spotlight")).to_contain_text("to beat 10 +? Defense")
    expect(smm.locator("#spotlight")).to_contain_text("to beat 10 +1 Defense = 11")
    tap(bob, "End turn")

    # The enemies' turn: Ann rolls her own defense.
    expect(smm.get_by_role("heading", name="Your turn")).to_be_visible()
    fits(smm, "enemies-turn")
    is_accessible(smm)
    tap(smm, f"Attack: {GORDON} at H4")
    expect(ann.locator(".asked")).to_contain_text("Bouncer attacks you!")
    fits(ann, "defend")
    dice.faces = [3, 5]
    tap(ann, "Roll to dodge")
    expect(ann.locator(".me .health")).to_contain_text("5/12")
    fits(stage, "fight")
    tap(smm, "End their turn")

    dice.faces = [18, 5]
    tap(ann, "Martial arts: Bouncer at I4")
    expect(stage.locator("#side-enemies")).to_contain_text("dead")
    smm.once("dialog", lambda dialog: dialog.accept())
    tap(smm, "End fight")
    expect(bob.locator("#latest")).to_contain_text("The fight is over.")
    assert any("unseen metal" in frame for frame in sent)
    assert not [frame for frame in sent if "Trolley" in frame or "haddock" in frame or "lurker-" in frame]

    sheets = device(LAPTOP, f"{url}/pages/sheet?about=band")
    fits(sheets, "sheet")
    pages = PdfReader(io.BytesIO(sheets.pdf(format="Letter"))).pages
    assert ["Health 5 of 12" in page.extract_text() for page in pages] == [True, False]


def test_play_now_runs_from_the_home_page_to_the_end_of_the_adventure(serve, device):
    page = device(PHONE, serve(dice=SeededDice(4)).url)
    page.locator(".bill.skablin").get_by_role("button", name="Play now").click()
    page.wait_for_selector("body[data-link=up]")
    tap(page, "Roll the lot!")
    expect(page.get_by_role("heading", name="No Parking, No Skanking")).to_be_visible()
    fits(page, "scene")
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
    fits(page, "ending")
