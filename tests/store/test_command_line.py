"""`backline tables`, `songs` and `serve`, on either kind of database."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from backline.cli import app
from backline.engine.asks import HOST, Command
from backline.games import find_game
from tests.cli import test_cli
from tests.store.helpers import played, serving, sql


def option(place):
    return ("--data", str(place)) if isinstance(place, Path) else ("--database", place)


@pytest.fixture
def backline(place):
    def backline(*args, stdin=None):
        return CliRunner().invoke(app, [*map(str, args), *option(place)], stdin, catch_exceptions=False)

    return backline


def test_a_table_goes_out_comes_back_and_is_deleted(backline, store, tmp_path):
    assert backline("tables", "list").stdout.startswith("No tables")
    code, file = store.create(played().log, played().position), tmp_path / "game.json"
    assert re.fullmatch(
        rf"{code}  \d+-\d\d-\d\d \d\d:\d\d  last-band +\S.*\n", backline("tables", "list").stdout
    )
    file.write_text("Last week's")
    backline("tables", "export", code.lower(), "-o", file, "--force")
    copies = [
        backline("tables", "import", file).stdout.strip(),
        backline("tables", "import", "-", stdin=file.read_bytes()).stdout.strip(),
    ]
    assert backline("tables", "delete", code).stdout == f"Deleted table {code}.\n"
    listed = json.loads(backline("tables", "list", "--json", "--check").stdout)
    assert [(each["code"], each["phase"]) for each in listed] == [(each, "over") for each in copies[::-1]]
    assert backline("tables", "export", copies[0]).stdout_bytes == file.read_bytes()


def test_mistakes_are_explained_and_lose_nothing(backline, store, place, tmp_path):
    code, damaged = (store.create(played().log, played().position) for _ in range(2))
    sql(place, "DELETE FROM entries WHERE code = ? AND seq = 3", damaged)
    (file := tmp_path / "notes.txt").write_text("precious")
    for args, says in [
        (("export", "AAAA"), "has the code 'AAAA'"),
        (("delete", "AAAA"), "has the code 'AAAA'"),
        (("export", code, "-o", file), "notes.txt exists already"),
        (("export", code, "-o", tmp_path / "no" / "where.json"), "where.json': No such file"),
        (("export", damaged), f"Table {damaged} can't be opened: entry 3 is missing"),
        (("list", "--check"), f"Table {damaged} can't be opened: entry 3 is missing"),
        (("import", file), "not a whole Backline export"),
        (("import", tmp_path / "nothing.json"), "No such file"),
    ]:
        result = backline("tables", *args)
        assert (result.exit_code, says in result.stderr) == (1, True), result.stderr
    assert (file.read_text(), len(store.saved_tables())) == ("precious", 2)


def test_a_name_from_a_file_cannot_drive_the_terminal(backline):
    table = find_game("last-band")
    events = [
        {"type": "BandAdded", "seat": "A"},
        {"type": "table.SeatTaken", "seat": "A", "holder": {"name": "Ada\x1b]0;x\x07\nBen"}},
    ]
    entry = {"seq": 1, "command": {"seat": "crowd", "action": "join"}, "events": events}
    file = {"format": "backline-table", "version": 1, "game": table.slug, "entries": [entry]}
    assert backline("tables", "import", "-", stdin=json.dumps(file)).exit_code == 0
    assert backline("tables", "list").stdout.endswith("Ada ]0;x Ben\n")


@pytest.mark.anyio
async def test_the_command_line_works_beside_a_server(backline, place):
    async with serving(place) as venue:
        room = await venue.new_room(find_game("last-band"), "host")
        copy = backline("tables", "import", "-", stdin=backline("tables", "export", room.code).stdout).stdout
        assert (
            backline("songs", "add", "-", "--lexicon", "--title", "Hum", stdin="La la\n" * 4).exit_code == 0
        )
        await room.submit(Command(HOST, "add-bot"))
        assert len((await venue.room(copy)).table.log) == 1
        assert [page.title for page in venue.songbook.pages("song")] == ["Hum"]
        assert "Hum" in backline("songs", "list").stdout


def test_a_second_server_is_refused_until_the_first_has_died(place):
    with test_cli.serving(*option(place)) as server:
        second = test_cli.backline(*option(place), "--host", "127.0.0.1", "--port", "0", "--no-browser")
    assert (second.returncode, "another Backline server is using it" in second.stderr) == (1, True)
    assert re.search(
        r"Games saved in +(the PostgreSQL database “\w+” on [\w.]+:\d+|/.*name)\n", server.printed
    )
    with test_cli.serving(*option(place)):
        pass


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (("--database", "mysql://me:hunter2@127.0.0.1/x"), "takes an address like postgresql://"),
        (("--database", "me:hunter2"), "takes an address like postgresql://"),
        (("--database", "postgresql://me:hunter2/x"), "takes an address like postgresql://"),
        (("--database", "postgresql://me:a@hunter2@127.0.0.1/x"), "write @ as %40"),
        (("--data", "postgresql://me:hunter2@127.0.0.1/x"), "use --database"),
        (("--data", "x", "--database", "postgresql://me:hunter2@127.0.0.1/x"), "not both"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(args, says):
    result = CliRunner().invoke(app, ["tables", "list", *args], catch_exceptions=False)
    assert (result.exit_code, says in result.stderr, "hunter2" in result.output) == (1, True, False)
