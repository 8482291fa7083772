import json

import pytest
from typer.testing import CliRunner

from backline.cli import app
from tests.web.test_songbook import wav

LRC = "[ti:Friend]\n[00:12.50]Leave me! I'm not your friend!\n"


@pytest.fixture
def songs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "friend.lrc").write_text(LRC)

    def songs(*args, **options):
        data = ["--data", "book"] if args[0] not in ("show", "read") else []
        return CliRunner().invoke(app, ["songs", *args, *data], catch_exceptions=False, **options)

    return songs


def test_show_gives_the_authors_example_as_json(songs):
    result = songs("show", "friend.lrc", "--json", "--lexicon")
    phrases = [("Leave me", "hostile", 1), ("I'm", "self", 2), ("not your friend", "hostile", 3)]
    assert json.loads(result.stdout) == {
        "title": "Friend",
        "theme": "hostile",
        "assumed": "enemy",
        "lines": [
            {
                "text": "Leave me! I'm not your friend!",
                "start": 12.5,
                "phrases": [dict(zip(("text", "meaning", "face"), each, strict=True)) for each in phrases],
            }
        ],
    }
    assert "English" in result.stderr


def test_show_reads_standard_input_in_a_given_encoding(songs):
    result = songs(
        "show", "-", "--json", "--lexicon", "--encoding", "koi8-r", input="Привет".encode("koi8-r")
    )
    shown = json.loads(result.stdout)
    assert (shown["title"], shown["lines"][0]["text"], shown["lines"][0]["start"]) == (None, "Привет", None)


def test_show_prints_phrases_and_odds_for_people(songs):
    assert "hurts 54%, helps 0%, backfires 33%" in songs("show", "friend.lrc", "--lexicon").stdout


def test_read_answers_every_line_blank_ones_too(songs):
    result = songs("read", "--lexicon", input="I never liked you\r\n\r\nThe table is brown\n")
    rows = [json.loads(row) for row in result.stdout.splitlines()]
    assert [(row["text"], row["effect"]) for row in rows] == [
        ("I never liked you", "hostile"),
        ("", "none"),
        ("The table is brown", "none"),
    ]
    assert rows[0]["phrases"] == [{"text": "I never liked you", "meaning": "hostile", "face": 1}]


def test_a_song_is_added_listed_exported_removed_and_added_again(songs):
    songs("add", "friend.lrc", "--lexicon", "--title", "Ex-friend")
    (listed,) = json.loads(songs("list", "--json").stdout)
    assert (listed["title"], listed["lines"]) == ("Ex-friend", 1)
    exported = songs("export", "EX-FRIEND").stdout
    songs("export", listed["id"], "-o", "out.toml")
    songs("remove", "Ex-friend")
    assert "empty" in songs("list").stdout
    songs("add", "out.toml")
    assert songs("export", "Ex-friend").stdout == exported


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["show", "missing.txt"], "'missing.txt': No such file"),
        (["show", "."], "directory"),
        (["show", "friend.lrc", "--encoding", "klingon"], "klingon"),
        (["show", "friend.lrc", "--style", "friend.lrc"], "friend.lrc: "),
        (["add", "friend.lrc", "--lexicon", "--audio", "friend.lrc"], "not MP3"),
        (["add", "friend.lrc", "--lexicon", "--title", " "], "needs a title"),
        (["export", "Please Hold", "-o", "friend.lrc"], "add --force"),
        (["export", "Please Hold", "-o", ".", "--force"], "is a folder"),
        (["remove", "please hold"], "“Please Hold” is a starter song"),
        (["remove", "Nothing"], "no song 'Nothing'"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(songs, tmp_path, args, says):
    result = songs(*args)
    assert (result.exit_code, result.stdout) == (1, "")
    assert says in result.stderr
    assert ((tmp_path / "friend.lrc").read_text(), songs("list", "--json").stdout) == (LRC, "[]\n")


def test_no_two_rows_of_the_list_are_alike(songs):
    for _ in range(2):
        first = songs("add", "friend.lrc", "--lexicon").stdout
        other = songs("add", "-", "--lexicon", "--title", "FRIEND", input="Another one").stdout
    assert "“Friend” is in the songbook already" in first
    assert "“FRIEND (2)” is in the songbook already" in other
    assert [row["title"] for row in json.loads(songs("list", "--json").stdout)] == ["FRIEND (2)", "Friend"]
    assert "Did you mean “Friend”?" in songs("remove", "freind").stderr


def test_export_writes_over_a_file_when_forced(songs, tmp_path):
    songs("export", "Please Hold", "-o", "friend.lrc", "--force")
    assert (tmp_path / "friend.lrc").read_text("utf-8") == songs("export", "Please Hold").stdout


def test_add_says_what_it_found_and_warns_of_audio_with_no_timing(songs, tmp_path):
    (tmp_path / "a.wav").write_bytes(wav())
    untimed = songs("add", "-", "--lexicon", "--audio", "a.wav", input="Run away").stderr
    assert "Read 1 line as plain text, with no timing" in untimed
    assert "Time the lines" in untimed
    assert "Time the lines" not in songs("add", "friend.lrc", "--lexicon", "--audio", "a.wav").stderr
