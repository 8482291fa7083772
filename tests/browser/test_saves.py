"""A table is exported, deleted and imported, and play goes on."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.last_band import host, join, tap
from tests.browser.rig import PHONE


def test_a_table_is_exported_deleted_and_brought_back(serve, device, tmp_path):
    server = serve()
    stage = host(device, server)
    ada = join(device, stage, "Ada")
    code = stage.url.split("/")[-2]
    stage.goto(server.url)
    stage.get_by_role("link", name=f"Export or delete table {code}").click()
    with stage.expect_download() as download:
        tap(stage, "Export this table")
    stage.get_by_text("Delete this table").click()
    assert_accessible(stage)

    # The table's own address is rightly "not found" from here on.
    ada.route(f"**/t/{code}*", lambda route: route.fulfill(body="Reloaded"))
    tap(stage, f"Delete {code} for good")
    expect(ada.get_by_text("Reloaded")).to_be_visible()
    expect(stage.get_by_text("Carry on playing")).to_be_hidden()

    ben = device(PHONE, server.url)
    (tmp_path / "other.json").write_text("{}")
    for file in (tmp_path / "other.json", download.value.path()):
        assert_fits(ben)
        assert_accessible(ben)
        with ben.expect_file_chooser() as chooser:
            tap(ben, "Import a table")
        chooser.value.set_files(file)
        if file.name == "other.json":
            expect(ben.get_by_role("alert")).to_contain_text("not a Backline export")
    ben.wait_for_url("**/t/*")
    expect(ben.get_by_text("Played here before?")).to_be_visible()
