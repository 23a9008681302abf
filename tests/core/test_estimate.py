import math

import pytest

from threekeeps.core import portable_math
from threekeeps.core.estimate import Calibration, Model
from threekeeps.core.halving import Heat, best_of


def test_portable_functions_are_close_to_the_platforms():
    for x in (number / 7 for number in range(-300, 300)):
        assert portable_math.exp(x) == pytest.approx(math.exp(x), rel=1e-9)
        assert portable_math.log(math.exp(x)) == pytest.approx(x, abs=1e-9)
        assert portable_math.power(0.85, x) == pytest.approx(0.85**x, rel=1e-7)
    assert [portable_math.power(0, exponent) for exponent in (0, 3)] == [1, 0]
    assert portable_math.logistic(-1e9) < 1e-300
    assert portable_math.logistic(1e9) == 1


def test_a_model_rectifies_its_hidden_units_and_shares_out_what_a_draw_leaves():
    scores = [(0, [0]), (0, [math.log(2)]), (0, [0])]
    model = Model([[(0, [1, -1])], scores])
    assert model([3, 2]) == pytest.approx((1 / 2, 1 / 4))
    assert model([2, 3]) == pytest.approx((1 / 3, 1 / 3))
    assert model.chances([[3, 2], [2, 3]]) == pytest.approx([17 / 24 * 0.6, 17 / 24 * 0.4])
    with pytest.raises(ValueError, match="trained on 2 features, not 3"):
        model([1, 2, 3])


def test_calibration_keeps_the_order_the_sum_and_a_lost_cause():
    assert Calibration()([0.6, 0.3, 0]) == pytest.approx([0.6, 0.3, 0])
    assert Calibration(2, 2)([0.6, 0.3, 0]) == pytest.approx([0.72, 0.18, 0])
    assert Calibration(2, 1)([0, 0]) == [0, 0]


def race(effort):
    """The first opinions are wrong by a little, and each world's luck dwarfs the true differences."""
    tried, luck = [], iter(range(0, 100_000, 1000))

    def outlook(candidate, world, depth):
        tried.append((candidate, world, depth))
        return candidate + world

    candidates = [(number, -number / 10) for number in range(6)]
    return best_of(candidates, [Heat(4, 2, 1), Heat(2, 4, 3)], luck.__next__, outlook, effort), tried


def test_the_search_tries_the_leaders_in_the_same_worlds():
    best, tried = race(1)
    assert best == 3
    assert tried[:8] == [(number, world, 1) for world in (0, 1000) for number in range(4)]
    assert tried[8:] == [(number, world, 3) for world in range(2000, 6000, 1000) for number in (3, 2)]


def test_less_effort_is_less_work():
    assert [len(race(effort)[1]) for effort in (1, 0.5, 0.25, 0.02)] == [16, 8, 4, 0]
    assert race(0.02)[0] == 0
