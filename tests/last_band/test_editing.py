import pytest

from backline.engine.content import BadContent
from backline.engine.fields import Piece
from backline.games.last_band import importing
from backline.games.last_band.editing import Guess, SongDraft
from backline.games.last_band.markup import write_line
from backline.games.last_band.phrases.proposers import lexicon
from backline.games.last_band.song_file import read_song, write_song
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


def test_the_second_guess_is_one_tap_away_and_so_is_the_first():
    home = SONG.lines[0].phrases[2]
    second = DRAFT.second_guess(0, home.face)
    assert written(second)[0].endswith("{home|movement}")
    assert (DRAFT.is_unsure(home), second.is_unsure(second.song.lines[0].phrases[2])) == (True, False)
    assert second.second_guess(0, home.face) == DRAFT


def test_moved_faces_stay_with_their_phrases_through_a_rewording():
    moved = DRAFT.swap_faces(0, 1, 5).reworded(0, [Piece("Oh ", "safe"), Piece("I", "self")])
    assert written(moved)[0] == "{Oh |safe|1}{I|self|5}"
    assert (moved.song.lines[0].start, moved.song.lines[0].syllables) == (1, ())


def test_the_theme_swaps_faces_with_whatever_was_there():
    assert written(DRAFT.with_theme_on(2))[0] == "{I|self|1} {run|movement|6} {home|safe|3}"


def test_a_style_marks_its_cues_and_takes_them_away_with_it():
    style = read_style("x", 'name = "S"\n[[effect]]\nname = "Count"\nscore = 3\ncues = ["three"]')
    styled = importing.propose_cued(DRAFT.in_style(style), lexicon()).with_song(theme="count")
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
