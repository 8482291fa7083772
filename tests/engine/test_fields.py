from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backline.engine.fields import Document, Flag, MarkedText, Number, OneOf, Option, SomeOf, Spread, Text
from backline.engine.refusals import InvalidAnswer

OPTIONS = (Option("a", "Amp"), Option("b", "Bass"), Option("c", "Cab"))
ONE, SOME = OneOf("f", "Gear", OPTIONS), SomeOf("f", "Gear", OPTIONS, 1, 2)
NUMBER, TEXT = Number("f", "Volume", 0, 11), Text("f", "Name", 12)
MARKED = MarkedText("f", "Line", OPTIONS, most=2, longest=20)
SPREAD = Spread("f", "Mix", OPTIONS, -2, 2, total=(2, 3))
FIELDS = (ONE, SOME, NUMBER, TEXT, MARKED, SPREAD, Flag("f", "Loud"), Document("f", "File", "a = 1", 20))

text = st.text(st.characters(exclude_categories=()), max_size=8) | st.sampled_from("abc")
json_like = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["text", "mark", "name"]), inner),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(json_like)
def test_any_value_is_refused_or_comes_out_saveable_and_stable(value):
    for field in FIELDS:
        with suppress(InvalidAnswer):
            checked = field.check(value)
            assert msgspec.json.encode(checked)
            assert field.check(checked) == checked


def piece(text, mark=None):
    return {"text": text, "mark": mark}


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        (ONE, None, "Gear: choose Amp (a), Bass (b) or Cab (c)."),
        (SOME, ["a", "a"], "Gear: nothing can be chosen twice."),
        (SOME, ["a", "b", "c"], "Gear: choose 1 to 2, not 3."),
        (SOME, "a", "Gear: choose among Amp (a), Bass (b) and Cab (c)."),
        (NUMBER, True, "Volume: give a whole number from 0 to 11."),
        (NUMBER, 12, "Volume: give a whole number from 0 to 11."),
        (MARKED, [piece("Go", "a"), piece(" go", "b")], "Line: “go” can be marked only once."),
        (MARKED, [piece("x", "a"), piece("y", "a"), piece("z", "a")], "Line: mark at most 2 phrases, not 3."),
        (MARKED, [piece("x"), piece(" ", "a")], "Line: a marked phrase needs a word in it."),
        (MARKED, [piece("x" * 21)], "Line: keep it to 20 characters, not 21."),
    ],
)
def test_a_refusal_names_the_cause(field, value, message):
    with pytest.raises(InvalidAnswer) as refusal:
        field.check(value)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \n L ", "Ada L"),
        ("\x1b[2JAda\u202e", "[2JAda"),
        ("שלום 👩‍🎤", "שלום 👩‍🎤"),
        ("<b>&amp;", "<b>&amp;"),
    ],
)
def test_text_loses_only_what_would_drive_a_screen(typed, kept):
    assert TEXT.check(typed) == kept


@pytest.mark.parametrize(
    ("value", "why"),
    [
        ([2, 2, 2], "must total 2 to 3, not 6"),
        ([3, 0, 0], "Amp: give a whole number"),
        ([1, 1], "a number each"),
    ],
)
def test_a_spread_says_which_bound_is_broken(value, why):
    with pytest.raises(InvalidAnswer, match=why):
        SPREAD.check(value)


def test_a_spread_samples_every_legal_total():
    assert {sum(SPREAD.check(SPREAD.sample(Random(seed)))) for seed in range(20)} == {2, 3}
