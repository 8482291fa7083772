"""Lonely World as people play it: by what the screens say."""

import io
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from backline.engine.dice import ListedDice, SeededDice
from tests.browser.checks import assert_fits
from tests.browser.rig import PHONE, TV

NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def front(page):
    """The sheet over the game, if one is open."""
    sheet = page.locator("dialog[open]")
    return sheet if sheet.count() else page.locator("#live")


def tap(page, name, within=None):
    button = (within or front(page)).get_by_role("button", name=name).first
    opens_a_sheet = button.get_attribute("data-page") is not None
    closes = button.evaluate("it => Boolean(it.form && 'closes' in it.form.dataset)")
    if opens_a_sheet:
        page.locator("#peek .sheet").evaluate("it => it.firstElementChild?.setAttribute('data-stale', '')")
    button.click()
    if opens_a_sheet:
        expect(page.locator("#peek[open] h2:not([data-stale])")).to_be_visible()
    elif closes:
        expect(page.locator("dialog[open]")).to_have_count(0)


def join(device, stage, kind, name, role="A survivor"):
    page = device(kind, stage.url.removesuffix("/stage"))
    page.on("dialog", lambda question: question.accept())
    page.get_by_label("Your name").first.fill(name)
    if page.get_by_role("group", name="Play as").count():
        page.get_by_label(role).check()
    tap(page, "Join the game")
    return page


def gather(device, server):
    stage = device(TV, server.url)
    stage.locator(".lonely_world").get_by_role("button", name="Host a game").click()
    stage.wait_for_url("**/stage")
    mc = join(device, stage, LAPTOP, "Mo", "The MC")
    ada, ben = join(device, stage, PHONE, "Ann"), join(device, stage, NARROW, "Bo")
    tap(ada, "Drove the night bus")
    tap(ben, "build your own")
    front(ben).get_by_label("Name").fill("<b>Ben")
    front(ben).get_by_label("hunting rifle").check()
    front(ben).get_by_role("combobox", name="face").select_option("2")
    expect(front(ben).locator("output")).to_have_text("They total 5: take 2 away.")
    front(ben).get_by_role("button", name="Done").click()
    expect(ben.get_by_role("alert")).to_contain_text("must total 2 to 3, not 5")
    front(ben).get_by_role("combobox", name="face").select_option("-1")
    tap(ben, "Done")
    ben.get_by_role("group", name="Your Hx with Ada").get_by_label("+2").check()
    tap(mc, "Choose one")
    tap(mc, "The Orchard")
    expect(stage.locator("#premise")).to_contain_text("The blossom is due")
    look(stage, mc, ada, ben)
    tap(mc, "Begin")
    return stage, mc, ada, ben


def look(*pages):
    for page in pages:
        assert_fits(page)


def test_open_forms_follow_the_game_and_never_put_back_an_old_value(serve, device):
    stage, mc, ada, _ = gather(device, server := serve())
    tap(ada, "Try not to get hurt")
    expect(front(ada).locator(".sum")).to_contain_text("meat +0")
    tap(mc, "Menu")
    tap(mc, "Table settings")
    stress = front(mc).get_by_role("group", name="Stress at which a survivor breaks")
    front(mc).get_by_role("group", name="Harm at which the MC confirms death").get_by_label("8").check()

    (room,) = server.venue.rooms.open.values()
    send = f"form => fetch('/t/{room.code}/do', {{method: 'POST', body: new URLSearchParams(form)}})"
    world = room.table.position.state
    settings = {"_id": "1", "_seat": "host", "_action": "settings", "breaking_stress": "9"}
    stage.evaluate(send, settings)
    modifier = {"_id": "1", "_seat": world.mc, "_action": f"modifier:{next(iter(world.survivors))}"}
    mc.evaluate(send, modifier | {"amount": "3", "why": "high ground"})

    expect(front(ada).locator(".sum")).to_contain_text("high ground +3")
    expect(stress.get_by_label("9")).to_be_checked()
    front(mc).get_by_role("button", name="Done").click()
    expect(ada.locator("#latest")).to_contain_text("confirms death: 6 → 8")
    assert room.table.position.state.stand_ins.breaking_stress == 9


