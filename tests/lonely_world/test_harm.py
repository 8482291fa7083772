"""Fights, the preview, sleep, breaking and dying."""

import pytest

from tests.lonely_world.script import MC

VIOLENCE, DEFEND, PROTECT = "commit-a-violence", "defend-whats-important", "protect-your-neck"


def fight(t, move, total, *picks, target="Rook", threat=3):
    t.move("Ada", move, total, target=target)
    t.do(MC, "threat", harm=threat)
    for each in picks:
        t.pick(t.awaited()[0][0], *each.split())


@pytest.mark.parametrize(
    ("move", "total", "picks", "rook", "ada"),
    [
        (VIOLENCE, 6, [], 0, 2),
        (VIOLENCE, 7, ["full"], 2, 2),
        (VIOLENCE, 7, ["half", "dead-on"], 1, 2),
        (VIOLENCE, 7, ["half", "more-harm"], 2, 2),
        (VIOLENCE, 10, ["dead-on more-harm less-harm", "less"], 3, 1),
        (VIOLENCE, 10, ["dead-on more-harm less-harm", "not-at-all"], 3, 0),
        (VIOLENCE, 13, ["dead-on more-harm cripple less-harm", "more-harm", "briefly", "less"], 4, 1),
        (VIOLENCE, 13, ["dead-on more-harm cripple less-harm", "less-harm", "briefly", "less"], 3, 0),
        (DEFEND, 6, [], 0, 2),
        (DEFEND, 7, ["deal"], 2, 2),
        (DEFEND, 7, ["pick", "less-harm awe"], 0, 1),
        (DEFEND, 10, ["untouched resolute awe"], 2, 2),
    ],
)
def test_a_rifle_against_3_harm_with_1_armor_on_each_side(t, move, total, picks, rook, ada):
    t.give("Ada", "stab vest")
    t.give("Ada", "motorcycle jacket")  # Armor does not stack.
    t.do(MC, "edit-npc", "Rook", armor=1)
    fight(t, move, total, *picks)
    assert (t["Rook"].harm, t["Ada"].harm) == (0, 0)
    t.do(MC, "land")
    assert (t["Rook"].harm, t["Ada"].harm) == (rook, ada)


def test_a_doubled_shock_is_minus_2_hx(t):
    fight(t, VIOLENCE, 13, "dead-on more-harm cripple watcher", "watcher", "briefly")
    assert t.options("Ada") == [t.ids["Ben"], t.ids["Cy"]]
    t.do("Ada", "whom", whom="Cy")
    t.pick("Ada", "shock")
    assert t.hx("Cy", "Ada") == -2


def test_standing_firm_heals_stress(t):
    t.set("Ada", "stress", 2)
    fight(t, DEFEND, 10, "untouched resolute awe", threat=0)
    assert t["Ada"].stress == 1


@pytest.mark.parametrize(
    ("defence", "total", "picks", "ben", "ada"),
    [
        (PROTECT, 10, [], 0, 1),
        (PROTECT, 7, ["less-harm safety"], 2, 1),
        (PROTECT, 6, [], 3, 1),
        (DEFEND, 10, ["less-harm awe gear"], 2, 2),
        (DEFEND, 7, ["deal"], 3, 2),
        (DEFEND, 7, ["pick", "less-harm awe"], 2, 0),
        (DEFEND, 6, [], 3, 0),
    ],
)
def test_a_survivors_defence_modifies_the_one_exchange(t, defence, total, picks, ben, ada):
    t.give("Ben", "crowbar")
    fight(t, VIOLENCE, 7, "full", target="Ben", threat=1)
    t.dice(total)
    t.do("Ben", "defend", move=defence)
    assert t.awaited() == [("Ben", "settle")]
    t.do("Ben", "settle")
    for each in picks:
        t.pick("Ben", *each.split())
    t.do(MC, "land")
    assert (t["Ben"].harm, t["Ada"].harm, t.world.previews) == (ben, ada, {})


