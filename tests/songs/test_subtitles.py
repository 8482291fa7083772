import pytest

from backline.songs.lyrics import BadLyrics
from tests.songs.reading import read, spans, starts, syllables, texts


def srt(*cues):
    return "".join(
        f"{number}\n00:00:{start:06.3f} --> 00:00:{end:06.3f}\n{text}\n\n".replace(".", ",", 2)
        for number, (start, end, text) in enumerate(cues, 1)
    )


def ass(*events, info=""):
    return f"[Script Info]\n{info}\n[Events]\nFormat: Start, End, Style, Text\n" + "".join(
        f"Dialogue: 0:00:{start:05.2f},0:00:{end:05.2f},{style},{text}\n"
        for start, end, style, text in events
    )


def test_a_number_is_an_index_only_above_a_timing():
    assert texts(srt((1, 2, "1999"), (2, 3, "Count to\n3"))) == ["1999", "Count to", "3"]


def test_short_fields_and_missing_blank_rows():
    assert spans("1\n0:0:1,5 --> 0:0:2\nOne\n2\n00:00:03.000-->00:00:04.000\nTwo") == [
        ("One", 1.5, 2),
        ("Two", 3, 4),
    ]


def test_the_lines_of_a_cue_share_its_time():
    assert spans(srt((0, 4, "{i}Ride{/i}<br>Home"))) == [("Ride", 0, 2), ("Home", 2, 4)]


def test_repeats_stay_in_an_ordinary_file():
    assert (
        texts(srt((1, 2, "Hey"), (2, 3, "Hey"), (3, 4, "Hey\nHo"), (4, 5, "Ho\nHo")))
        == ["Hey"] * 3 + ["Ho"] * 3
    )


def test_sounds_go_and_backing_words_stay():
    file = srt(
        (1, 2, "♪ [Music] ♪"), (2, 3, "(upbeat music)"), (3, 4, "[Applause] I <3 you (you)"), (4, 5, "[a\nb]")
    )
    assert texts(file) == ["I <3 you (you)"]


def test_rolling_captions_survive_conversion_to_srt():
    file = srt(
        (1, 1.99, "\nhey"), (1.99, 2, "hey\n "), (2, 2.99, "hey\nhey"), (2.99, 3, "hey"),
        (3, 3.99, "hey\n[Music]"), (3.99, 4, "[Music]"), (4, 5, "[Music]\nride on"), (5, 7, "ride on\n "),
    )  # fmt: skip
    assert starts(file) == [("hey", 1), ("hey", 2), ("ride on", 4)]


def test_rolling_captions_without_their_holds():
    assert texts(srt((1, 2, "a"), (2, 3, "a\nb"), (3, 4, "b\nc"), (4, 5, "c\nd"))) == list("abcd")


def test_a_broken_timing_is_named():
    with pytest.raises(BadLyrics, match="Line 6 has a broken subtitle timing"):
        read(srt((1, 2, "One")) + "2\n00:00:xx,000 --> 00:00:04,000\nTwo")


@pytest.mark.parametrize("blank", ["", " "])
def test_what_stands_between_webvtt_cues_is_not_sung(blank):
    rows = ["WEBVTT - Ash", "", "REGION", "id:a", "", "00:01.000 --> 00:02.000", "NOTE this", "", "NOTE", "x"]
    rows += ["", "00:02.000 --> 00:03.000", "", "two", "00:03.000 --> 00:04.000", "Two", "", "NOTE the end"]
    assert starts("\n".join(row or blank for row in rows)) == [("NOTE this", 1), ("Two", 3)]


def test_entities_are_decoded_after_tags_go():
    assert texts(
        "WEBVTT\n\n00:01.000 --> 00:02.000\n<c.a>&lt;i&gt;</c>&nbsp;<ruby>道<rt>みち</rt></ruby>"
    ) == ["<i> 道"]


def test_webvtt_word_stamps():
    file = "WEBVTT\n\n00:01.000 --> 00:09.000\nRi<00:02.000>de<00:03.000><c> on</c>\n<00:04.000>Home"
    assert spans(file) == [("Ride on", 1, 4), ("Home", 4, 9)]
    assert syllables(file) == [("Ri", 1), ("de ", 2), ("on", 3)]


def test_ass_syllables_follow_a_lead_in():
    file = ass((1, 5, "A", r"{\k50}{\k25\pos(1,2)}Ri{\i1}d{\kf25}e{\K100} on\N{\ko50}Home"))
    assert spans(file) == [("Ride on", 1, 3), ("Home", 3, 5)]
    assert syllables(file) == [("Rid", 1.5), ("e ", 1.75), ("on", 2)]


@pytest.mark.parametrize(("info", "lines"), [("", ["Ride on"]), ("WrapStyle: 2", ["Ride", "on"])])
def test_a_soft_break_depends_on_the_wrap_style(info, lines):
    assert texts(ass((1, 2, "A", r"{a remark}Ride\non{\p2}m 0 0"), info=info)) == lines


def test_of_styles_that_run_together_the_karaoke_is_sung():
    file = ass((1, 3, "English", "Road"), (1, 3, "Kanji", r"{\k9}道"), (1, 3, "Romaji", r"{\k9}michi"))
    assert texts(file) == ["michi"]


def test_styles_that_take_turns_are_all_sung_and_layers_once():
    file = ass(
        (1, 3.2, "Mara", "One"), (1, 3.2, "Mara", r"{\blur3}One"), (3, 5, "Jo", "Two"), (5, 7, "Mara", "One")
    )
    assert texts(file) == ["One", "Two", "One"]


def test_furigana_is_not_sung_twice():
    assert texts(ass((1, 3, "A", r"{\k9}道|み{\k9}#|ち{\k9}を"))) == ["道を"]


def test_ssa_without_a_format_line():
    assert starts("[Events]\nDialogue: Marked=0,0:00:01.00,0:00:02.00,A,,0,0,0,,Ride, on") == [
        ("Ride, on", 1)
    ]


def test_a_broken_ass_event_is_named():
    with pytest.raises(BadLyrics, match="Line 5 is a broken ASS event"):
        read(ass() + "Dialogue: soon,later,A,Ride")
