"""Whispers and notes, which every game with a referee shares."""

from playwright.sync_api import expect

from tests.browser.last_band import tap
from tests.browser.rig import PHONE, TV


def test_a_whisper_stays_in_sight_until_it_is_put_away(serve, device):
    server = serve()
    stage = device(TV, server.url)
    stage.locator(".skablin").get_by_role("button", name="Host a game").click()
    stage.wait_for_url("**/stage")
    table = stage.url.removesuffix("/stage")
    smm, ada = device(PHONE, table), device(PHONE, table)

    def do(page, seat, action, **fields):
        form = {"_id": f"{action}{fields}"[:64], "_seat": seat, "_action": action, **fields}
        send = (
            "async ([url, form]) => (await fetch(url, {method: 'POST', body: new URLSearchParams(form)})).ok"
        )
        assert page.evaluate(send, [f"{table}/do", form])

    do(smm, "crowd", "join", name="Mo", role="smm")
    do(ada, "crowd", "join", name="Ada", role="player")
    referee, player = server.venue.rooms.open[table[-4:]].table.position.roster.holders
    do(smm, referee, "whisper", to=player, text="The <b>van</b> knows")
    expect(ada.locator(".whispered")).to_contain_text("The <b>van</b> knows")
    expect(ada.locator(".whispered")).to_be_in_viewport()
    expect(smm.locator(".whispered")).to_have_count(0)
    tap(ada, "Got it")
    ada.reload()
    expect(ada.locator(".whispered")).to_be_hidden()

    do(smm, referee, "notes", notes="The van\n\n# lies")
    read = "async (url) => (await fetch(url)).text()"
    journals = [page.evaluate(read, f"{table}/journal.md") for page in (smm, ada, stage)]
    assert journals[0].endswith("## Private notes\n\nThe van\n\n\\# lies\n")
    assert [("knows" in each, "lies" in each) for each in journals[1:]] == [(True, False), (False, False)]
