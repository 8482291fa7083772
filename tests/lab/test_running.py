"""Runs: the same on any crew, honest when cut short, and no larger for being long."""

import multiprocessing
import tracemalloc
from contextlib import closing
from itertools import islice

import pytest
from msgspec import Struct

import backline
from backline.lab.asking import plan
from backline.lab.running import Run

SHORT_SHOWS = {"rounds": 2, "bots": ["random", "greedy", "random"]}


class Counting(Struct, frozen=True):
    games = 1

    def play(self, _game, number, _seed):
        return {"number": number}


def test_a_seed_gives_the_same_report_on_any_number_of_jobs():
    one, three, other = (
        backline.simulate("last-band", games=40, seed=seed, jobs=jobs, **SHORT_SHOWS)
        for seed, jobs in ((1, 1), (1, 3), (2, 1))
    )
    assert one.to_json() == three.to_json()
    assert one["figures"] != other["figures"]
    assert (one["games"], one["rounds"], sum(one["wins"])) == (40, 80, pytest.approx(40))
    assert not multiprocessing.active_children()


def test_a_run_cut_short_is_the_shorter_run():
    run = plan("skablin", "simulation", {"instrument": "bass"}, games=10**9, seed=4)
    with closing(run.tallies(jobs=1)) as tallies:
        *_, tally = islice(tallies, 2)
    shorter = backline.simulate("skablin", instrument="bass", games=tally.games, seed=4)
    assert dict(run.report(tally)) == {**shorter, "complete": False}


def test_every_game_is_played_once_and_memory_does_not_grow_with_them():
    def peak(games):
        tracemalloc.start()
        try:
            for tally in Run("lonely-world", Counting(), games, 0).tallies(jobs=1):
                total = tally["number"].total
            assert total == games * (games - 1) // 2
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(30_000) < peak(300) + 30_000


def test_a_worker_that_dies_is_reported():
    run = plan("skablin", "simulation", {"instrument": "bass"}, games=10**9, seed=4)
    tallies = run.tallies(jobs=2)
    next(tallies)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(backline.RunFailed, match="A worker process died"):
        list(islice(tallies, 100))


@pytest.mark.parametrize(
    ("game", "options", "says"),
    [
        ("lonely-world", {}, "Lonely World has no simulation"),
        ("last-band", {"games": 0}, "games must be a whole number from 1"),
        ("last-band", {"jobs": 0}, "jobs must be a whole number from 1"),
        ("last-band", {"seed": "x"}, "seed must be a whole number"),
        ("last-band", {"length": 3}, "no option 'length'. The options: bots, bands, rounds and equal"),
        ("last-band", {"rounds": -1}, "rounds: .* >= 0"),
        ("last-band", {"bots": ["genius"]}, "no bot called 'genius'. Choose .*planner"),
        ("last-band", {"bots": ["random"] * 9}, "8 seats, not 9"),
        ("last-band", {"bands": ["Abba"]}, "no ready-made band called 'Abba'"),
        ("skablin", {"instrument": "kazoo"}, "no instrument called 'kazoo'. Choose “bass”, “drums”"),
        ("skablin", {"instrument": "mic", "band": ["mic"]}, "is for a duel"),
        ("skablin", {"instrument": "mic", "enemy": "Drum Machine"}, "has a Drum Kit"),
        ("skablin", {"enemy": "attack=1"}, "needs its defense and health too"),
        ("skablin", {"enemy": "attack=1,attack=2"}, "attack is given twice"),
        ("skablin", {"enemy": "atack=1"}, "has no 'atack'"),
        ("skablin", {"enemy": "attack=1,defense=x"}, "defense must be a whole number, not 'x'"),
        ("skablin", {"enemy": "attack=1,defense=1,health=0"}, "health must be from 1 to 200, not 0"),
        ("skablin", {"enemy": "attack=1,defense=1,health=5,die=7"}, "die is 7, but must be 4, 6"),
        ("skablin", {"enemy": ["Bouncer"] * 25}, "holds 24 enemies"),
        ("skablin", {"enemy": "Bouncer", "scene": 1}, "not both"),
        ("skablin", {"enemy": "Bouncer", "first": "me"}, "“band” or “enemy”"),
        ("skablin", {"band": ["mic"] * 9}, "8 members at most"),
        ("skablin", {"scene": 0}, "no scene called '0'"),
        ("skablin", {"scene": 1, "map": "Ballroom"}, "maps of its own"),
        ("skablin", {"first": "enemy"}, "checks decide who starts"),
        ("skablin", {"bring": "[[enemy]]\nname = 'X'"}, "missing required field .attack"),
    ],
)
def test_a_bad_question_is_explained(game, options, says):
    with pytest.raises(backline.BadQuestion, match=says):
        backline.simulate(game, **{"games": 1, **options})
