import pytest

from backline.games.skablin.state import Sense
from tests.skablin.rehearsal import Rehearsal, at

LURKER = {"hidden": True, "metal": True}


def sides_rolled(gig):
    asked, throw = [], gig.dice.throw
    gig.dice.throw = lambda roll: asked.append(roll.sides) or throw(roll)
    return asked


def test_starting_or_stopping_is_free_once_a_turn_and_lasts():
    gig = Rehearsal("A1")
    gig.do("A", "play")
    assert not gig.can("A", "stop")
    assert gig.can("A", "strike")
    gig.next_turn()
    assert not gig.can("A", "stop")
    gig.next_turn()
    assert gig["A"].playing
    assert gig.can("A", "stop")


@pytest.mark.parametrize(
    ("instrument", "power"), [("Organ", "bolt"), ("Organ", "push"), ("Horn", "blast"), ("Mic", "ignite")]
)
def test_powers_need_playing(instrument, power):
    gig = Rehearsal("A1f", A=instrument)
    assert not gig.can("A", power)
    gig.do("A", "play")
    assert gig.can("A", power)


def test_switching_in_a_fight_takes_ten_turns_with_no_instrument():
    gig = Rehearsal("A1", playing="A")
    gig.do("smm", "give", instrument="Bass")
    gig.do("A", "switch")
    assert gig["A"].turn.acted
    for _ in range(10):
        assert (gig["A"].instrument, gig["A"].playing, gig.can("A", "play")) == (None, False, False)
        gig.next_turn()
        gig.next_turn()
    assert gig["A"].instrument == "Bass"


def test_a_switch_is_finished_by_the_end_of_the_fight_and_instant_outside_one():
    gig = Rehearsal("A1")
    gig.do("smm", "give", instrument="Bass")
    gig.do("A", "switch")
    gig.do("smm", "end-fight")
    assert gig["A"].instrument == "Bass"
    gig.do("A", "switch")
    assert gig["A"].instrument == "Mic"


def test_the_bass_swings_for_a_d8_even_when_silent():
    gig = Rehearsal("A1", A="Bass")
    sides = sides_rolled(gig)
    gig.do("A", "swing", "1", dice=[10, 8])
    assert (sides, gig["1"].health) == ([20, 8], 12)


def test_the_bass_crosses_and_stands_on_walls_and_liquids_while_playing():
    gig = Rehearsal("A#~. ####", A="Bass")
    assert not gig.reach("A")
    gig.do("A", "play")
    assert {"B1", "C1", "D1"} <= gig.reach("A")


def test_a_bassist_who_stops_drops_to_the_nearest_free_floor_and_the_smm_sets_damage():
    gig = Rehearsal("A##B. #####", A="Bass", playing="A")
    gig.do("A", "move", to="D2")
    gig.do("A", "stop")
    assert gig["A"].square == at("D3")
    gig.do("smm", "consequence", damage=5)
    assert gig["A"].health == 7


def test_a_playing_drummer_defends_at_plus_three():
    gig = Rehearsal("A1", A="Drum Kit", playing="A", fight="enemies")
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[10])
    assert "10 +1 Defense +2 Drum Kit = 13, against 10 +? Attack. Dodged!" in gig.story()


def test_drums_give_nearby_allies_one_attack_but_not_the_drummer_nor_twice():
    gig = Rehearsal("A.....CD B1", A="Drum Kit", B="Drum Kit", playing="A")

    def attacks():
        return {
            each.name: sum(term.value for term in each.attack) for each in gig.view("smm").fighters.values()
        }

    assert attacks() == {"A": 2, "B": 3, "C": 3, "D": 2, "1": 2}
    gig.do("B", "play")
    assert attacks() == {"A": 3, "B": 3, "C": 3, "D": 2, "1": 2}


@pytest.mark.parametrize("instrument", ["Drum Kit", "Organ"])
def test_drums_and_organ_root_their_player(instrument):
    gig = Rehearsal("A1.2", A=instrument, playing="A")
    assert not gig.reach("A")
    assert gig.targets("A", "strike") == {"1"}
    gig.do("A", "stop")
    assert gig.targets("A", "strike") == {"1", "2"}


def test_a_bolt_is_a_d4_at_anyone_with_no_wall_between():
    gig = Rehearsal("A~B............1 ## 2.3", A="Organ", playing="A")
    assert gig.targets("A", "bolt") == {"1", "B"}
    sides = sides_rolled(gig)
    gig.do("A", "bolt", "1", dice=[10, 4])
    assert (sides, gig["1"].health) == ([20, 4], 16)


@pytest.mark.parametrize(
    ("drawing", "power", "lands"),
    [
        ("A.1", "push", "E1"),
        ("A.1.#", "push", "D1"),
        ("A.1~", "push", "C1"),
        ("A.1.2", "push", "D1"),
        ("A .1", "push", "D4"),
        (".1A", "push", "A1"),
        ("A....1", "pull", "D1"),
        ("A.1", "pull", "B1"),
    ],
)
def test_a_push_or_pull_is_ten_feet_with_no_roll_and_stops_at_an_obstacle(drawing, power, lands):
    gig = Rehearsal(drawing, A="Organ", playing="A")
    gig.do("A", power, "1")
    assert (gig["1"].square, gig["A"].turn.acted) == (at(lands), True)


def test_only_someone_nearby_can_be_pushed():
    assert Rehearsal("A.....12", A="Organ", playing="A").targets("A", "push") == {"1"}


