import json
import os
import re
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from backline.cli import app
from tests.cli.test_cli import BACKLINE

DUEL = "--instrument drums --enemy attack=1,defense=0,health=6,die=6 --first enemy --defense-as-printed"
SONG = """title = "Leave"\ntheme = "hostile"\nassumed = "enemy"
lines = ["{Leave me|hostile}! {I'm|self} {not your friend|hostile}!"]"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def data(line):
    return json.loads(run(f"{line} --json").stdout)


def test_odds_are_fractions_for_scripts_and_a_chart_for_people():
    move = "odds lonely-world --modifier -1 --advanced"
    assert data(move) == {"miss": "7/12", "weak": "1/3", "strong": "1/12", "advanced": "0"}
    assert re.search(r"Miss \(6−\) +█+·+ +58.3% +7/12", run(move).stdout)


def test_a_simulated_duel_takes_the_flags_of_the_odds():
    played = data(f"simulate skablin {DUEL} --games 20 --seed 1 --jobs 1")
    assert (played["games"], played["exact"]) == (20, data(f"odds skablin {DUEL}")["win"])
    assert 10 < played["wins"] < 20


def test_a_song_may_be_a_file_or_in_the_songbook(tmp_path):
    (tmp_path / "leave.toml").write_text(SONG)
    (line,) = data("odds last-band leave.toml")["lines"]
    # Three faces in six are hostile, and one turns them on the singer.
    assert line["dice"]["2"] == {"hurts": "7/12", "helps": "0", "backfires": "1/6", "nothing": "1/4"}
    run("songs add leave.toml --data saves")
    assert data("odds last-band leave --data saves")["lines"] == [line]


def test_the_default_is_two_bands_at_full_length():
    played = data("simulate last-band --games 2 --seed 1 --jobs 1")
    assert (played["games"], len(played["wins"]), sum(played["wins"])) == (2, 2, 2)
    assert played["rounds"] > 80


def test_a_study_writes_a_page_and_spares_an_earlier_one(tmp_path):
    (tmp_path / "last-band-study.html").write_text("mine")
    assert "last-band-study-2.html" in run("study last-band --games 6 --rounds 1 --jobs 1").stderr
    assert (tmp_path / "last-band-study.html").read_text() == "mine"
    assert "<svg" in (tmp_path / "last-band-study-2.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("odds last-band Yesterday --data saves", "The starter songs are: "),
        ("odds lonely-world --json --csv", "not both"),
        ("study last-band -o nowhere/report.html", "No such file or directory"),
        ("simulate last-band --games -3 -o report.html", "games must be a whole number"),
        ("simulate last-band --jobs 0", "jobs must be a whole number"),
        ("simulate last-band --bots greedy,", "no bot called ''"),
        ("simulate last-band --scheduler=", "address is empty"),
        ("simulate skablin --bring missing.toml", "missing.toml"),
    ],
)
def test_a_mistake_is_explained_before_any_work_and_leaves_no_file(line, says, tmp_path):
    result = run(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert says in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_gives_the_results_so_far(jobs):
    line = f"simulate last-band --games 100000000 --rounds 1 --seed 1 --jobs {jobs} --json"
    environment = {**os.environ, "TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "120"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*BACKLINE, *line.split()], env=environment, process_group=0, **pipes) as process:
        try:
            bar = b""
            while not re.search(rb"[1-9]\d* of 100,000,000 games", bar):
                bar += process.stderr.read1() or pytest.fail(bar.decode())
            for _ in range(2):
                os.killpg(process.pid, signal.SIGINT)
            # The workers hold these pipes too, so this returns only when they have gone.
            printed, said = process.communicate(timeout=60)
        finally:
            process.kill()
    played = json.loads(printed)
    assert (process.returncode, played["complete"]) == (130, False)
    assert played["games"] == played["rounds"] == sum(played["wins"]) > 0
    assert b"Stopped after" in said
    assert b"Traceback" not in said


@pytest.mark.parametrize(("game", "games"), [("last-band", 6), ("skablin", 3)])
def test_a_tiny_study_claims_nothing_impossible(game, games):
    asked = ["study", game, "--games", str(games), "--seed", "1", "--jobs", "1", "--json"]
    bounds = re.findall(r'"(?:value|low|high)": ?(-?[\d.]+)', CliRunner().invoke(app, asked).stdout)
    assert max(abs(float(each)) for each in bounds) == 1
