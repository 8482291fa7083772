import re

import pytest

from backline.engine.content import BadContent
from backline.games.skablin import CATALOGUE, GAME
from backline.games.skablin.board import distances
from backline.games.skablin.instruments import INSTRUMENTS
from tests.skablin.rehearsal import Rehearsal, at

EEL = '[[enemy]]\nname = "Eel"\nattack = 1\ndefense = 0\nhealth = 5\n'
ROW = "[[row]]\nstrength = 5\ndexterity = -1\nmind = 0\n"


def a_map(*rows, extra=""):
    return f'[[map]]\nname = "Pit"\n{extra}\ngrid = """\n' + "\n".join(rows) + '"""\n'


def bring(text, mode="add"):
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "bring", file={"name": "mine.toml", "text": text}, mode=mode)
    return gig


def test_a_file_adds_to_the_table_and_its_enemy_can_be_picked():
    gig = bring(EEL + 'instrument = "drum kit"\n' + ROW)
    gig.do("smm", "summon", enemy="Eel")
    assert (gig["Eel"].health, gig["Eel"].stats.die, gig["Eel"].instrument) == (5, 6, "Drum Kit")
    assert (len(gig.gig.catalogue.enemies), len(gig.gig.catalogue.rows)) == (13, 7)


def test_a_file_replaces_only_the_kinds_in_it_and_the_adventure_keeps_its_own():
    gig = bring(EEL + ROW, "replace")
    assert [each.name for each in gig.gig.catalogue.enemies] == ["Eel"]
    assert set(CATALOGUE.boards) < set(gig.gig.catalogue.boards)
    gig.kill("A")
    gig.do("A", "create", name="Z", clothes="z", instrument="Mic", dice=[1])
    assert gig["Z"].stats.strength == 5
    gig.do("smm", "cue")
    gig.do("smm", "cue")
    assert gig["Parking Warden"].in_sight


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no [[enemy]], [[map]] or [[row]]"),
        ("[[enemy]\n", "The line reads “[[enemy]”"),
        (EEL.replace("= 5", "=\xa05"), "no-break space"),
        (EEL.replace("= 1", '= "high"'), "enemy 1, attack: expected a whole number, got text"),
        (EEL.replace("health = 5\n", ""), "missing required field “health”"),
        (EEL.replace("= 5", "= 0"), "enemy 1, health: expected a whole number >= 1"),
        (EEL + "defence = 1", "unknown field “defence”"),
        (EEL + "die = 7", "“die” is 7, but must be 4, 6, 8, 10, 12 or 20"),
        (EEL + 'instrument = "Kazoo"', "“instrument” must be Bass"),
        (EEL * 2, "more than one [[enemy]] is named “Eel”"),
        (a_map(*["......"] * 5, "..x..."), "row 6 of “grid” has 'x'"),
        (a_map("......", "....."), "row 2 of “grid” has 5 squares, but row 1 has 6"),
        (a_map("...", "..."), "“grid” is 3 wide and 2 tall"),
        (a_map(*["......"] * 6, extra='band = "G1"'), "“band” is G1, which is off the grid"),
        (ROW * 15, "21 of [[row]], and a table holds 20"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_the_field_and_the_cause(text, cause):
    with pytest.raises(BadContent, match=r"^mine\.toml: .*" + re.escape(cause)):
        bring(text)


@pytest.mark.parametrize("scene", CATALOGUE.adventure.scene, ids=lambda scene: scene.map)
def test_the_band_can_walk_to_every_enemy_in_the_adventure(scene):
    board = next(each for each in CATALOGUE.boards if each.name == scene.map)
    squares = [at(each.at) for each in scene.cast]
    assert len(set(squares)) == len(squares)
    assert set(squares) <= set(distances(board, board.band, climbing=False))
    assert {each.enemy for each in scene.cast} <= {each.name for each in CATALOGUE.enemies}
    assert sorted(each.stat for each in scene.approach) == ["dexterity", "mind", "strength"]


def test_every_instrument_has_a_rule_and_an_enemy_that_plays_it():
    assert {name.lower().replace(" ", "-") for name in INSTRUMENTS} <= GAME.rulebook.rules.keys()
    assert set(INSTRUMENTS) <= {each.carries for each in CATALOGUE.enemies}
