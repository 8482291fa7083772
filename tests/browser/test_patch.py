"""Updating a page in place never loses what is typed, nor hands it to another form."""

import pytest

from tests.browser.rig import PHONE

PATCH = "async (html) => (await import('/static/patch.js')).patch(document.body, html)"


def panel(wrapper, form):
    return f"<{wrapper}><summary>{form}</summary><form id={form}><input name=id></form></{wrapper}>"


@pytest.mark.parametrize("wrapper", ["details", "div"])
def test_a_form_keeps_its_text_and_focus_as_others_come_and_go(serve, device, wrapper):
    page = device(PHONE, serve().url)
    page.evaluate(PATCH, panel(wrapper, "correct"))
    page.get_by_text("correct").click()
    page.locator("#correct input").fill("30")
    for forms in (["attack", "correct"], ["correct", "heal"], ["heal", "correct"], ["correct"]):
        page.evaluate(PATCH, "".join(panel(wrapper, each) for each in forms))
        assert page.locator("summary").all_inner_texts() == forms
        typed = page.locator("input").evaluate_all("(all) => all.map((it) => it.value)")
        assert typed == ["30" if each == "correct" else "" for each in forms]
        assert page.locator("#correct input").is_visible()
        if forms[0] == "attack":
            assert page.evaluate("document.activeElement.value") == "30"


def test_an_open_panel_is_not_left_open_on_another_form(serve, device):
    page = device(PHONE, serve().url)
    page.evaluate(PATCH, panel("details", "correct"))
    page.get_by_text("correct").click()
    page.evaluate(PATCH, panel("details", "attack"))
    assert page.locator("#attack input").is_hidden()
