import re

import pytest

from backline.engine.dice import Throw
from backline.web.luck import Spread, luck, spreads


def test_typed_dice_are_counted_apart_from_the_tables():
    throws = [
        Throw("A", 6, (1, 6, 6)),
        Throw("B", 6, (2,), typed=True),
        Throw("A", 4, (4,)),
        Throw("A", 8, ()),
    ]
    assert spreads(throws) == [
        Spread(4, False, (0, 0, 0, 1)),
        Spread(6, False, (1, 0, 0, 0, 0, 2)),
        Spread(6, True, (0, 1, 0, 0, 0, 0)),
    ]


@pytest.mark.parametrize(
    ("counts", "exact"), [((5, 8, 9, 8, 10, 20), 0.0199), ((8, 12, 10, 10, 7, 13), 0.7614), ((10,) * 6, 1)]
)
def test_the_chance_of_so_uneven_a_spread_is_close_to_chi_squareds(counts, exact):
    assert Spread(6, False, counts).chance == pytest.approx(exact, abs=0.005)


def test_a_few_rolls_are_not_judged():
    assert Spread(6, False, (29, 0, 0, 0, 0, 0)).chance is None


def test_luck_is_ranked_across_different_dice():
    ben, ada = luck([Throw("a", 20, (9,)), Throw("b", 4, (4, 4)), Throw("a", 6, (5,))], str.upper)
    assert (ben.name, ada.name, ada.total, ada.expected, ada.lower) == ("B", "A", 14, 14, 0.5)


@pytest.mark.anyio
async def test_the_lanterns_rolls_are_its_own(party):
    await party.play_until(lambda at: at.state.round == 2)
    names = re.findall(r'<th scope="row"><bdi>(.*?)</bdi>', await party.ada.sees("/dice"))
    assert sorted(names) == ["Ada", "Ben", "The Lantern"]
