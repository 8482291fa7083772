"""Plays every case in cases.json through the engine's commands. To report a fault, add a case."""

import json
from pathlib import Path

import pytest

from tests.last_band.positions import table_from
from tests.last_band.script import Rejected, Round

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    table = table_from(case.get("given", {}))
    before, then = table.position.state, case.get("then", {})
    rounds = [Round(table, script) for script in case["play"]]
    for each in rounds[: -1 if "refused" in then else None]:
        assert table.position.progress.phase == "playing", "the show ended early"
        each.play()
    if "refused" in then:
        assert then["refused"] in refusals(rounds[-1])
        return

    show = table.position.state
    assert then.keys() <= {*show.riders, "dice", "ignored", "winners"}
    for each, rider in show.riders.items():
        given = before.riders[each]
        untouched = numbers(given) | {"score": given.score + (0 if given.out else 50 * len(rounds))}
        expected = {key: value for key, value in then.get(each, {}).items() if key != "sum"}
        assert numbers(rider) == untouched | expected, each
    for seat, counts in then.get("dice", {}).items():
        assert [each.dice.get(seat, 0) for each in rounds] == counts, seat
    for each, hits in then.get("ignored", {}).items():
        assert show.riders[each].hits_ignored == hits, each
    assert (sorted(show.winners) if show.phase == "over" else None) == then.get("winners")


def refusals(last_round):
    """The script's keys that the engine turned down, or never offered."""
    try:
        last_round.play()
    except Rejected as rejected:
        return rejected.keys
    return last_round.ignored


def numbers(rider):
    return {
        "fuel": rider.fuel,
        "doses": rider.doses,
        "shield": rider.shield,
        "score": rider.score,
        "out": rider.out is not None,
    }
