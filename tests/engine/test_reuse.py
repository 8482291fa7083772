import weakref
from contextvars import Context

from backline.engine.reuse import MOST_RESULTS, Memo, reused, shared


@reused
def doubled(_slot, numbers):
    return [2 * each for each in numbers]


def using(memo):
    context = Context()
    context.run(memo.use)
    return context.run


def test_a_result_is_kept_for_each_slot_until_its_inputs_differ():
    run = using(Memo())
    first = run(doubled, "a", [1])
    assert run(doubled, "b", [5]) == [10]
    assert run(doubled, "a", [1]) is first
    assert run(doubled, "a", [1, 2]) == [2, 4]


def test_a_shared_result_lasts_only_as_long_as_the_very_same_state():
    run, names = using(Memo()), shared(lambda state, prefix: [prefix + each for each in state])
    state = {"a": 1, "b": 2}
    first = run(names, state, "+")
    assert run(names, state, "-") == ["-a", "-b"]
    assert run(names, state, "+") is first
    assert run(names, {"b": 2, "a": 1}, "+") == ["+b", "+a"]


def test_tables_share_nothing_and_without_a_memo_nothing_is_kept():
    assert using(Memo())(doubled, "a", [1]) is not using(Memo())(doubled, "a", [1])
    assert Context().run(lambda: doubled("a", [1]) is not doubled("a", [1]))


def test_a_memo_stays_small_however_many_come_and_go():
    run = using(memo := Memo())
    for slot in range(3 * MOST_RESULTS):
        assert run(doubled, slot, [slot]) == [2 * slot]
    assert 0 < len(memo) <= MOST_RESULTS


class Thing:
    pass


def test_a_seat_that_is_not_asked_again_keeps_no_old_state():
    run, view = using(Memo()), shared(lambda _state, seat: seat)
    old = weakref.ref(state := Thing())
    run(view, state, "a")
    del state
    assert old()
    run(view, Thing(), "b")
    assert not old()


def test_results_for_one_state_do_not_pile_up_as_devices_come_and_go():
    run, offers, state = using(Memo()), shared(lambda _state, _device: Thing()), Thing()
    results = [weakref.ref(run(offers, state, device)) for device in range(3 * MOST_RESULTS)]
    assert 0 < sum(each() is not None for each in results) <= MOST_RESULTS + 1
