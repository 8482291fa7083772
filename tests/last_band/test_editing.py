import re

import pytest

from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.games.last_band.chances import aimed_well, song_odds
from backline.games.last_band.markup import write_line
from backline.games.last_band.odds import line_odds
from backline.games.last_band.phrases.proposers import lexicon
from backline.games.last_band.song_file import read_song, write_song
from backline.games.last_band.songwriting import importing, notes
from backline.games.last_band.songwriting.editing import Guess, SongDraft
from backline.games.last_band.styles import read_style

SONG = read_song(
    "x",
    """
title = "X"
theme = "hostile"
[[lines]]
text = "{I|self} {run|movement} {home|safe}"
start = 1
end = 2
syllables = "I |run |home"
times = "1 1.2 1.5"
[[lines]]
text = "{I|self} {spit|hostile} {we|us} {win|inspiring}"
start = 3
end = 4
syllables = "I spit we win"
times = "3"
[[lines]]
text = "three"
""",
)
DRAFT = SongDraft(SONG, {"home": Guess("safe", "movement", unsure=True)})


def written(draft):
    assert read_song("x", write_song(draft.song)) == draft.song
    return [write_line(line.words, draft.song.theme_face) for line in draft.song.lines]


def imported(text, name="my_song.txt"):
    return importing.draft_from(name, importing.read_file(name, text.encode()), lexicon())


def test_a_song_is_cut_to_an_excerpt_but_never_to_nothing():
    assert DRAFT.start_at(1).end_at(0).song.lines == DRAFT.drop(2).drop(0).song.lines == SONG.lines[1:2]
    with pytest.raises(BadContent, match="at least one line"):
        DRAFT.end_at(0).drop(0)


def test_a_couplet_keeps_five_different_phrases_and_its_timing():
    couplets = DRAFT.in_couplets()
    assert written(couplets) == ["{I|self} {run|movement} {home|safe} I {spit|hostile} {we|us} win", "three"]
    first = couplets.song.lines[0]
    assert (first.start, first.end, [each.start for each in first.syllables]) == (1, 4, [1, 1.2, 1.5, 3])


def test_couplets_are_joined_once_even_after_an_export():
    exported = read_song("x", write_song(DRAFT.in_couplets().song))
    with pytest.raises(BadContent, match="couplets already"):
        SongDraft(exported).in_couplets()


def test_the_second_guess_is_one_tap_away_and_so_is_the_first():
    home = SONG.lines[0].phrases[2]
    second = DRAFT.with_meaning(0, home.face, DRAFT.other_guess(home))
    assert written(second)[0].endswith("{home|movement}")
    changed = second.song.lines[0].phrases[2]
    assert (DRAFT.is_unsure(home), second.is_unsure(changed)) == (True, False)
    assert second.with_meaning(0, home.face, second.other_guess(changed)) == DRAFT


def test_a_doubtful_phrase_can_be_made_plain_or_confirmed():
    home = SONG.lines[0].phrases[2]
    draft = SongDraft(SONG, {"home": Guess("safe", "movement", unsure=True, or_plain=True)})
    assert written(draft.with_meaning(0, 3, draft.other_guess(home)))[0] == "{I|self} {run|movement} home"
    assert not draft.with_meaning(0, 3, "safe").is_unsure(home)


def test_taps_time_the_lines_but_not_a_solo_and_syllables_move_with_them():
    lines = DRAFT.timed([10, 14, 60, 63]).song.lines
    assert [(line.start, line.end) for line in lines] == [(10, 14), (14, None), (60, 63)]
    assert [each.start for each in lines[0].syllables] == [10, 10.2, 10.5]
    assert DRAFT.timed([0.5]).song.lines[1:] == SONG.lines[1:]


def test_moved_faces_stay_with_their_phrases_through_a_rewording():
    moved = DRAFT.swap_faces(0, 1, 5).reworded(0, [Piece("Oh ", "safe"), Piece("I", "self")])
    assert written(moved)[0] == "{Oh |safe|1}{I|self|5}"
    assert (moved.song.lines[0].start, moved.song.lines[0].syllables) == (1, ())


def test_the_theme_swaps_faces_with_whatever_was_there():
    assert written(DRAFT.with_theme_on(2))[0] == "{I|self|1} {run|movement|6} {home|safe|3}"


