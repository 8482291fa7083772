import subprocess
import sys
from pathlib import Path

import pytest

BOT = Path(__file__).parents[3] / "examples" / "bot.py"


def bot(server, code):
    command = [sys.executable, "-X", "utf8", BOT, f"http://127.0.0.1:{server.port}", code, "--name", "Beeper"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "roles", "start"),
    [
        ("last-band", [None], "start"),
        ("lonely-world", ["mc", None], "start"),
        ("skablin", ["smm", None], "start"),
    ],
)
def test_the_example_bot_joins_a_table_and_plays_to_the_end(program, server, game, roles, start):
    host = program.start(game)
    for role in roles:
        host.do("host", "add-bot", role=role)
    if game == "lonely-world":
        host.do("host", "premise")
    link = host.link("?seat=host")
    with bot(server, host.code) as running:
        try:
            while "Beeper" not in str(link.sight["players"]) or host.send("host", start).is_error:
                link.hear()
            told, _ = running.communicate(timeout=60)
        finally:
            running.kill()
    assert running.returncode == 0, told
    assert host.sight()["progress"]["phase"] == "over"
    assert host.story(start=host.story()["total"] - 1)["lines"][0]["text"] in told


def test_the_example_bot_says_what_went_wrong(server):
    with bot(server, "AAAA") as running:
        assert running.communicate(timeout=60)[0].startswith("No table has the code “AAAA”.")
    assert running.returncode == 1