def test_a_blast_rolls_against_each_adjacent_fighter_allies_and_the_hidden_too():
    gig = Rehearsal("BA1 .2.3", A="Horn", playing="A", e2=LURKER)
    sides = sides_rolled(gig)
    gig.do("A", "blast", dice=[10, 1, 9, 10, 3])
    assert sides == [20, 4, 20, 20, 4]
    assert [gig[name].health for name in "B123"] == [11, 20, 17, 20]
    assert not gig["2"].hidden


def test_with_the_map_off_whoever_blasts_says_who_is_adjacent():
    gig = Rehearsal("A1.......2", A="Horn", playing="A", settings={"map": False})
    gig.do("A", "blast", adjacent=[gig["2"].id], dice=[10, 4])
    assert (gig["1"].health, gig["2"].health) == (20, 16)


def test_an_enemys_blast_is_a_d4_and_each_player_still_rolls_to_defend():
    gig = Rehearsal("A1B", e1={"instrument": "Horn", "die": "12"}, playing="1", fight="enemies")
    sides = sides_rolled(gig)
    gig.do("1", "blast")
    gig.do("B", "defend", dice=[11, 4])
    gig.do("A", "defend", dice=[12])
    assert (sides, gig["A"].health, gig["B"].health) == ([20, 4, 20], 12, 8)


def test_the_horn_senses_nearby_metal_and_of_a_hidden_enemy_only_its_place():
    metal = {"metal": True}
    gig = Rehearsal("A1.2.m34m B5", A="Horn", e1=metal, e3=LURKER, e4=LURKER, e5={"hidden": True})
    assert gig.view("A").sense == Sense()
    gig.do("A", "play")
    view = gig.view("A")
    assert view.sense == Sense((gig["1"].id,), 1, (at("G1"),))
    assert view.metal_things == (at("F1"),)
    assert {each.name: each.metal for each in view.standing("enemies")} == {"1": True, "2": False}
    assert not any(each.metal for each in gig.view("B").fighters.values())
    assert "senses" not in gig.story("B")


def test_the_guitar_moves_three_times_as_far():
    gig = Rehearsal("A ###############.", A="Guitar", playing="A")
    assert "M3" in gig.reach("A")
    assert "L3" not in gig.reach("A")


def test_the_guitar_has_a_second_attack_on_any_target():
    gig = Rehearsal("1A2", A="Guitar", playing="A")
    gig.do("A", "strike", "1", dice=[1])
    gig.do("A", "strike", "2", dice=[1])
    assert not gig.can("A", "strike")


def test_the_guitar_attacks_whatever_the_action_was():
    gig = Rehearsal("A1", A="Guitar", playing="A")
    gig.do("A", "stunt", text="I tune up")
    gig.do("A", "strike", "1", dice=[1])
    assert not gig.can("A", "strike")


def test_someone_who_walks_up_to_a_fire_afterwards_is_not_suggested_as_its_victim():
    gig = Rehearsal("A..f1 B", playing="A")
    gig.do("A", "ignite", at="D1")
    gig.do("B", "move", to="D2")
    assert gig.asks("smm", "consequence")[0].field("who").default == (gig["1"].id,)


def test_the_mic_ignites_a_nearby_flammable_thing_and_the_smm_sets_damage():
    gig = Rehearsal("A.m..1ff", playing="A")
    assert gig.asks("A", "ignite")[0].field("at").allowed == (at("G1"),)
    gig.do("A", "ignite", at="G1")
    gig.do("smm", "consequence", damage=7)
    assert (gig.gig.board.terrain[at("G1")], gig["1"].health, gig["A"].turn.acted) == ("fire", 13, True)


@pytest.mark.parametrize(
    ("playing", "face", "disarmed"), [("A", 20, True), ("A", 19, False), ("", 20, False)]
)
def test_only_a_natural_twenty_while_singing_disarms(playing, face, disarmed):
    gig = Rehearsal("A1", playing=playing, fight="enemies")
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[face])
    assert gig["1"].disarmed == disarmed


def test_damage_comes_before_the_disarm_which_lasts_until_an_action_is_spent():
    brute, printed = {"instrument": "Bass", "die": "10"}, {"defense_as_printed": True}
    gig = Rehearsal("A1", playing="A1", fight="enemies", e1=brute, settings=printed)
    sides = sides_rolled(gig)
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[20, 5])
    gig.next_turn()
    gig.next_turn()
    assert not any((gig["1"].playing, gig.can("1", "play"), gig.can("1", "swing")))
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[15, 4])
    assert sides == [20, 10, 20, 4]
    gig.next_turn()
    gig.next_turn()
    gig.do("1", "recover")
    assert gig.can("1", "play")
    assert not gig.can("1", "strike")


@pytest.mark.parametrize(
    ("drawing", "told"),
    [
        ("A1..", "10 feet with one chord."),
        ("A1.#", "only 5 feet: a wall is in the way."),
        ("A1~", "nowhere: the liquid is in the way."),
        ("A1.2", "only 5 feet: 2 is in the way."),
        ("1A", "nowhere: the edge of the map is in the way."),
    ],
)
def test_a_short_push_says_what_stopped_it(drawing, told):
    gig = Rehearsal(drawing, A="Organ", playing="A")
    gig.do("A", "push", "1")
    assert gig.story().endswith(f"A pushes 1 {told}")


def test_an_enemys_bonus_is_put_down_to_the_enemys_drums():
    gig = Rehearsal("A12", e2={"instrument": "Drum Kit"}, playing="2", fight="enemies")
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[19])
    assert "against 10 +? Attack +1 enemy drums." in gig.story()
