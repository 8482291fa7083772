"""Retake the README's picture from a real game: `uv run python -m scripts.screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from backline.engine.dice import SeededDice
from tests.browser.last_band import host, join, play_until, tap
from tests.browser.rig import Server, launch

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "last-band.jpg"
PLAYERS = {"Ada": "The Bedtime Bandits", "Ben": "The Scurvy Mufflers", "Cy": "Grand Theft Granny"}
FRAME = """
<body style="margin:24px;display:flex;justify-content:center;gap:28px;background:#080403">
<img style="height:720px;border:6px solid #3a2a1e;border-radius:12px" src="data:image/png;base64,{}">
<img style="height:720px;border:6px solid #3a2a1e;border-radius:30px" src="data:image/png;base64,{}">
"""


def mid_show(browser: Browser, server: Server) -> tuple[Page, Page]:
    def device(kind: dict[str, object], url: str) -> Page:
        page = browser.new_context(**kind, reduced_motion="reduce").new_page()
        page.goto(url)
        return page

    stage = host(device, server)
    phones = [join(device, stage, name, band) for name, band in PLAYERS.items()]
    tap(stage, "Start the show")
    play_until(stage.get_by_text("Round 7 of 12").count, *phones)
    for phone in phones:
        tap(phone, "(Take the mic|Ready)")
    stage.get_by_text("at the mic").wait_for()
    stage.wait_for_timeout(500)
    return stage, phones[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder), dice=SeededDice(4)).start(), launch(playwright)
        shots = [base64.b64encode(page.screenshot()).decode() for page in mid_show(browser, server)]
        frame = browser.new_page(viewport={"width": 1720, "height": 780})
        frame.set_content(FRAME.format(*shots))
        frame.screenshot(path=PICTURE, quality=88)
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
