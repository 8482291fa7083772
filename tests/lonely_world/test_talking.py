"""Favors, lies, quarrels and getting in the way, between survivors."""

import pytest

from backline.engine.asks import CROWD, HOST
from backline.engine.story import Story
from backline.web.journal import journal
from tests.lonely_world.script import MC

FAVOR, BULLSHIT, CONFRONT = "ask-a-huge-favor", "feed-them-some-bullshit", "confront-over-an-issue"


@pytest.mark.parametrize("total", [7, 10])
def test_a_favor_marks_experience_only_when_it_is_done(t, total):
    t.move("Ada", FAVOR, total, target="Ben")
    t.pick("Ben", "agree")
    assert (t["Ben"].experience, t.offers("Cy", "keep")) == (0, [])
    t.do("Ben", "keep")
    assert (t["Ben"].experience, t["Ada"].experience, t.world.promises) == (1, 0, {})


def test_an_npc_on_a_weak_hit_is_owed_first_and_then_owes(t):
    t.move("Ada", FAVOR, 7, target="Rook", intent="Hide us")
    t.do(MC, "tell", text="Bring insulin")
    t.pick("Ada", "agree")
    owed = [(t.world.name(each.who), each.text) for each in t.world.promises.values()]
    assert owed == [("Ada", "Bring insulin"), ("Rook", "Hide us")]


@pytest.mark.parametrize(("total", "hx"), [(7, 0), (10, -1)])
def test_refusing_a_favor(t, total, hx):
    t.move("Ada", FAVOR, total, target="Ben")
    t.pick("Ben", "refuse")
    assert (t.hx("Ben", "Ada"), t.hx("Ada", "Ben")) == (hx, 0)


@pytest.mark.parametrize(
    ("reply", "hx", "owed"), [("agree", 0, [("Ada", "Carry me", True)]), ("refuse", -1, [])]
)
def test_a_missed_favor_is_reversed_as_on_a_10(t, reply, hx, owed):
    t.move("Ada", FAVOR, 6, target="Ben", intent="Your boots")
    t.pick("Ben", "ask")
    t.do("Ben", "tell", text="Carry me")
    assert t.prompts("Ada")[0].title == "Ben asks a huge favor: Carry me"
    t.pick("Ada", reply)
    assert t.hx("Ada", "Ben") == hx
    assert [(t.world.name(it.who), it.text, it.experience) for it in t.world.promises.values()] == owed


@pytest.mark.parametrize(("total", "with_ben", "with_cy"), [(10, 1, 1), (7, 0, -1)])
def test_each_listener_answers_for_themselves_in_any_order(t, total, with_ben, with_cy):
    t.move("Ada", BULLSHIT, total, targets=["Ben", "Cy", "Rook"])
    assert t.awaited() == [("Ben", "pick"), ("Cy", "pick")]
    t.pick("Cy", "doubt")
    t.pick("Ben", "believe")
    assert (t.hx("Ada", "Ben"), t.hx("Ada", "Cy"), t.hx("Ada", "Rook")) == (with_ben, with_cy, 0)


def test_the_truth_on_a_miss_is_for_the_listeners_and_the_mc_alone(t):
    def knows(name):
        story = Story(t.table.game, t.table.log).tail(t.ids[name])
        return (journal("", "", story, {}) + repr((t.view(name), t.prompts(name)))).count("SECRET")

    t.move("Ada", BULLSHIT, 6, targets=["Ben", "Rook"])
    t.do("Ada", "tell", text="SECRET truth")
    assert (t.hx("Ben", "Ada"), t.hx("Ada", "Ben")) == (1, 0)
    t.pick("Ben", "ask")
    t.do("Ben", "tell", text="SECRET question")
    assert t.prompts("Ada")[0].title == "Ben wants the truth: SECRET question"
    assert not any(map(knows, ("Cy", HOST, CROWD)))
    t.do("Ada", "tell", text="SECRET answer")
    assert list(map(knows, ("Ada", "Ben", MC, "Cy", HOST, CROWD))) == [4, 4, 4, 0, 0, 0]


@pytest.mark.parametrize(
    ("total", "bonus", "after_a_claim", "after_an_interruption"), [(10, -1, 1, 1), (7, 1, 1, 0), (6, 1, 0, 0)]
)
def test_what_a_confrontation_leaves_in_the_scene(t, total, bonus, after_a_claim, after_an_interruption):
    t.move("Ada", CONFRONT, total, target="Ben")
    t.roll("Cy", "seize-the-moment", 8)
    assert t.world.last_roll.total == 8
    t.roll("Ben", "seize-the-moment", 8, claims=list(map(str, t.world.conditions)))
    assert (t.world.last_roll.total, len(t.world.conditions)) == (8 + bonus, after_a_claim)
    if after_a_claim:
        t.do(MC, "interrupt")
    assert len(t.world.conditions) == after_an_interruption


@pytest.mark.parametrize(
    ("kind", "values"), [("scene", {"title": "Later"}), ("resolve", {}), ("end-session", {})]
)
def test_a_condition_ends_with_its_scene_or_its_issue(t, kind, values):
    t.move("Ada", CONFRONT, 10, target="Ben")
    t.do(MC, kind, **values)
    assert not t.world.conditions


def test_interfering_may_calm_them_and_gives_no_penalty(t):
    t.set("Ben", "stress", 2)
    t.roll("Ben", "seize-the-moment", 10)
    t.move("Ada", "interfere", 10, target="Ben")
    t.pick("Ada", "calm", "bar")
    t.pick("Ben", "go-on")
    t.do("Ben", "settle")
    assert (t["Ben"].stress, t.world.last_roll.total) == (1, 10)


@pytest.mark.parametrize(("start", "total", "after"), [(3, 10, 1), (-2, 7, 0)])
def test_hx_resets_past_either_end_and_marks_experience(t, start, total, after):
    t.set("Ada", "Ben", start)
    t.move("Ada", BULLSHIT, total, targets=["Ben"])
    t.pick("Ben", "doubt")
    assert (t.hx("Ada", "Ben"), t["Ada"].experience) == (after, 1)