def test_a_style_marks_its_cues_and_takes_them_away_with_it():
    style = read_style("x", 'name = "S"\n[[effect]]\nname = "Count"\nscore = 3\ncues = ["three"]')
    styled = importing.with_style(DRAFT, style, lexicon()).with_song(theme="count")
    assert written(styled) == [*written(DRAFT)[:2], "{three|count}"]
    assert styled.in_style(None).song == SONG


def test_a_pasted_lyric_becomes_a_playable_song():
    draft = imported("[Verse]\nLeave me! I'm not your friend!\n")
    assert written(draft) == ["{Leave me|hostile}! {I'm|self} {not your friend|hostile}!"]
    assert (draft.song.title, draft.song.theme, draft.song.assumed) == ("my song", "hostile", "enemy")


def test_a_lyric_with_no_line_breaks_is_wrapped():
    text = "we ride on and on " * 40
    assert " ".join(line.text for line in imported(text).song.lines) == text.strip()


def test_an_exported_song_comes_back_untouched_and_a_broken_one_is_not_taken_for_a_lyric():
    assert imported(write_song(SONG)).song == SONG
    with pytest.raises(BadContent, match=r"my_song\.txt"):
        imported(write_song(SONG).replace('"X"', '"X'))


STYLE = 'name = "S"\n[[effect]]\nname = "Heckle"\nscore = -3\ncues = ["boo"]'


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (STYLE, "a style, not a song"),
        (STYLE.replace("\n", "\r").replace('"S"', '"S'), "a style, not a song"),
        ('[tool]\nname = "x"', "TOML, but not a song"),
        ('{"title": null, "lines": []}', "JSON"),
    ],
)
def test_other_data_is_not_taken_for_a_lyric(text, says):
    with pytest.raises(BadContent, match=says):
        imported(text)


@pytest.mark.parametrize("text", ["[Verse]\nlove = pain", "1999", '"Hello"'])
def test_a_lyric_that_looks_a_little_like_data_is_a_lyric(text):
    assert imported(text).song.lines[0].text == text.split("\n")[-1]


def test_a_song_is_not_taken_for_a_style():
    with pytest.raises(BadContent, match="a song, not a style"):
        read_style("x", write_song(DRAFT.in_style(read_style("x", STYLE)).song))


def test_a_mostly_kind_song_is_aimed_at_home_though_its_commonest_effect_is_hostile():
    kind = ["Run faster down the road", "Safe and warm at home", "Rise up and be brave"]
    song = imported("\n".join(["I hate you", "I never liked you", "Get lost", *kind, *kind])).song
    assert song.theme != "hostile"
    assert song.assumed in ("self", "us")


def test_a_styles_harmful_theme_is_aimed_at_a_rival_whatever_the_pronouns():
    read = importing.read_file("x", b"Boo, I say\nBoo, say we")
    song = importing.draft_from("x", read, lexicon(), read_style("x", STYLE)).song
    assert (song.theme, song.assumed) == ("heckle", "enemy")
    assert aimed_well(song) == song


def test_a_songs_chances_are_the_mean_of_its_lines():
    assert 3 * song_odds(SONG).backfires == sum(line_odds(SONG, line).backfires for line in SONG.lines) > 0


def test_an_import_says_what_it_found():
    read = importing.read_file("x", b"[00:01.00]I never liked you\n[00:02.00]La la la")
    assert notes.found(read, importing.draft_from("x", read, lexicon())) == (
        "Read 2 lines as LRC, timed by the line. Found 1 phrase. 1 line has no effect but the theme."
    )


@pytest.mark.parametrize(
    ("draft", "has_audio", "says"),
    [
        (DRAFT.end_at(1), False, "^$"),
        (DRAFT.start_at(2), False, "The lines have no timing or tune, so there is no count-in or highlight"),
        (DRAFT.with_song(recording="ab"), True, "1 line has no timing, so the stage can't play"),
        (DRAFT.with_song(recording="ab"), False, "not in this songbook"),
    ],
)
def test_what_the_stage_cannot_do_is_said(draft, has_audio, says):
    assert re.search(says, notes.karaoke_gap(draft.song, has_audio=has_audio))


@pytest.mark.parametrize(
    ("text", "title"),
    [("Leave me! I'm off", "Leave me!"), ("Oh, my kettle, my love", "Oh, my kettle")],
)
def test_a_pasted_lyric_is_named_for_its_opening(text, title):
    assert imported(text, "The pasted text").song.title == title
