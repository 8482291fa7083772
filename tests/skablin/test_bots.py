from random import Random

import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots, Outlook
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games.skablin import GAME
from backline.games.skablin.bots import roadie
from backline.games.skablin.fights import CURFEW
from tests.skablin.rehearsal import Rehearsal


def bots_turn(gig, who="A"):
    """What the bot does with one turn of this seat."""
    gig.table.dice, deeds = SeededDice(1), []
    while command := roadie(Outlook(gig.table.position, gig.seats[who]), Random(1)):
        deeds.append(gig.table.position.ask(command).kind)
        gig.table.play(command)
    return [deed for deed in deeds if deed != "end-turn"]


@pytest.mark.parametrize(
    ("instrument", "drawing", "deeds"),
    [
        ("Bass", "A#1 ###", ["play", "swing"]),
        ("Drum Kit", "A...1", ["strike", "play"]),
        ("Organ", "A...........1", ["play", "bolt"]),
        ("Organ", "A#1 .#", ["strike", "play"]),
        ("Horn", "A...1 ....2", ["play", "move", "blast"]),
        ("Horn", "BA1 ..2", ["play", "move", "blast"]),
        ("Horn", "BA1 ##2 ####", ["play", "strike"]),
        ("Guitar", "A............1", ["play", "strike", "strike"]),
        ("Mic", "A...f1", ["play", "ignite"]),
        ("Mic", "A..Bf1", ["play", "strike"]),
        ("Mic", "A............1", ["play", "move"]),
    ],
)
def test_a_bot_bandmate_uses_its_instrument(instrument, drawing, deeds):
    assert bots_turn(Rehearsal(drawing, A=instrument)) == deeds


def test_the_bot_plays_a_human_smms_enemies_for_one_turn_and_hands_back():
    gig = Rehearsal("A..1", fight="enemies")
    gig.do("smm", "delegate", when="once")
    Bots(1).play(gig.table)
    gig.do("A", "defend", dice=[19])
    Bots(1).play(gig.table)
    assert gig.gig.fight.side == "band"
    gig.do("A", "end-turn")
    assert gig.table.position.bot_of(gig.seats["smm"]) is None


def test_a_stalemate_between_bots_stops_for_the_human_smm():
    gig = Rehearsal("A#1 ##", fight="enemies")
    gig.do("smm", "delegate", when="always")
    gig.do("A", "leave")
    Bots(1).play(gig.table)
    assert (gig.gig.fight.round, gig.gig.fight.side) == (CURFEW + 1, "enemies")


def test_play_now_waits_for_the_person_at_every_step():
    table, bots, asked = Table(GAME, SeededDice(3)), Bots(3), []
    seat = table.play(Command(CROWD, "join", {"name": "Ann"})).events[0].seat
    GAME.quick_start(table, Random(3))
    bots.play(table)
    while table.position.progress.phase != "over":
        asked.append(table.position.prompts(seat)[0].kind)
        table.play(roadie(Outlook(table.position, seat), Random(3)))
        bots.play(table)
    assert asked[:2] == ["create", "approach"]
    assert (asked.count("approach"), asked.count("ready")) == (3, 3)
    table.play(Command(HOST, "encore"))
    bots.play(table)
    assert table.position.prompts(seat)[0].kind == "approach"


def test_the_bot_smm_picks_a_stat_for_a_described_action():
    gig = Rehearsal("A.1")
    gig.do("A", "stunt", text="I try to convince it to go home")
    assert bots_turn(gig, "smm") == ["judge"]
    assert gig.asks("A", "check")[0].title == "Mind check"


def test_a_bot_band_wins_about_three_nights_in_four_and_not_unscathed():
    endings = []
    for seed in range(20):
        table = Table(GAME, SeededDice(seed))
        GAME.quick_start(table, Random(seed))
        Bots(seed).play(table)
        endings.append(table.position.view(CROWD))
    assert 12 <= sum(each.outcome == "triumph" for each in endings) <= 18
    assert 25 <= sum(len(each.fallen) for each in endings) <= 75


@pytest.mark.parametrize(("drawing", "deed"), [("A.1..B", "push"), ("AB..1", "pull")])
def test_a_bot_organist_puts_a_foe_in_reach_of_a_rooted_drummer(drawing, deed):
    gig = Rehearsal(drawing, A="Organ", B="Drum Kit", playing="AB")
    assert bots_turn(gig) == [deed]
    assert gig.can("B", "strike")


def test_a_bot_takes_up_a_harder_hitting_instrument_between_scenes():
    gig = Rehearsal("A", A="Horn", fight=None)
    for kind in ("cue", "cue", "end-fight", "cue"):
        gig.do("smm", kind)
    assert bots_turn(gig) == ["switch", "ready"]
    assert gig["A"].instrument == "Guitar"


def test_the_bot_smm_ends_a_fight_on_the_last_kill_unless_an_enemy_is_hiding():
    for drawing, deed in (("A1", "end-fight"), ("A1....2", "fight-on")):
        gig = Rehearsal(drawing, e1={"max_health": 1}, e2={"hidden": True})
        gig.do("A", "strike", "1", dice=[19, 1])
        assert bots_turn(gig, "smm")[0] == deed
