import os
import re
import subprocess
import sys
from importlib.metadata import entry_points, version

import httpx
import pytest

from backline.games import slugs
from tests.cli.serving import BACKLINE, ON_LOOPBACK, serving


def backline(*args, **environment):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    return subprocess.run(
        [*BACKLINE, *args], capture_output=True, encoding="utf-8", env=environment, timeout=60
    )


def test_version():
    assert backline("--version").stdout == f"backline {version('backline')}\n"


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["serve", "--help"]])
def test_help_loads_no_server_database_or_game(args):
    result = backline(*args, PYTHONPROFILEIMPORTTIME="1")
    assert (result.returncode, "backline.cli" in result.stderr) == (0, True)
    assert not re.findall(r"sqlalchemy|starlette|uvicorn|jinja2|backline\.games\.\w+", result.stderr)


@pytest.mark.parametrize("module", ["msgspec", "typer", "backline.cli.study", "sqlalchemy"])
def test_ctrl_c_while_it_loads_prints_no_traceback(module, tmp_path):
    (script,) = entry_points(group="console_scripts", name="backline")
    program = f"""
import signal, sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r} and signal.raise_signal(2))
signal.signal(signal.SIGINT, signal.default_int_handler)
from {script.module} import {script.attr} as main
main()
"""
    environment = {**os.environ, **ON_LOOPBACK, "BACKLINE_DATA": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, env=environment, timeout=60)
    assert (result.returncode, result.stderr.strip()) == (130, b"")


@pytest.mark.parametrize("slug", slugs())
def test_watch_tells_the_same_story_for_the_same_seed(slug):
    runs = (("7", "1"), ("7", "2"), ("8", "1"))
    one, again, other = (
        backline("watch", slug, "--seed", seed, PYTHONHASHSEED=salt).stdout for seed, salt in runs
    )
    assert one == again
    assert one.splitlines()[1:] != other.splitlines()[1:]


def test_watch_plays_to_a_winner_even_on_a_console_without_unicode():
    story = backline("watch", "last-band", "--seed", "1", PYTHONIOENCODING="ascii").stdout
    assert "Round 12 of 12" in story
    assert story.splitlines()[-1].startswith("The win")


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["watch", "chess"], "There is no game called 'chess'"),
        (["--url", "ftp://x.test"], "--url must be"),
        (["--port", "70000"], "65535"),
        (["--host", "127.0.0.1", "--port", "0", "--data", __file__], "it is a file, not a folder"),
    ],
)
def test_bad_arguments_are_explained(args, says):
    result = backline(*args, COLUMNS="200")
    assert result.returncode
    assert says in result.stderr
    assert "Traceback" not in result.stderr


def test_serve_prints_a_way_in_and_keeps_a_game_through_a_kill(tmp_path):
    with httpx.Client(follow_redirects=True, trust_env=False) as browser:
        with serving("--data", str(tmp_path), "--url", "party.test") as server:
            assert "█" in server.printed
            assert "Phones join at  http://party.test" in server.printed
            home = browser.get(server.host_page).url
            table = browser.post(home.join("/games/last-band/tables"), data={"way": "play-now"})
            assert f"party.test{table.url.path}" in table.text
            tap = {"_id": "1", "_seat": "host", "_action": "last-round"}
            browser.post(f"{table.url}/do", data=tap).raise_for_status()
        with serving("serve", "--data", str(tmp_path)) as server:
            page = browser.get(server.url + table.url.path).text
            assert "Round 1 of 1<" in re.sub(r"\s+<", "<", page)
            assert "I sang it" in page
