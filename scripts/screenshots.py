"""Retake the manual's pictures from real games: `uv run python -m scripts.screenshots`."""

import base64
import hashlib
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from backline.engine.asks import CROWD, Command
from backline.engine.bots import Outlook
from backline.engine.dice import SeededDice
from backline.engine.position import Position
from backline.engine.table import Table
from backline.games import find_game
from backline.store.store import Store
from backline.web.devices import COOKIE
from tests.browser.rig import PHONE, TV, Server, launch

PICTURES = Path(__file__).parent.parent / "docs" / "images"
PLAYERS = ("Jo", "Kit", "Max")
FRAME = """
<body style="margin:24px;display:flex;justify-content:center;gap:28px;background:#080706">
<img style="height:720px;border:6px solid #38322e;border-radius:12px" src="data:image/png;base64,{}">
<img style="height:720px;border:6px solid #38322e;border-radius:30px" src="data:image/png;base64,{}">
"""

Moment = Callable[[Any, list[str]], bool]
"""Given the first player's view and the kinds of their prompts, whether to take the picture now."""

SHOOTS: dict[str, tuple[int, Moment]] = {
    "last-band": (
        4,
        lambda view, asked: view.round >= 8 and "sing" in asked and len(view.bands["A"].line.phrases) > 2,
    ),
    "skablin": (2, lambda view, asked: "end-turn" in asked and len(view.fighters) >= 6),
    "lonely-world": (
        2,
        lambda view, asked: (
            any(kind not in ("called", "settle", "help") for kind in asked)
            and any(each.harm for each in view.survivors.values())
        ),
    ),
}


def token(name: str) -> str:
    return name * 32


def played_until(slug: str, seed: int, moment: Moment) -> Table[Any, Any]:
    """The game's own bot plays every seat."""
    game, rng = find_game(slug), Random(seed)
    table = Table(game, SeededDice(seed))
    for name in PLAYERS:
        device = hashlib.sha256(token(name).encode()).hexdigest()
        table.play(Command(CROWD, "join", {"name": name}, device=device))
    game.quick_start(table, rng)
    first = next(iter(table.position.roster.holders))

    def moves(at: Position[Any, Any]) -> Iterator[Command]:
        return filter(
            None, (game.bots[game.default_bot](Outlook(at, seat), rng) for seat in at.roster.holders)
        )

    while not moment(table.position.view(first), [each.kind for each in table.position.prompts(first)]):
        table.play(next(moves(table.position)))
    return table


def shoot(browser: Browser, address: str, picture: Path) -> None:
    pages = []
    for name, kind, path in (*((name, PHONE, "") for name in PLAYERS), ("TV", TV, "/stage")):
        context = browser.new_context(**kind, reduced_motion="reduce")
        context.add_cookies([{"name": COOKIE, "value": token(name), "url": address.partition("/t/")[0]}])
        pages.append(context.new_page())
        pages[-1].goto(address + path)
    stage, phone = pages[-1], pages[0]
    stage.mouse.click(1, 1)  # Browsers wait for a tap before they make a sound, and the stage says so.
    stage.wait_for_timeout(1500)
    frame = browser.new_page(viewport={"width": 1720, "height": 780})
    frame.set_content(
        FRAME.format(*(base64.b64encode(page.screenshot()).decode() for page in (stage, phone)))
    )
    frame.screenshot(path=picture, quality=85)
    for context in browser.contexts:
        context.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        store, codes = Store(Path(folder)), {}
        for slug, (seed, moment) in SHOOTS.items():
            table = played_until(slug, seed, moment)
            codes[slug] = store.create(table.log, table.position)
        store.close()
        server, browser = Server(Path(folder), pace=1000).start(), launch(playwright)
        for slug, code in codes.items():
            shoot(browser, f"{server.url}/t/{code}", PICTURES / f"{slug}.jpg")
        browser.close()
        server.stop()


if __name__ == "__main__":
    main()
