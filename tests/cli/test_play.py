"""`backline play`, with typed lines as its input."""

import os
import re
import select
import subprocess
import sys
from random import Random

import pytest
from typer.testing import CliRunner

from backline.cli import app
from backline.cli.terminal import blanks
from backline.cli.terminal.console import say
from backline.cli.terminal.menu import OWN_COMMANDS
from backline.engine.fields import Document, Flag, MarkedText, Number, OneOf, Option, SomeOf, Spread, Text
from backline.engine.refusals import InvalidAnswer
from backline.engine.squares import Square, Squares
from backline.games import find_game, slugs
from tests.games.random_play import random_play

SONG = 'title = "Ours"\ntheme = "hostile"\nlines = ["{Go away|hostile}, {you|other}"]\n'
OPTIONS = (Option("r", "Red"), Option("d", "Redder"), Option("b", "Blue"))
COLOUR, COLOURS = OneOf("c", "Colour", OPTIONS), SomeOf("c", "Colours", OPTIONS, 0, 2, ("b",))
LINE = MarkedText("line", "Line", OPTIONS, most=2, longest=40)


def play(args, *lines):
    return CliRunner().invoke(
        app, ["play", *args.split(), "--seed", "1"], input="".join(f"{x}\n" for x in lines)
    )


def test_enter_alone_plays_a_whole_show_and_the_seed_repeats_it():
    one, other = (play("last-band --bots planner", *[""] * 200) for _ in range(2))
    assert (one.exit_code, one.output) == (0, other.output)
    assert one.output.count("On the bill") == 2
    assert re.search(r"(?s)Round 12 of 12.*Won by.*\[quit\] > \n$", one.output)


@pytest.mark.parametrize("slug", slugs())
def test_every_game_is_played_to_its_end(slug):
    result = play(slug, *["/stand-in"] * 400, "/quit")
    assert "[quit] > " in result.output


@pytest.mark.parametrize(
    "args",
    [*slugs(), *(f"{slug} --lobby" for slug in slugs()), "skablin --role smm", "lonely-world --role mc"],
)
def test_no_typing_breaks_it(args):
    rng = Random(args)
    answers = [
        "",
        "",
        "",
        "1",
        "2",
        "1 2",
        "1 2 3",
        "y",
        "-",
        "-1",
        "C4",
        "²",
        "9" * 5000,
        "{a|b",
        "\0",
        "/",
        "?",
        "~x",
    ]
    commands = ["/back", "/look", "/rules a", *(f"/{a}{b}" for a in "abcdefghimprstuvw" for b in "aeiourt")]
    result = play(args, *(rng.choice(commands if rng.random() < 0.4 else answers) for _ in range(300)))
    assert result.exit_code == 0 or "made a move" in result.output, result.exception


def test_an_improvised_line_is_sung_and_a_bad_one_asked_again():
    output = play("last-band", "/imp {Go|nasty}", "{Go|Hostile} [bold]{them|them}", "", "", "").output
    assert "Your line: choose Hostile (hostile)" in output
    assert "improvises: “Go [bold]them”" in output


def test_a_form_that_is_left_keeps_what_was_typed():
    output = play("skablin", "Zed", "/say one moment", "", "", "", "").output
    assert re.search(r"(?s)one moment.*\[Zed\] > .*Zed joins the band", output)


def test_a_song_is_brought_from_a_file_and_a_bad_file_is_explained(tmp_path):
    good, bad, binary = (tmp_path / name for name in ("a song.toml", "bad.toml", "binary"))
    good.write_text(SONG)
    bad.write_text("title = ")
    binary.write_bytes(b"\xff\xfe")
    lines = ("", "/bring", tmp_path / "none", binary, bad, f"/bring '{good}'")
    output = play("last-band --lobby", *lines).output
    assert re.search(r"(?s)No such file.*not UTF-8.*bad\.toml: .*A song of their own .*“Ours”", output)


def test_a_drastic_offer_is_confirmed_first():
    assert "[quit]" not in play("skablin --role smm", "/finish", "").output
    assert "[quit]" in play("skablin --role smm", "/finish", "y", "1", "").output


def test_a_player_is_not_shown_a_hidden_enemy_and_the_smm_is():
    assert "Trolley" not in play("skablin", *[""] * 4, "/look", "?").output
    assert re.search(r"Trolley: .*hidden", play("skablin --role smm", "/cue").output)


def test_offers_with_one_title_say_whom_they_concern():
    listed = re.findall(r"(?m)^ *\d+  (.*)$", play("lonely-world --role mc", "/correct").output)
    assert len(set(listed)) == len(listed) > 8


