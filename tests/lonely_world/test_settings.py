"""Each stand-in number follows the table's setting."""

import pytest
from msgspec.structs import asdict

from backline.engine.refusals import InvalidAnswer
from backline.games.lonely_world.stand_ins import DIALS, StandIns
from tests.lonely_world.script import MC, Script


def test_every_stand_in_has_a_dial_that_reaches_its_usual_value():
    usual = asdict(StandIns())
    assert usual.keys() == DIALS.keys()
    assert all(dial.least <= usual[name] <= dial.most for name, dial in DIALS.items())


@pytest.mark.parametrize(
    ("setting", "track", "kind"), [("deadly_harm", "harm", "death"), ("breaking_stress", "stress", "break")]
)
def test_raising_a_limit_ends_the_crisis_and_moves_it(t, setting, track, kind):
    t.set("Ada", track, 6)
    t.do(MC, "settings", **{setting: 8})
    assert t.awaited() == []
    t.set("Ada", track, 8)
    assert t.awaited() == [(MC, kind)]


@pytest.mark.parametrize(
    ("number", "value", "setting"),
    [
        ("harm", 4, {"deadly_harm": 4}),
        ("stress", 5, {"breaking_stress": 5}),
        ("heart", 3, {"best_stat": 2}),
        ("Ben", 3, {"high_hx": 3}),
        ("Ben", -2, {"low_hx": -2}),
    ],
)
def test_a_limit_cannot_be_moved_onto_a_number_on_a_sheet(t, number, value, setting):
    t.set("Ada", number, value)
    with pytest.raises(InvalidAnswer):
        t.do(MC, "settings", **setting)


def test_sleep_heals_and_worsens_where_the_table_says(t):
    t.do(MC, "settings", healing_harm=2, worsening_harm=5)
    for name, harm in (("Ada", 2), ("Ben", 4), ("Cy", 5)):
        t.set(name, "harm", harm)
    t.do(MC, "sleep")
    assert [t[name].harm for name in ("Ada", "Ben", "Cy")] == [1, 4, 6]


def test_starting_numbers_reach_those_already_made_and_those_to_come():
    t = Script("Ada", begin=False)
    t.do(MC, "settings", starting_supply=5, stat_total=5, starting_gear=1)
    t.join("Ben")
    assert (t["Ada"].supply, t["Ben"].supply, sum(t["Ben"].stats.values())) == (5, 5, 5)
    with pytest.raises(InvalidAnswer):
        t.do("Ben", "build", name="Ben", gear=["hunting rifle", "crowbar"])


def test_an_improvement_costs_what_the_table_says_and_may_pass_3(t):
    t.do(MC, "settings", marks_to_improve=2, best_stat=4)
    t.set("Ada", "heart", 3)
    t.set("Ada", "experience", 3)
    t.do("Ada", "improve", improvement="stat:heart")
    assert (t["Ada"].stats["heart"], t["Ada"].experience) == (4, 1)


def test_hx_resets_where_the_table_says(t):
    t.do(MC, "settings", low_hx=-2, high_hx=3)
    assert t.story()[-1] == "High Hx that resets: +4 → +3. Low Hx that resets: −3 → −2."
    t.set("Ada", "Ben", 2)
    t.set("Cy", "Ada", -1)
    t.move("Ada", "feed-them-some-bullshit", 10, targets=["Ben"])
    t.pick("Ben", "believe")
    t.move("Ada", "ask-a-huge-favor", 10, target="Cy")
    t.pick("Cy", "refuse")
    assert (t.hx("Ada", "Ben"), t["Ada"].experience, t.hx("Cy", "Ada"), t["Cy"].experience) == (1, 1, 0, 1)
