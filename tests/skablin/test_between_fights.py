from fractions import Fraction
from itertools import permutations

import pytest

from backline.games.skablin import CATALOGUE
from backline.games.skablin.fighters import Stats
from tests.skablin.rehearsal import Rehearsal, at


def test_the_stat_table_is_the_six_orderings():
    assert sorted((row.strength, row.dexterity, row.mind) for row in CATALOGUE.rows) == sorted(
        permutations(range(3))
    )


def test_whatever_is_not_chosen_is_rolled_and_a_used_name_is_passed_over():
    gig, names = Rehearsal("A", fight=None), CATALOGUE.wardrobe.names
    for name in (names[19], names[0]):
        gig.kill("A")
        gig.do("A", "create", clothes="a sack", dice=[20, 6, 3])
        assert (gig[name].look, gig[name].instrument) == ("a sack", "Organ")
        assert gig[name].stats == Stats(0, 1, 2, attack=2, defense=1, max_health=12)


def test_a_check_shows_its_chance_and_succeeds_on_ten():
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "call-check", stat="dexterity")
    assert [each.contest.chance for each in gig.view("A").checks.values()] == [Fraction(3, 5)]
    gig.do("A", "check", dice=[9])
    assert gig.story().endswith("A rolls 9 +1 Dexterity = 10, against 10. Success!")
    assert not gig.can("smm", "consequence")


def test_the_smm_tells_what_goes_wrong_with_a_failed_check():
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "call-check", stat="dexterity")
    gig.do("A", "check", dice=[8])
    gig.do("smm", "consequence", text="A piano lands.", damage=3)
    assert gig.story().endswith("A piano lands.\nA takes 3 damage, and has 9 left.")


def test_a_described_action_uses_the_action_and_holds_the_turn_for_the_smm():
    gig = Rehearsal("A.1")
    gig.do("A", "stunt", text="I throw the amp")
    assert not gig.can("A", "strike")
    gig.do("A", "end-turn")
    gig.do("smm", "judge", verdict="strength")
    gig.do("A", "check", dice=[8])
    assert gig.gig.fight.side == "band"
    gig.do("smm", "consequence", damage=6)
    assert (gig["1"].health, gig.gig.fight.side) == (14, "enemies")


def test_a_rest_restores_only_the_living():
    gig = Rehearsal("AB1", fight=None)
    gig.do("smm", "damage", who=[gig[name].id for name in "AB1"], damage=5)
    gig.do("smm", "damage", who=[gig["B"].id], damage=50)
    gig.do("smm", "rest")
    assert [gig[name].health for name in "AB1"] == [12, 0, 15]


def test_a_correction_is_logged_and_can_undo_a_death():
    gig = Rehearsal("A", fight=None)
    gig.kill("A")
    gig.do("smm", "correct", health=12, attack=-5)
    assert "The SMM corrects A: Health from 0 to 12 and Attack from +2 to −5." in gig.story()
    assert (gig["A"].status, gig.gig.fallen, gig.can("A", "create")) == ("in", (), False)


def test_a_duplicate_is_fresh_numbered_and_beside_the_first():
    gig = Rehearsal("A..1", fight=None, e1={"die": "8", "metal": True, "instrument": "Horn"})
    gig.do("smm", "damage", who=[gig["1"].id], damage=5)
    gig.do("1", "duplicate")
    gig.do("1 2", "duplicate")
    copy = gig["1 3"]
    assert (copy.stats, copy.health, copy.metal, copy.instrument) == (gig["1"].stats, 20, True, "Horn")
    assert gig["1 2"].square == at("C1")


@pytest.mark.parametrize(
    ("settings", "hints"), [({}, ["hidden at D1", "hidden at C1"]), ({"map": False}, ["hidden", "hidden"])]
)
def test_the_smm_tells_hidden_copies_apart_by_their_squares(settings, hints):
    gig = Rehearsal("A..1", fight=None, settings=settings)
    gig.do("1", "hide")
    gig.do("1", "duplicate")
    (damage,) = gig.asks("smm", "damage")
    assert [each.hint for each in damage.field("who").options if each.label == "1"] == hints


def test_painting_a_wall_under_someone_moves_them_without_a_fall():
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "paint", terrain="wall", at=["A1", "A2"])
    assert (gig["A"].square, gig.gig.rulings) == (at("B1"), {})


@pytest.mark.parametrize(
    ("values", "numbers", "told"),
    [
        ({"health": 30}, (30, 30), "Health from 12 to 30 and Max Health from 12 to 30 (raised to fit)"),
        ({"health": 30, "max_health": 20}, (20, 20), "Health from 12 to 20 (30 is over Max Health)"),
        ({"max_health": 5}, (5, 5), "Health from 12 to 5 (12 is over Max Health)"),
    ],
)
def test_a_correction_that_does_not_fit_says_what_gave_way(values, numbers, told):
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "correct", **values)
    assert (gig["A"].health, gig["A"].stats.max_health) == numbers
    assert told in gig.story()


@pytest.mark.parametrize(
    ("values", "tally"),
    [
        ({"health": 18}, 2),
        ({"health": 10}, 10),
        ({"health": 40}, 0),
        ({"health": 24, "max_health": 30}, 6),
        ({"attack": 9}, 6),
    ],
)
def test_the_damage_that_players_see_follows_a_correction(values, tally):
    gig = Rehearsal("A1")
    gig.do("A", "strike", "1", dice=[19, 6])
    gig.do("smm", "correct", about="1", **values)
    assert gig.view("A").fighters[gig["1"].id].wounds == tally
    assert ("has now taken" in gig.story("A")) == (tally != 6)
