"""The SMM's forecast fills itself in, and follows the fight that is being built."""

import re

from playwright.sync_api import expect

from backline.games.skablin.lab.prospects import Prospects
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.rig import PHONE
from tests.browser.test_skablin import join, open_table, tap


def test_the_chances_follow_the_fight_being_built(serve, device, monkeypatch):
    monkeypatch.setattr(Prospects, "games", 10)
    stage, url = open_table(device, serve())
    smm, ann = join(device(PHONE, url), "Sam", "The SMM"), join(device(PHONE, url), "Ann")
    ann.locator(".audition button.big").click()
    tap(stage, "Start the gig")
    chances = smm.locator(".board .chances")
    wins = chances.locator("td b").first
    for enemy, shows in (("Goose", r"^(80|100)%"), ("Baron", r"^[24]?0%")):
        tap(smm, "Enemies")
        tap(smm, enemy)
        expect(wins).to_have_text(re.compile(shows))
        expect(chances).to_contain_text("From 10 fights between bots.")
    assert_fits(smm)
    assert_accessible(smm)

    tap(smm, "Fight!")
    expect(smm.locator("#start-fight .chances td b").first).to_have_text(wins.inner_text())
    smm.locator("#start-fight").get_by_role("button", name="Fight!").click()
    expect(chances).not_to_have_attribute("open", "")
    smm.get_by_text("The band's chances").click()
    expect(chances).to_contain_text("From 10 fights between bots.")
    expect(chances).to_contain_text("From here")
    expect(ann.locator(".chances")).to_have_count(0)
