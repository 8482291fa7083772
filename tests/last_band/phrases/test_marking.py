"""What both methods must propose."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from backline.games.last_band.meanings import EFFECTS, TARGETS
from backline.games.last_band.phrases.words import READ_LIMIT

CUES = {"refuel": ["petrol", "fill up", "fill"], "jeer": ["boo", "fill up on shame", "fire", "hate", ""]}


def phrases(line):
    return [(piece.text, piece.mark) for piece in line.pieces if piece.mark]


@pytest.mark.parametrize("apostrophe", "'’")
def test_the_authors_example(proposer, apostrophe):
    song = proposer.song([f"Leave me! I{apostrophe}m not your friend!"])
    assert phrases(song.lines[0]) == [
        ("Leave me", "hostile"),
        (f"I{apostrophe}m", "self"),
        ("not your friend", "hostile"),
    ]
    assert (song.lines[0].effect, song.theme, song.assumed) == ("hostile", "hostile", "enemy")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I never liked you", [("I never liked you", "hostile")]),
        ("We despise them", [("We despise them", "hostile")]),
        (
            "Go away! We're not your pals!",
            [("Go away", "hostile"), ("We're", "us"), ("not your pals", "hostile")],
        ),
        ("Oh, we gallop down the road", [("we", "us"), ("gallop down the road", "movement")]),
        ("That guy is a stupid coward", [("That guy", "other"), ("a stupid coward", "hostile")]),
        ("They are safe and warm", [("They", "them"), ("safe and warm", "safe")]),
        (
            "Never give up, and dance all night",
            [("Never give up", "inspiring"), ("dance all night", "movement")],
        ),
        ("We", [("We", "us")]),
        ("Those people", [("Those people", "them")]),
        ("You and me", [("You and me", "us")]),
        ("La la la", []),
        ("Я тебя ненавижу", []),
    ],
)
def test_phrases(proposer, text, expected):
    assert phrases(proposer.line(text)) == expected


def test_negation_turns_a_line_round(proposer):
    assert proposer.line("I never liked you").effect == "hostile"
    assert proposer.line("We will never surrender").effect == "inspiring"
    assert proposer.line("I don't feel safe here anymore").effect == "none"


@pytest.mark.parametrize(
    ("lines", "theme", "assumed"),
    [
        (["They're filthy rats", "We'll smash their skulls", "It was Tuesday"], "hostile", "them"),
        (["We race down the highway", "We jump and spin"], "movement", "us"),
        (["I remember my old home", "I sleep safe and warm"], "safe", "self"),
        ([], "inspiring", "us"),
    ],
)
def test_theme_and_assumed_target(proposer, lines, theme, assumed):
    song = proposer.song(lines)
    assert (song.theme, song.assumed) == (theme, assumed)
    assert song.lines == tuple(map(proposer.line, lines))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PETROL!", [("PETROL", "refuel")]),
        ("We're filling up", [("We're", "us"), ("filling up", "refuel")]),
        ("Fill up on shame", [("Fill up on shame", "jeer")]),
        ("They booed", [("They", "them"), ("booed", "jeer")]),
        ("I hated you", [("I", "self"), ("hated", "jeer"), ("you", "other")]),
        ("A fire-eater", [("fire-eater", "jeer")]),
    ],
)
def test_cues_win(proposer, text, expected):
    line = proposer.line(text, CUES)
    assert phrases(line) == expected
    assert line.effect in CUES


def test_cues_match_only_whole_words(proposer):
    assert proposer.line("A book, a hat and a fir", CUES) == proposer.line("A book, a hat and a fir")


def test_a_cued_effect_can_be_the_theme(proposer):
    assert proposer.song(["We need petrol", "We fill up", "Run"], CUES).theme == "refuel"


_TOKENS = """I I’m you we're they it that guy those people and or but not never hate run safe home fire
fill up oh like to the - - , ! ' " 🔥 é ß İ ﬁ 嫌い \u0301 \ud800 \x00 [SEP]"""
_LYRICS = st.lists(st.sampled_from([*_TOKENS.split(), *" " * 40]), max_size=60).map("".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(text=st.text() | _LYRICS, cues=st.sampled_from([None, CUES]))
@example(text="", cues=None)
@example(text="I hate you, we run, " * 50_000, cues=CUES)
@example(text="run-" * 50_000, cues=None)
@example(text="a" * 200_000, cues=None)
@example(text="run to " * 50_000, cues=None)
@example(text="." * (READ_LIMIT - 3) + "youth", cues=None)
def test_any_text_gets_a_valid_answer(proposer, text, cues):
    line = proposer.line(text, cues)
    effects = (*EFFECTS, *(cues or ()))
    marked = [piece for piece in line.pieces if piece.mark]
    assert "".join(piece.text for piece in line.pieces) == text
    assert len({piece.text.casefold() for piece in marked}) == len(marked) <= 5
    assert line.effect == "none" or line.effect in {piece.mark for piece in marked} & {*effects}
    at = 0
    for piece in line.pieces:
        before, at = text[at - 1 : at], at + len(piece.text)
        if piece.mark:
            assert piece.mark in (*effects, *TARGETS)
            assert piece.second in {*effects, *TARGETS} - {piece.mark}
            assert piece.text[0].isalnum()
            assert piece.text[-1] not in " ,.!'\"-"
            assert not before.isalnum()
            assert not text[at : at + 1].isalnum()


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("I don't hate you", "hostile"),
        ("You're not a fool", "hostile"),
        ("I won't let you down", "hostile"),
        ("I will never leave you", "hostile"),
        ("Don't move", "movement"),
        ("We can't run any more", "movement"),
        ("There's no place to hide", "safe"),
        ("Nobody's going home", "safe"),
        ("No hope left for me", "inspiring"),
    ],
)
def test_what_a_line_denies_is_not_proposed(proposer, text, denied):
    assert denied not in {
        guess for piece in proposer.line(text).pieces for guess in (piece.mark, piece.second)
    }


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Don't stop dancing", "movement"),
        ("No place like my warm old home", "safe"),
        ("No, run faster", "movement"),
    ],
)
def test_a_no_elsewhere_denies_nothing(proposer, text, effect):
    assert proposer.line(text).effect == effect


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("I love you more every day", "safe"),
        ("Kiss me under the moonlight", "safe"),
        ("I can't stop loving you", "safe"),
        ("You look beautiful this evening", "inspiring"),
        ("I don't love you anymore", "hostile"),
        ("You broke my heart", "hostile"),
    ],
)
def test_a_love_line_gets_the_nearest_effect(proposer, text, effect):
    assert [mark for _, mark in phrases(proposer.line(text)) if mark in EFFECTS] == [effect]


def test_a_love_song_is_safe_and_aimed_at_home(proposer):
    song = proposer.song(["I love you more every day", "Kiss me under the moonlight", "My heart is yours"])
    assert (song.theme, song.assumed) == ("safe", "self")


@pytest.mark.parametrize(
    "text", ["It was a Tuesday in July", "Happy birthday to you", "Nothing's gonna hurt you now"]
)
def test_a_harmless_line_gets_no_attack_and_no_empty_it(proposer, text):
    marked = phrases(proposer.line(text))
    assert "hostile" not in [mark for _, mark in marked]
    assert "It" not in [words for words, _ in marked]


def test_a_kind_phrases_second_guess_is_seldom_an_attack(proposer):
    (phrase,) = (
        piece for piece in proposer.line("We will never give up").pieces if piece.mark == "inspiring"
    )
    assert phrase.second != "hostile"
