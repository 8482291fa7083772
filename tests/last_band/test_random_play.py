"""Properties of The Last Band beyond those that every game has."""

from random import Random

import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import SeededDice
from backline.engine.past import standing
from backline.engine.table import Table
from backline.games.last_band import GAME
from tests.games.random_play import all_prompts, fork, random_play
from tests.last_band.recount import Recount


def started(seed, bands, rounds=0):
    """A show of bands built at random, with random standing orders."""
    rng, table = Random(seed), Table(GAME, SeededDice(seed))
    for _ in range(bands):
        table.play(Command(CROWD, "join", {"name": "Ada"}))
    for seat in table.position.roster.holders:
        for offer in table.position.offers(seat):
            if offer.kind in ("build", "orders"):
                table.play(offer.sample(rng))
    table.play(Command(HOST, "settings", {"rounds": rounds}))
    table.play(Command(HOST, "start"))
    return table


def play_out(table, seed, arrival):
    """Each answer depends only on the round, seat and question; `arrival` decides who gets there first."""
    while prompts := all_prompts(table.position):
        passes = [offer for offer in table.position.offers(HOST) if offer.kind == "pass-over"]
        ask = arrival.choice([*prompts, *passes])
        table.play(ask.sample(Random(f"{seed}/{table.position.state.round}/{ask.seat}/{ask.title}")))
    return table


@pytest.mark.parametrize("seed", range(8))
def test_the_order_in_which_commands_arrive_is_irrelevant(seed):
    one, other = (play_out(started(seed, 2 + seed % 4, 25), seed, Random(order)) for order in (1, 2))
    assert [entry.command for entry in one.log] != [entry.command for entry in other.log]
    assert one.position.state.riders == other.position.state.riders
    assert one.position.view(CROWD) == other.position.view(CROWD)


@pytest.mark.parametrize("seed", range(8))
def test_a_recount_of_a_full_disbanding_equals_the_score(seed):
    table = play_out(started(seed, 1 + seed), seed, Random(seed))
    assert not table.position.state.bands_in()
    assert_recount_agrees(table)


@pytest.mark.parametrize("seed", range(8))
def test_a_recount_equals_the_score_through_improvising_and_corrections(seed):
    *_, (table, _) = random_play(GAME, seed, 500)
    assert_recount_agrees(table)


@pytest.mark.parametrize("seed", range(4))
def test_no_whole_aim_shows_before_the_reveal(seed):
    table, rng, differed = started(seed, 3, 30), Random(seed), 0
    while prompts := all_prompts(table.position):
        prompt = rng.choice(prompts)
        if prompt.kind == "aim":
            one, other = (aim_at_random(fork(table), prompt.seat, rng).position for _ in range(2))
            if all(
                each.state.round == table.position.state.round and each.state.phase == "singing"
                for each in (one, other)
            ):
                differed += one.view(prompt.seat) != other.view(prompt.seat)
                for seat in {*"ABC", HOST, CROWD} - {prompt.seat}:
                    assert one.view(seat) == other.view(seat)
        table.play(prompt.sample(rng))
    assert differed


def aim_at_random(table, seat, rng):
    while (prompts := table.position.prompts(seat)) and prompts[0].kind in ("aim", "raid", "stingy", "share"):
        table.play(prompts[0].sample(rng))
    return table


def assert_recount_agrees(table):
    recount = Recount()
    for event in reversed([event for event, stands in standing(reversed(table.log)) if stands]):
        recount.read(event)
    for each, rider in table.position.state.riders.items():
        assert recount.score[each] == rider.score == sum(rider.points.values()), each
