import json

import pytest
from typer.testing import CliRunner

from backline.cli import app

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
        (["export", "Please Hold", "-o", "friend.lrc"], "File exists"),
        (["remove", "Nothing"], "no song 'Nothing'"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(songs, tmp_path, args, says):
    result = songs(*args)
    assert (result.exit_code, result.stdout) == (1, "")
    assert says in result.stderr
    assert ((tmp_path / "friend.lrc").read_text(), songs("list", "--json").stdout) == (LRC, "[]\n")


def test_two_songs_of_one_title_are_told_apart_by_id(songs):
    songs("add", "friend.lrc", "--lexicon")
    songs("add", "-", "--lexicon", "--title", "Friend", input="Another one")
    assert "2 songs have that title" in songs("remove", "friend").stderr
