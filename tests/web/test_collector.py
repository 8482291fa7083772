import gc
import weakref

import pytest

from backline.web.collector import Collector

TICKS_A_SECOND = 10


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def wait():
    """Only the collector under test collects meanwhile."""
    collector = Collector()

    def wait(seconds):
        for _ in range(round(seconds * TICKS_A_SECOND)):
            collector.tick()

    gc.collect()
    gc.disable()
    yield wait
    gc.unfreeze()
    gc.enable()


def test_garbage_that_was_set_aside_is_freed_within_five_minutes(wait):
    cycle = Cycle()
    gone = weakref.ref(cycle)
    wait(10)
    del cycle
    wait(280)
    assert gone()
    wait(10)
    assert not gone()


def test_a_steady_stream_of_garbage_is_noticed_in_a_second_and_then_freed_as_it_comes(wait):
    made = []
    for _ in range(2 * TICKS_A_SECOND):
        made.append(weakref.ref(Cycle()))
        wait(0.1)
    assert made[0]()
    assert not any(cycle() for cycle in made[TICKS_A_SECOND:])
