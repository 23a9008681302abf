from math import comb

import pytest

from threekeeps.ai.tally import median_interval, share_interval


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(50, 100, [0.4038, 0.5962]), (0, 10, [0, 0.2775]), (10, 10, [0.7225, 1]), (81, 263, [0.2553, 0.3662])],
)
def test_a_shares_interval_is_wilsons(count, total, interval):
    assert share_interval(count, total) == interval


@pytest.mark.parametrize("runs", [*range(6, 60), 100, 200, 500])
def test_the_medians_interval_covers_it_95_times_in_100(runs):
    low, high = median_interval(range(runs, 0, -1), 30)
    assert low + high == runs + 1
    assert 0.95 <= sum(comb(runs, below) for below in range(low, high)) / 2**runs < 0.995


def test_five_runs_rule_out_no_score():
    assert median_interval([4] * 5, 30) == [0, 30]
