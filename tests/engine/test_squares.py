import pytest

from backline.engine.asks import Offer
from backline.engine.refusals import InvalidAnswer
from backline.engine.squares import Square, Squares
from backline.web.forms import answer_from
from backline.web.rendering import TEMPLATES

A1, B1, C4 = Square(0, 0), Square(1, 0), Square(2, 3)
FIELD = Squares("at", "Where", (A1, B1, C4), most=2)


@pytest.mark.parametrize("given", ["C4", " c4 ", ["C4"], [[2, 3]], C4, (C4,)])
def test_a_square_is_given_by_name_or_by_column_and_row(given):
    assert FIELD.check(given) == (C4,)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (None, "choose 1 to 2 squares"),
        (["A1", "B1", "C4"], "choose 1 to 2 squares"),
        (["A1", "a1"], "twice"),
        ("D9", "D9 can't be chosen now"),
        ("4C", "“4C” is not a square"),
        ([[-1, 0]], "name each square"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause(given, why):
    with pytest.raises(InvalidAnswer, match=why):
        FIELD.check(given)


def test_the_generic_form_offers_each_square_and_its_answer_is_read_back():
    offer = Offer("paint", "A", "paint", "Paint", (FIELD,))
    html = TEMPLATES.get_template("components/asks.html").module.input(FIELD)
    assert html.count('type="checkbox"') == 3
    assert 'name="at" value="C4"' in html
    assert offer.check(answer_from({"at": ["C4", "A1"]}, offer)) == {"at": (C4, A1)}
