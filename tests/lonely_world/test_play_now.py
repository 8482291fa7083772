"""The bot MC's scenario, played by one person who takes whatever is asked."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from backline.engine.asks import CROWD, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games.lonely_world import GAME
from backline.games.lonely_world import events as e
from backline.games.lonely_world.catalogue import TABLES

SEEDS = range(12)
ENDINGS = {
    ending.title: ending is scene.won
    for scene in TABLES.scenes
    for ending in (scene.won, scene.lost)
    if ending
}


@cache
def played(seed):
    table, rng, bots = Table(GAME, SeededDice(seed)), Random(seed), Bots(seed)
    table.play(Command(CROWD, "join", {"name": "Me", "role": "survivor"}))
    (me,) = table.position.roster.holders
    GAME.quick_start(table, rng)
    while table.position.state.phase != "over":
        ask = table.position.prompts(me)[0]
        table.play(ask.answer(**{it.name: it.sample(rng) for it in ask.fields if it.name == "picks"}))
        bots.play(table)
    return me, [event for entry in table.log for event in entry.events]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_person_gets_every_big_moment(seed):
    me, events = played(seed)
    big = {beat.text.split("{")[0] for scene in TABLES.scenes for beat in scene.beats if beat.big}
    calls = [it.call for it in events if isinstance(it, e.RollCalled) and it.call.text.startswith(tuple(big))]
    assert len(calls) >= 8
    assert {call.seat for call in calls} == {me}


def test_the_last_roll_decides_the_ending():
    outcomes = set()
    for seed in SEEDS:
        _, events = played(seed)
        *_, ending = (it.title for it in events if isinstance(it, e.SceneSet))
        *_, tier = (it.tier for it in events if isinstance(it, e.Settled))
        outcomes.add((tier, ENDINGS[ending]))
    assert {("strong", True), ("miss", False)} <= outcomes
    assert not {("strong", False), ("miss", True)} & outcomes


@pytest.mark.parametrize("seed", SEEDS)
def test_the_bots_say_nothing_twice(seed):
    _, events = played(seed)
    said = Counter(it.text for it in events if isinstance(it, e.Spoke) and it.text)
    assert [line for line, times in said.items() if times > 1] == []


def test_a_question_that_the_scene_suggests_gets_its_own_answer():
    answers = {beat.answer for scene in TABLES.scenes for beat in scene.beats if beat.answer}
    assert answers & {it.text for seed in SEEDS for it in played(seed)[1] if isinstance(it, e.Spoke)}
