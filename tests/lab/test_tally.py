from fractions import Fraction
from random import Random

import pytest

from backline.engine.tally import Tally


def test_a_share_has_wilsons_interval():
    share = Tally.of({"win": int(game < 81)} for game in range(263))["win"].share()
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_clean_sweep_still_leaves_room_for_doubt():
    share = Tally.of([{"win": 1}] * 20)["win"].share()
    assert (share.value, share.low, share.high) == pytest.approx((1, 0.8389, 1), abs=1e-4)


def test_the_interval_of_a_mean_holds_the_truth_nineteen_times_in_twenty():
    rng = Random(1)
    means = (Tally.of({"d6": rng.randint(1, 6)} for _ in range(60))["d6"].mean(2) for _ in range(600))
    assert 555 <= sum(mean.low <= 7 <= mean.high for mean in means) <= 585


def test_sums_are_exact_however_the_games_are_split():
    games = [{"win": Fraction(1, 3), f"seat/{number % 2}": number} for number in range(30)]
    whole = Tally.of(games)
    assert Tally.of(games[7:]) + Tally.of(games[:7]) == whole
    assert (whole["win"].total, len(whole.sums)) == (10, 3)
