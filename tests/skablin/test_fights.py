from fractions import Fraction

import pytest

from backline.engine.dice import Roll
from backline.engine.refusals import InvalidAnswer
from tests.skablin.rehearsal import Rehearsal, at


@pytest.mark.parametrize(("dice", "health"), [([9], 20), ([10, 4], 16)])
def test_an_attack_must_be_more_than_ten_plus_defense(dice, health):
    gig = Rehearsal("A1")
    gig.do("A", "strike", "1", dice=dice)
    assert gig["1"].health == health


@pytest.mark.parametrize(
    ("as_printed", "dice", "health"),
    [(False, [11, 5], 7), (False, [12], 12), (True, [11], 12), (True, [12, 5], 7)],
)
def test_a_defense_of_more_than_ten_plus_attack_is_safe_unless_played_as_printed(as_printed, dice, health):
    gig = Rehearsal("A1", fight="enemies", settings={"defense_as_printed": as_printed})
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=dice)
    assert gig["A"].health == health


def test_a_one_or_a_twenty_is_nothing_special():
    gig = Rehearsal("1A B2", e1={"defense": 15}, e2={"defense": -10})
    gig.do("A", "strike", "1", dice=[20])
    gig.do("B", "strike", "2", dice=[1, 3])
    assert (gig["1"].health, gig["2"].health) == (20, 17)


def test_each_die_is_asked_of_its_true_roller():
    gig, asked = Rehearsal("A1 .2", fight="enemies", e1={"die": "8"}, e2={"die": "4"}), []
    throw = gig.dice.throw
    gig.dice.throw = lambda roll: asked.append(roll) or throw(roll)
    gig.do("1", "strike", "A")
    gig.do("smm", "roll-for", dice=[1, 1])
    gig.do("2", "strike", "1", dice=[10, 1])
    player, smm = gig.seats["A"], gig.seats["smm"]
    expected = [Roll(player, 1, 20), Roll(smm, 1, 8), Roll(smm, 1, 20), Roll(smm, 1, 4)]
    assert [Roll(each.roller, each.count, each.sides) for each in asked] == expected


def test_a_player_attacking_a_player_rolls_as_an_attacker():
    gig = Rehearsal("AB")
    gig.do("A", "strike", "B", dice=[10, 6])
    assert gig["B"].health == 6


def test_a_player_can_have_defense_rolled_for_them():
    gig = Rehearsal("A1 .2", fight="enemies")
    gig.do("1", "strike", "A")
    gig.do("A", "auto-defend", on=True, dice=[1, 2])
    gig.do("2", "strike", "A", dice=[1, 3])
    assert gig["A"].health == 7


def test_only_the_smm_is_told_the_chance_of_a_defense():
    gig = Rehearsal("A1", fight="enemies")
    gig.do("1", "strike", "A")
    chances = [each.contest.chance for who in ("smm", "A") for each in gig.view(who).blows.values()]
    assert chances == [Fraction(9, 20), None]


def test_sides_alternate_from_whoever_began_in_any_order_within_a_side():
    gig = Rehearsal("AB.1", fight="enemies")
    assert not gig.can("A", "move")
    gig.next_turn()
    gig.do("B", "end-turn")
    assert (gig.gig.fight.side, gig.gig.fight.round) == ("band", 1)
    assert not gig.can("B", "move")
    gig.do("A", "end-turn")
    assert (gig.gig.fight.side, gig.gig.fight.round) == ("enemies", 2)


def test_a_turn_is_one_move_and_one_action_in_either_order():
    gig = Rehearsal("A1B")
    gig.do("A", "strike", "1", dice=[1])
    assert not gig.can("A", "strike")
    assert not gig.can("A", "stunt")
    gig.do("A", "move", to="A3")
    gig.do("B", "move", to="C2")
    assert not gig.can("B", "move")
    assert gig.can("B", "strike")


def test_the_turn_waits_for_a_defense_in_the_air():
    gig = Rehearsal("A1", fight="enemies")
    gig.do("1", "strike", "A")
    gig.next_turn()
    assert gig.gig.fight.side == "enemies"
    gig.do("A", "defend", dice=[19])
    assert gig.gig.fight.side == "band"


