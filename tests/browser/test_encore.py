"""A game from another package, found by its entry point, on the generic screens."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import backline
from backline import games
from backline.engine.dice import SeededDice
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import tap
from tests.browser.rig import PHONE, TV

PACKAGE = Path(__file__).parents[2] / "examples" / "encore"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """As pip would, with the example's own entry points and any others given."""

    def install(**others):
        project = tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]
        lines = (
            f"{name} = {target}"
            for name, target in (project["entry-points"]["backline.games"] | others).items()
        )
        (record := tmp_path / "site" / "backline_encore-1.0.dist-info").mkdir(parents=True)
        (record / "METADATA").write_text("Name: backline-encore\n")
        (record / "entry_points.txt").write_text("\n".join(("[backline.games]", *lines)))
        monkeypatch.syspath_prepend(record.parent)
        monkeypatch.syspath_prepend(PACKAGE)
        games.installed.cache_clear()

    yield install
    games.installed.cache_clear()


def test_a_broken_game_is_named_and_the_rest_still_play(install, caplog):
    install(missing="nowhere:GAME", misnamed="encore:GAME", number="encore:GOAL", skablin="encore:GAME")
    assert games.slugs() == [*games.built_in(), "encore"]
    assert [record.args[0] for record in caplog.records] == ["misnamed", "missing", "number", "skablin"]
    table = backline.Table("encore", seed=1)
    table.add_bot()
    table.act(backline.HOST, "start")
    assert table.story()[-1] == "Act 1 tops the bill!"


def test_it_is_played_to_the_end_and_replayed_in_the_browser(install, serve, device):
    install()
    stage = device(TV, serve(dice=SeededDice(1)).url)
    stage.locator("article").filter(has_text="Encore").get_by_role("button", name="Host a game").click()
    stage.wait_for_url("**/stage")
    ada = device(PHONE, stage.url.removesuffix("/stage"))
    ada.get_by_label("Your name").fill("Ada")
    tap(ada, "Join the game")
    tap(stage, "Add a bot")
    expect(stage.locator(".glance")).to_contain_text("Act 2")
    assert_accessible(stage)
    tap(stage, "Start the show")
    expect(ada.get_by_role("heading", name="You’re on")).to_be_visible()
    assert_accessible(ada)

    over = ada.get_by_role("heading", name="tops the bill")
    while not over.count():
        asked = ada.locator("[data-prompt]").get_attribute("data-prompt")
        ada.locator("#now button").last.click()
        expect(ada.locator(f"[data-prompt]:not([data-prompt='{asked}'])").or_(over)).to_be_visible()
    assert_fits(stage)

    for page, menu in ((stage, "Host"), (ada, "Menu")):
        tap(page, menu)
        page.get_by_role("link", name="Replay the game").click()
        page.wait_for_url("**/replay*")
        page.get_by_role("link", name="Step back").click()
        expect(page.locator(".told")).to_have_text("A bot joins.")
        page.get_by_role("link", name="Step back").click()
        expect(page.locator(".told")).not_to_have_text("A bot joins.")
        page.get_by_role("link", name="Step on").click()
        expect(page.locator(".told")).to_have_text("A bot joins.")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".told")).to_contain_text("Act 1 rolls")
        assert_fits(page)
        assert_accessible(page)