def test_a_move_is_undone():
    assert "Player undoes" in play("last-band", "", "", "/undo").output


def test_endless_input_that_answers_nothing_stops():
    result = play("lonely-world --role mc", *[""] * 100)
    assert (result.exit_code, "None of the last 50 lines" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("chess", "The games are: last-band"),
        ("last-band --bots genius", "(planner)"),
        ("last-band --bots " + ",".join(["random"] * 8), "room for 7, not 8"),
        ("skablin --role mc", "(smm)"),
        ("skablin --name " + "x" * 30, "24 characters"),
    ],
)
def test_a_bad_option_says_what_would_do(args, message):
    result = play(args)
    assert (result.exit_code, message in result.output) == (2, True)


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        (COLOUR, "3", "b"),
        (COLOUR, "RED", "r"),
        (COLOUR, "lu", "b"),
        (COLOURS, "2, 1", ("d", "r")),
        (COLOURS, "-", ()),
        (COLOURS, "", ("b",)),
        (Flag("f", "F", True), "No", False),
        (Number("n", "N", -3, 3), "−2", -2),
        (Spread("s", "S", OPTIONS, -1, 2, (0, 3)), "-1 +2 0", (-1, 2, 0)),
        (Text("t", "T", 9, "old", optional=True), "-", ""),
        (Text("t", "T", 9), ",", ","),
        (Squares("s", "S", (Square(0, 0), Square(2, 3)), 2), "c4,A1", (Square(2, 3), Square(0, 0))),
    ],
)
def test_what_a_typed_line_means(field, typed, meant):
    assert blanks.value(field, typed) == meant


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        *((COLOUR, each) for each in ("", "0", "4", "-1", "re")),
        (COLOURS, "1 1"),
        (LINE, "{a|r"),
        (LINE, "{a|}"),
    ],
)
def test_what_no_typed_line_may_mean(field, typed):
    with pytest.raises(InvalidAnswer):
        blanks.value(field, typed)


@pytest.mark.parametrize("slug", slugs())
def test_any_position_and_ask_can_be_shown_and_a_suggestion_can_be_typed(slug):
    game = find_game(slug)
    for table, ask in random_play(game, 1, 200, offer_rate=0.5, real_dice=True):
        assert all(game.glance(table.position.view(ask.seat)))
        assert ask.kind not in OWN_COMMANDS
        for field in ask.fields:
            blanks.guide(field)
            if (typed := blanks.suggestion(field)) and not isinstance(field, Text | Document | MarkedText):
                assert blanks.value(field, typed) == field.check(None)


def test_nothing_printed_can_drive_the_terminal(capsys):
    say("a\x1b]0;title\x07 \x9b2J\r\u202eb\ud800")
    assert capsys.readouterr().out == "a ]0;title   2J b\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_in_a_real_terminal_lines_fit_and_users_text_stays_text():
    ours, theirs = os.openpty()
    command = [
        sys.executable,
        "-m",
        "backline",
        "play",
        "skablin",
        "--seed",
        "1",
        "--name",
        "\x1b[2J[red]Ada",
    ]
    environment = {**os.environ, "COLUMNS": "60", "TERM": "dumb", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as game:
        shown = b""
        try:
            for keys in ("Zoë 🎺\n".encode(), b"\n", b"\n", b"\n", b"/quit\n"):
                start = len(shown)
                while not shown[start:].endswith(b"> ") and select.select([ours], [], [], 60)[0]:
                    shown += os.read(ours, 4096)
                os.write(ours, keys)
            assert game.wait(60) == 0
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
    text = re.sub(r"\x1b\[\d+m", "", shown.decode())
    assert "\x1b" not in text
    assert "[2J[red]Ada joins" in text
    assert "You are Zoë 🎺" in text
    assert max(map(len, text.splitlines())) < 60


@pytest.mark.parametrize(
    ("field", "wanted"),
    [
        (COLOUR, "a number from 1 to 3"),
        (SomeOf("c", "Colours", OPTIONS, 1, 1), "a number from 1 to 3"),
        (SomeOf("c", "Colours", OPTIONS, 2, 3), "2 to 3 of the numbers above, such as 1 2"),
        (Number("n", "Harm", 0, 6), "a number from 0 to 6"),
        (Spread("s", "Stats", OPTIONS, 0, 2, (2, 3)), "3 numbers, with spaces between"),
        (Text("t", "Name", 20), "some words"),
    ],
)
def test_enter_with_nothing_suggested_says_what_to_type(field, wanted):
    with pytest.raises(InvalidAnswer, match=rf"^There is no suggested answer\. Type {wanted}\.$"):
        blanks.value(field, "")
