"""The bytes that a phone with nothing cached is sent, from scanning the code to its first turn.

Run it as `python -m benchmarks.first_load`.
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from backline.games import slugs
from tests.browser.rig import PHONE, Server, launch


def first_load(browser: Browser, url: str, game: str) -> dict[str, int]:
    """By address, with headers, as compressed. The socket's first view is counted too."""
    with browser.new_context(**PHONE) as phone:
        page, sizes = phone.new_page(), dict[str, int]()
        page.goto(url)
        with page.expect_navigation():
            page.locator(f'form[action="/games/{game}/tables"] [value="play-now"]').click()
        page.wait_for_load_state("networkidle")
        network, addresses = phone.new_cdp_session(page), {}
        network.send("Network.enable")
        network.send("Network.clearBrowserCache")

        def count(address: str, size: int) -> None:
            sizes[address] = sizes.get(address, 0) + size

        network.on(
            "Network.requestWillBeSent", lambda it: addresses.update({it["requestId"]: it["request"]["url"]})
        )
        network.on(
            "Network.loadingFinished", lambda it: count(addresses[it["requestId"]], it["encodedDataLength"])
        )
        network.on(
            "Network.webSocketFrameReceived",
            lambda it: count("the socket", len(it["response"]["payloadData"].encode())),
        )
        table = page.url
        page.goto("about:blank")
        page.goto(table, wait_until="networkidle")
        page.wait_for_selector("body[data-link=up]")
        return sizes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--largest", type=int, default=0, metavar="N", help="list the largest files too")
    largest = parser.parse_args().largest
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)).start(), launch(playwright)
        try:
            for slug in slugs():
                sizes = first_load(browser, server.url, slug)
                print(f"{sum(sizes.values()) / 1000:.0f} KB in {len(sizes)} requests  {slug}")
                for address in sorted(sizes, key=sizes.__getitem__, reverse=True)[:largest]:
                    print(f"  {sizes[address] / 1000:5.1f} KB  {address.removeprefix(server.url)}")
        finally:
            browser.close()
            server.stop()
