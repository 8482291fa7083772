"""What someone with real dice in hand is told of their roll."""

import pytest

from backline.engine.asks import HOST, Command
from tests.lonely_world.script import MC, Script
from tests.skablin.rehearsal import Rehearsal


def with_real_dice(script):
    script.table.play(Command(HOST, "use-real-dice"))
    return script


def test_a_move_shows_its_modifiers_and_its_tiers():
    t = with_real_dice(Script("Ada"))
    t.set("Ada", "heart", 2)
    t.do(MC, "modifier", "Ada", amount=-1, why="fever")
    t.advance("Ada", "seize-the-moment")
    t.do("Ada", "move", "seize-the-moment")
    sums, tiers = t.prompts("Ada")[0].stakes
    assert (sums, "10+" in tiers, "13+" in tiers) == ("2d6 +1 (heart +2, fever −1)", True, True)


def test_an_attack_keeps_the_enemys_defense_secret():
    def told(defense):
        r = with_real_dice(Rehearsal("A1", e1={"defense": defense}))
        r.do("A", "strike", "1")
        return r.asks("A", "real-dice")[0].stakes

    assert told(1) == told(7)
    assert told(1)[0].endswith(" Attack, to beat 10 +? Defense")


@pytest.mark.parametrize(("as_printed", "aim"), [(False, "to beat"), (True, "to stay at or under")])
def test_a_defense_says_which_way_is_safe(as_printed, aim):
    r = with_real_dice(Rehearsal("A1", fight="enemies", settings={"defense_as_printed": as_printed}))
    r.do("1", "strike", "A")
    for prompt in r.asks("A", "defend"):
        r.table.play(prompt.answer())
    (sums,) = r.asks("A", "real-dice")[0].stakes
    assert sums.endswith(f" Defense, {aim} 10 +? Attack")


@pytest.mark.parametrize("short_by", [0, 1])
def test_a_check_names_the_least_face_that_passes(short_by):
    r = with_real_dice(Rehearsal("A", fight=None))
    r.do("smm", "call-check", stat="mind")
    r.do("A", "check")
    least = int(r.asks("A", "real-dice")[0].stakes[1].split()[2])
    r.do("A", "real-dice", faces=[least - short_by])
    assert ("Success!" in r.story()) == (not short_by)