def test_a_move_is_six_squares_and_a_diagonal_counts_as_one():
    reach = Rehearsal("A").reach("A")
    assert {"G1", "G6"} <= reach
    assert "H1" not in reach


@pytest.mark.parametrize(
    ("drawing", "reach"),
    [("A.#. ~~~.", {"B1"}), ("A1. ###", set()), ("AB.# ####", {"C1"}), ("A# #.", set())],
    ids=["walls and liquids", "an opponent", "through a friend", "between touching walls"],
)
def test_what_stops_a_walker(drawing, reach):
    assert Rehearsal(drawing).reach("A") == reach


def test_choosing_an_enemy_moves_and_attacks_in_one_go():
    gig = Rehearsal("A......1 ........2")
    assert gig.targets("A", "strike") == {"1"}
    with pytest.raises(InvalidAnswer):
        gig.do("A", "strike", "2")
    gig.do("A", "strike", "1", dice=[15, 2])
    assert (gig["A"].square, gig["A"].turn.moved, gig["1"].health) == (at("G1"), True, 18)


def test_attacking_an_enemy_begins_a_fight_and_uses_the_first_turn():
    gig = Rehearsal("A..1 B", fight=None)
    gig.do("A", "strike", "1", dice=[1])
    assert (gig.gig.fight.starter, gig["A"].turn.moved, gig["A"].turn.acted) == ("band", True, True)


def test_someone_whose_character_dies_rejoins_at_once_and_other_blows_at_them_are_dropped():
    gig = Rehearsal("A1 .2", fight="enemies", e1={"die": "12"})
    gig.do("1", "strike", "A")
    gig.do("2", "strike", "A")
    gig.do("A", "defend", dice=[1, 12])
    assert (gig["A"].status, gig.gig.blows) == ("dead", {})
    gig.do("A", "create", name="Z", dice=[1, 1, 1])
    gig.next_turn()
    assert gig["Z"].health == 12
    assert gig.can("A", "move")


@pytest.mark.parametrize("way", ["flee", "surrender"])
def test_whoever_leaves_a_fight_is_out_of_it_and_the_band_comes_back_after(way):
    gig = Rehearsal("AB1")
    gig.do("A", way)
    gig.do("B", "end-turn")
    assert gig.targets("1", "strike") == {"B"}
    gig.do("1", way)
    gig.do("smm", "end-fight")
    assert [each.name for each in gig.gig.standing()] == ["A", "B"]


def test_with_the_map_off_everyone_is_within_reach_and_nearby():
    gig = Rehearsal("A#............1B ##", A="Drum Kit", playing="A", settings={"map": False})
    assert not gig.can("B", "move")
    assert gig.targets("A", "strike") == {"1", "B"}
    gig.do("B", "strike", "1", dice=[9, 2])
    assert gig["1"].health == 18
    assert gig.view("A").board is None


@pytest.mark.parametrize("deed", ["strike", "flee"])
def test_no_turn_follows_the_last_enemy_until_the_smm_says_so(deed):
    gig = Rehearsal("A1", fight="enemies" if deed == "flee" else "band", e1={"max_health": 1})
    gig.do("1", "flee") if deed == "flee" else gig.do("A", "strike", "1", dice=[19, 1])
    assert not any((gig.can("A", "end-turn"), gig.can("A", "move"), gig.can("smm", "call-turn")))
    assert gig.story().count("Round") == 1
    gig.do("smm", "fight-on")
    assert gig.can("smm", "call-turn")


def test_reinforcements_end_a_lull():
    gig = Rehearsal("AB1", e1={"max_health": 1})
    gig.do("B", "strike", "1", dice=[19, 1])
    gig.do("smm", "summon", enemy="Bouncer")
    assert gig.can("A", "end-turn")


def test_no_turn_ends_by_itself_on_either_side():
    gig = Rehearsal("A..1 ..2", A="Bass")
    gig.do("A", "auto-defend", on=True)
    gig.do("A", "play")
    gig.do("A", "strike", "1", dice=[1])
    assert gig.gig.fight.side == "band"
    gig.do("A", "end-turn")
    gig.do("2", "flee")
    gig.do("1", "strike", "A", dice=[19])
    gig.do("1", "move", to="H1")
    assert gig.gig.fight.side == "enemies"