def test_an_mc_and_two_phones_through_help_harm_a_favor_an_improvement_and_a_restart(serve, device):
    dice = ListedDice()
    server = serve(dice=dice)
    stage, mc, ada, ben = gather(device, server)
    tap(mc, "Set the scene")
    front(mc).get_by_label("Where are we?").fill("The depot")
    tap(mc, "Done")
    tap(mc, "Add an NPC")
    front(mc).get_by_label("Name").fill("Rook")
    tap(mc, "Done")
    tap(mc, "Rook")
    expect(stage.get_by_role("heading", name="The depot")).to_be_visible()
    assert "Rook" not in stage.content() + ada.content()
    tap(mc, "Reveal")
    expect(stage.get_by_role("button", name="Rook")).to_be_visible()
    look(stage, mc, ada, ben)

    # Two taps for Ada, with help between them.
    dice.faces += [3, 4, 4, 4]
    expect(ada.locator("#move-seize-the-moment")).to_contain_text("10+ 42%")
    tap(ada, "Roll Seize the Moment")
    expect(ben.get_by_text("it needs just +1")).to_be_visible()
    look(stage, mc, ada, ben)
    tap(ben, "Help Ada")
    tap(ada, "Take the strong hit")
    expect(stage.locator(".roll").first).to_contain_text("3 + 4, heart +2, <b>Ben’s help +1")

    dice.faces += [4, 4]
    tap(ben, "Set up Commit a Violence")
    look(ben)
    front(ben).get_by_label("Rook").check()
    tap(ben, "Roll")
    tap(ben, "Take the weak hit")
    mc.get_by_role("group", name="Harm, before armor").get_by_label("1").check()
    tap(mc, "Done")
    tap(ben, "Full harm")
    expect(stage.locator(".preview")).to_contain_text("harm to Rook: 0 → 3")
    look(stage, mc, ada, ben)
    tap(mc, "Let it land")
    expect(ben.locator(".bar")).to_contain_text("harm 1")

    tap(mc, "Deal or correct", mc.locator(".glance", has_text="Ben"))
    look(mc)
    tap(mc, "experience: 0", front(mc).locator(".row"))
    front(mc).get_by_label("experience").fill("4")
    front(mc).get_by_label("The reason").fill("From last week")
    tap(mc, "Done")
    dice.faces += [5, 5]
    tap(ada, "Set up Ask a Huge Favor")
    front(ada).get_by_label("<b>Ben").check()
    front(ada).get_by_label("What do you ask for?").fill("Find *Lewis*")
    tap(ada, "Roll")
    tap(ada, "Take the strong hit")
    expect(ben.get_by_role("heading", name="Ada asks a huge favor")).to_be_visible()

    server.stop()
    for page in (ben, stage):
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        pause = page.locator(".bar [data-pause]").bounding_box()
        assert page.locator("#offline").bounding_box()["y"] > pause["y"] + pause["height"]
    server.start()
    ada.reload()
    expect(ben.get_by_text("Reconnecting")).to_be_hidden()
    look(ben)
    tap(ben, "Agree")
    expect(stage.locator("#loose-ends")).to_contain_text("From <b>Ben to Ada: Find *Lewis*")
    tap(ada, "Done", ada.locator("#loose-ends"))
    tap(ben, "Take an improvement")
    look(ben)
    tap(ben, "+1 blood")
    expect(ben.locator("#move-commit-a-violence")).to_contain_text("blood +1")

    tap(ben, "Set up Interfere")
    expect(ben.get_by_text("Choose someone to see your odds")).to_be_visible()
    front(ben).get_by_label("Rook").check()
    expect(ben.locator(".forecast")).to_contain_text("Hx with Rook +0", use_inner_text=True)
    front(ben).get_by_label("Ada").check()
    expect(ben.locator(".forecast")).to_contain_text("10+ 42%", use_inner_text=True)

    dice.faces += [1, 1]
    tap(mc, "Ask for a roll")
    look(mc)
    tap(mc, "Scope Things Out")
    tap(ada, "Roll", ada.locator(".prompt"))
    tap(mc, "Settle it")
    mc.get_by_label("It looks empty").check()
    look(mc)
    tap(mc, "Done")
    tap(mc, "End the session")
    ada.get_by_role("group", name="Who knows you better").get_by_label("Ben").check()
    tap(ada, "Done")
    expect(stage.locator("#feed").get_by_text("<b>Ben’s Hx with Ada: +2 → +3")).to_be_visible()

    ada.get_by_role("link", name="The whole story").click()
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Markdown journal").click()
    journal = Path(download.value.path()).read_text(encoding="utf-8")
    assert r"A promise kept, from \<b\>Ben to Ada: Find \*Lewis\*." in journal
    assert "In your notes" not in journal


def test_play_now_reaches_the_end_and_the_sheet_prints_on_one_page(serve, device):
    page = device(NARROW, serve(dice=SeededDice(1)).url)
    page.locator(".lonely_world").get_by_role("button", name="Play now").click()
    ending, prompt = page.locator("#ending"), page.locator(".prompt").first
    while True:
        expect(ending.or_(prompt)).to_be_visible()
        if ending.count():
            break
        asked = page.locator(f'[id="{prompt.get_attribute("id")}"]')
        look(page)
        if (boxes := asked.locator("input[name=picks]")).count():
            for at in range(int(asked.locator("legend").inner_text().split()[1])):
                boxes.nth(at).check()
        for closer in asked.locator("input[name=closer]").all()[:1]:
            closer.check()
        asked.locator(".big, .answers button, .two-line, .playbooks button").first.click()
        expect(asked).to_have_count(0)
    expect(page.get_by_role("button", name="Play another session")).to_be_visible()

    page.locator(".glance .name button").first.click()
    page.goto(page.get_by_role("link", name="Print").evaluate("link => link.href"))
    (printed,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert "Take This Shit Over" in printed.extract_text()
