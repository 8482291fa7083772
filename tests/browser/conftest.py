from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from backline.store.store import Store
from tests.browser.rig import TV, Server, launch

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def serve(tmp_path):
    """Starts a server. At the default pace of 0 there are no reveals, and bots move at once."""
    servers = []

    def serve(**options):
        servers.append(Server(tmp_path, **options).start())
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def device(browser, serve, caplog):
    """Opens a page on a new device. A script error, a missing file or a server fault fails the test."""
    del serve  # Asked for so that pages close before their server does.
    contexts, faults = [], []

    def device(kind, url):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **kind}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("response", lambda reply: reply.status in (404, 500) and faults.append(reply.url))
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.goto(url)
        return page

    yield device
    for context in contexts:
        context.close()
    assert not faults
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def on_tv(serve, device, tmp_path):
    """Opens a table's stage as its host."""

    def on_tv(table, kind=TV):
        with closing(Store(tmp_path)) as store:
            code = store.create(table.log, table.position)
        server = serve(pace=1000)
        stage = device(kind, f"{server.url}/host?key={server.venue.owner_key}")
        stage.goto(f"{server.url}/t/{code}/stage")
        return stage

    return on_tv
