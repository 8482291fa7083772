import pytest

from backline.songs.lyrics import BadLyrics
from tests.songs.reading import read, spans, starts, syllables, texts


@pytest.mark.parametrize(
    ("stamp", "seconds"),
    [("01:02", 62), ("1:02.5", 62.5), ("01:02:10", 62.1), ("01:02:10.5", 3730.5), ("100:00,25", 6000.25)],
)
def test_a_stamp(stamp, seconds):
    assert starts(f"[{stamp}]Ride on") == [("Ride on", seconds)]


@pytest.mark.parametrize(
    ("offset", "seconds"), [("500", 1.5), (" +500", 1.5), ("-500", 2.5), ("", 2), ("9000", 0)]
)
def test_the_offset_is_subtracted_wherever_it_stands(offset, seconds):
    assert starts(f"[00:02]Ride on\n[offset:{offset}]") == [("Ride on", seconds)]


def test_an_offset_that_is_no_number_is_named():
    with pytest.raises(BadLyrics, match='offset "soon"'):
        read("[offset:soon]\n[00:02]Ride on")


def test_a_line_ends_at_the_next_stamp_even_an_empty_one():
    assert spans("[00:01]One\n[00:03]\n[00:09]Two\n[00:10]Three") == [
        ("One", 1, 3),
        ("Two", 9, 10),
        ("Three", 10, None),
    ]


def test_lines_at_one_stamp_keep_their_order():
    assert texts("[00:05]Zed\n[00:05]Abe\n[00:01]First") == ["First", "Zed", "Abe"]


@pytest.mark.parametrize(
    "row",
    [
        "[00:01]<00:01>Ri<00:02>de <00:03>on<00:04>",
        "[00:01]Ri[00:02]de [00:03]on[00:04]",
        "[00:01][00:01]Ri[00:02]de[00:03] on[00:04]",
        "<00:01>Ri<00:02>de <00:02.5> <00:03> on <00:04>",
    ],
)
def test_word_stamps(row):
    assert spans(row) == [("Ride on", 1, 4)]
    assert syllables(row) == [("Ri", 1), ("de ", 2), ("on", 3)]


def test_the_first_word_may_come_after_the_line():
    row = "[00:01] <00:02> Ride <00:03> on"
    assert (starts(row), syllables(row)) == ([("Ride on", 1)], [("Ride ", 2), ("on", 3)])


def test_word_stamps_move_with_a_repeat_and_the_offset():
    assert syllables("[offset:1000]\n[00:30][00:10]<00:10>Ride <00:11>on", 1) == [("Ride ", 29), ("on", 30)]


def test_singers_backing_credits_and_labels_are_not_sung():
    file = "[00:00]作词 : 某人\n[00:00]Composer\uff1aJo\n[00:01][Chorus]\n"
    file += "[00:02]F: I&apos;m off [bg:ooh]\n[bg: <00:03>ah]"
    assert texts(file) == ["I'm off"]


def test_translations_under_the_same_stamps_go():
    file = "".join(f"[00:0{second}]Ride {second}\n[00:0{second}]Roule\n" for second in range(3))
    assert texts(file) == ["Ride 0", "Ride 1", "Ride 2"]


def test_a_row_without_a_stamp_is_kept_unless_it_is_a_heading():
    assert starts("Ash Road\n[00:01]One\nand more\n[00:02]Two") == [
        ("One", 1),
        ("and more", None),
        ("Two", 2),
    ]


def test_tags_without_stamps():
    song = read("[ar:][ti: Ash [Live] ]\n[length: 2:23]\nRide on")
    assert (song.title, [(line.text, line.start) for line in song.lines]) == (
        "Ash [Live]",
        [("Ride on", None)],
    )