def test_a_survivor_may_simply_take_it(t):
    fight(t, VIOLENCE, 7, "full", target="Ben", threat=0)
    t.do("Ben", "defend", move="take-it")
    t.do(MC, "land")
    assert (t["Ben"].harm, t["Ada"].harm) == (3, 0)


def test_cancelling_an_attack_cancels_its_defence(t):
    fight(t, VIOLENCE, 7, "full", target="Ben")
    t.dice(8)
    t.do("Ben", "defend")
    t.do(MC, "cancel")
    assert (t.awaited(), t.world.moves) == ([], {})


def test_everyone_sees_the_arithmetic_and_the_mc_may_call_it_off(t):
    t.give("Ben", "stab vest")
    t.do(MC, "harm", "Ben", amount=3)
    ((blow,),) = [each.blows for each in t.view("Cy").previews.values()]
    assert [(term.label, term.amount) for term in blow.terms] == [("harm", 3), ("armor", -1)]
    t.do(MC, "land", verdict="waive")
    assert t["Ben"].harm == 0


def test_strain_ignores_armor_and_a_cost_that_cannot_be_paid_cannot_be_picked(t):
    t.give("Ada", "stab vest")
    t.set("Ada", "supply", 0)
    t.move("Ada", "put-your-back-into-it", 7)
    assert "supply" not in t.options(MC)
    t.pick(MC, "harm", "nerve")
    t.pick(MC, "rattled")
    t.do(MC, "land")
    assert (t["Ada"].harm, t["Ada"].stress) == (1, 1)


def test_retreating_from_a_takeover_pays_none_of_its_price(t):
    t.move("Ada", "take-this-shit-over", 7)
    t.pick(MC, "supplies")
    t.pick(MC, "hurt")
    t.pick("Ada", "retreat")
    t.do(MC, "tell")
    assert (t["Ada"].supply, t.awaited()) == (3, [])


@pytest.mark.parametrize(("harm", "after"), [(0, 0), (1, 0), (2, 2), (3, 3), (4, 5), (5, 6)])
def test_sleep(t, harm, after):
    t.set("Ada", "harm", harm)
    t.set("Ben", "harm", harm)
    t.do(MC, "sleep", who=["Ada"])
    assert (t["Ada"].harm, t["Ben"].harm) == (after, harm)


@pytest.mark.parametrize(
    ("track", "owed"), [("harm", "say whether Ada dies"), ("stress", "say how Ada breaks")]
)
def test_the_table_is_told_whose_crisis_it_waits_on(t, track, owed):
    t.set("Ada", track, t.world.stand_ins.tops[track])
    assert [each.what for each in t.view("Cy").awaited] == [owed]


def test_stabilizing_holds_until_the_next_wound(t):
    t.set("Ada", "harm", 4)
    t.do(MC, "stabilize")
    t.do(MC, "sleep")
    t.do(MC, "harm", "Ada", amount=1)
    t.do(MC, "land")
    assert (t["Ada"].harm, t["Ada"].stabilized) == (5, False)


def test_at_6_stress_the_mc_says_how_they_break(t):
    t.set("Ada", "stress", 5)
    t.do(MC, "stress", "Ada", amount=3)
    assert t["Ada"].stress == 6
    t.do(MC, "break", text="She runs.", stress=2)
    assert (t["Ada"].stress, t.awaited()) == (2, [])


def test_the_mc_may_spare_someone_at_6_harm(t):
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="lives")
    assert (t["Ada"].harm, t.awaited()) == (5, [])


def test_a_replacement_inherits_nothing_from_the_dead(t):
    t.set("Ben", "Ada", 3)
    t.move("Ben", "ask-a-huge-favor", 10, target="Ada")
    t.pick("Ada", "agree")
    t.move("Cy", "ask-a-huge-favor", 10, target="Ada")
    t.do(MC, "harm", "Ada")
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="dies")
    assert t.awaited() == [("Ada", "ready-made")]
    t.do("Ada", "ready-made", playbook="Noor")
    assert (t["Ada"].name, t["Ada"].harm, t.hx("Ben", "Ada")) == ("Noor", 0, 0)
    assert (t.awaited(), t.world.promises, t.world.fallen) == ([], {}, ("Ada",))
