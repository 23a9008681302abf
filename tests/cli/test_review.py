import json

import pytest

import threekeeps
from tests.tables.test_reviews import short_record


def test_the_chances_and_turning_points_are_told(cli):
    ran = cli("review", "-", stdin=json.dumps(short_record(1)))
    assert (ran.status, ran.err) == (0, "")
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert "The end 1 0% 100%" in lines
    point, better = lines[lines.index("Turning points") + 1 :][:2]
    assert point.startswith("Seat 0, step 0, at a cost of ") and "Round 1: " in point
    assert better.startswith("Expert: ")


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        ("holdings", {}, "The game is not finished"),
        ("dawn", {}, "Till Dawn has no chances of winning, and no review"),
        ("holdings", {"actions": [{"type": "end"}]}, "damaged at action 1"),
    ],
)
def test_what_has_no_review_is_refused_with_the_cause(cli, game, change, cause):
    ran = cli("review", "-", "--json", stdin=json.dumps(threekeeps.new(game, 1).record() | change))
    assert (ran.status, ran.out) == (2, "")
    assert "standard input, line 1" in ran.err and cause in ran.err
