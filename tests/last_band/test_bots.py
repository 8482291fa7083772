"""The Last Band's bots. Their win rates and thinking time are measured in benchmarks/bots.py."""

from random import Random

import pytest
from msgspec.structs import replace

from backline.engine.asks import HOST, Command
from backline.engine.bots import Bots, Outlook
from backline.engine.dice import ListedDice, SeededDice
from backline.engine.table import Table
from backline.games.last_band import CATALOGUE, GAME
from backline.games.last_band.forecast import outcomes
from backline.games.last_band.meanings import CHANGES, Effect, Style
from backline.games.last_band.planner import planner
from backline.games.last_band.prospects import affected
from tests.games.random_play import all_prompts, random_play
from tests.last_band.positions import table_from


def planned(given, dice, lantern=(3, 4)):
    """The riders after one round in which the planner has band A, and B rolls only empty faces."""
    table = table_from(given, ListedDice([*dice, 5, 5, 5, *lantern]))
    while table.position.state.round == given.get("round", 1) and (prompts := all_prompts(table.position)):
        bot = planner if prompts[0].seat == "A" else GAME.bots["greedy"]
        table.play(bot(Outlook(table.position, prompts[0].seat), Random(0)))
    return table.position.state.riders


def test_it_finishes_off_a_bike_and_not_one_whose_rider_is_nearly_irradiated():
    riders = planned({"A": {"assumed": "enemy"}, "B2": {"fuel": 4, "doses": 9}, "B3": {"fuel": 4}}, (6, 5, 5))
    assert [each.id for each in riders.values() if each.out] == ["B3"]


def test_it_unloads_its_own_expanded_bike_and_never_a_rivals():
    given = {"A": {"faces": "other"}, "B1": {"bike": "Expanded"}}
    assert planned(given, (1, 6, 5))["B1"].overloaded
    mine = {"A1": {"rider": "Raider", "fuel": 9}, "A3": {"bike": "Expanded"}, "out": ["A2", "A4"]}
    assert not planned({"A": {"faces": "us"}} | mine, (1, 6, 5))["A3"].overloaded


def test_it_fronts_a_raider_for_a_line_that_could_backfire():
    riders = planned({"A": {"faces": "self us hostile"}, "A3": {"rider": "Raider"}}, (1, 3, 6))
    assert riders["A3"].points["fuel-taken"] == 80


def test_it_fronts_a_stingy_rider_for_a_line_that_would_help_a_rival():
    given = {"A": {"faces": "movement movement", "assumed": "enemy"}, "A4": {"rider": "Stingy"}}
    riders = planned(given, (1, 2, 5))
    assert [each.band for each in riders.values() if each.last_survival.movement] == ["A"]


def test_a_dose_goes_to_a_rider_whose_bike_is_doomed_but_never_the_fatal_one():
    assert planned({"A2": {"fuel": 3, "doses": 2}}, (5, 5, 5), lantern=(2, 2))["A2"].doses == 3
    assert planned({"A2": {"fuel": 9, "doses": 9}}, (5, 5, 5), lantern=(2, 2))["A2"].doses == 9


def test_it_gives_up_the_rider_with_least_to_live_for():
    riders = planned({"A1": {"fuel": 20}, "A4": {"doses": 9}}, (5, 5, 5), lantern=(6, 6))
    assert [each.id for each in riders.values() if each.out and each.band == "A"] == ["A4"]


def test_its_flashy_bike_saves_an_ally_and_lets_an_expanded_bike_drain():
    given = {"A1": {"bike": "Flashy"}, "A2": {"fuel": 1}, "A3": {"bike": "Expanded"}}
    riders = planned(given, (5, 5, 5), lantern=(2, 3))
    assert (riders["A2"].fuel, riders["A3"].fuel) == (1, 43)


def test_among_equal_rivals_it_hits_the_leader():
    table = table_from({"bands": "ABC", "A": {"assumed": "them"}, "C1": {"score": 900}}, ListedDice([6] * 3))
    while (prompt := table.position.prompts("A")[0]).kind != "aim":
        table.play(prompt.answer())
    assert planner(Outlook(table.position, "A"), Random(0)).answer == {"aim": "them:C"}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("rider", [{"fuel": 9, "doses": 2, "shield": 1}, {"bike": "Impervious", "doses": 8}])
def test_what_it_expects_of_an_effect_is_what_the_rules_do(change, rider):
    table = table_from(
        {"bands": "A", "A": {"assumed": "self", "sung": 0}, "A1": rider}, ListedDice([6, 5, 5, 3, 4])
    )
    restyle(table, Effect("Odd", {change: 3}))
    expected = affected(table.position.state.riders["A1"], change, 3)
    for _ in ("cue", "sing"):
        table.play(table.position.prompts("A")[0].answer())
    after = table.position.state.riders["A1"]
    for number in ("fuel", "doses", "shield", "fuel_lost", "hits_ignored"):
        assert getattr(after, number) == getattr(expected, number), number


def restyle(table, effect):
    show = table.position.state
    band = show.bands["A"]
    song = replace(band.playing.song, theme=effect.id, style=Style("Odd", (effect,)))
    bands = {**show.bands, "A": replace(band, performance=replace(band.playing, song=song))}
    table.position = replace(table.position, state=replace(show, bands=bands))


def test_two_styles_with_an_effect_of_one_name_are_told_apart():
    song = next(iter(CATALOGUE.songs.values()))
    styled = (replace(song, theme="odd", style=Style("S", (Effect("Odd", {"booing": n}),))) for n in (1, 2))
    one, other = (outcomes(each, song.lines[0], 3, doubled=False) for each in styled)
    assert one != other
    assert one.total() == other.total() == 216


@pytest.mark.parametrize("seed", range(4))
def test_every_bot_has_a_legal_answer_wherever_people_leave_off(seed):
    for table, ask in random_play(GAME, seed, 250):
        for bot in GAME.bots.values() if ask.seat in table.position.roster.holders else ():
            outlook = Outlook(table.position, ask.seat)
            command = bot(outlook, Random(seed))
            assert bool(command) == bool(outlook.prompts)
            if command:
                table.propose(command)


@pytest.mark.parametrize(("better", "worse"), [("greedy", "random"), ("planner", "greedy")])
def test_each_level_outscores_the_one_below_with_the_same_band(better, worse):
    lead = 0
    for seed, band in enumerate(CATALOGUE.bands):
        for seats in ("AB", "BA"):
            table = Table(GAME, SeededDice(seed))
            for seat, bot in sorted(zip(seats, (better, worse), strict=True)):
                table.play(Command(HOST, "add-bot", {"bot": bot}))
                table.play(table.position.prompts(seat)[0].answer(band=band))
            table.play(Command(HOST, "start"))
            Bots(seed).play(table)
            lead += table.position.state.score(seats[0]) - table.position.state.score(seats[1])
    assert lead / (2 * len(CATALOGUE.bands)) > 50
