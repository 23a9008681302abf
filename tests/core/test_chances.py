import json
import math
import sys

import pytest

import threekeeps
from tests.core.support import CASES, EDITIONS, play
from threekeeps import BadInput

MATCHES = [rules for rules in EDITIONS if rules.analysis]
each_match = pytest.mark.parametrize("rules", MATCHES, ids=lambda rules: f"{rules.id}-{rules.edition}")


@pytest.mark.parametrize("case", [it for it in CASES if it.players in (2, 6)], ids=str)
def test_any_view_has_chances_and_the_end_is_certain(case):
    for step, game in enumerate(play(case)):
        if step < 3 or not step % 41:
            view = game.view([None, *range(case.players)][step % (case.players + 1)])
            chances = threekeeps.chances(view)
            assert len(chances) == case.players and min(chances) >= 0 and sum(chances) <= 1
            assert threekeeps.chances(json.loads(json.dumps(view))) == chances
    won = [float(seat in game.result.winners) for seat in range(case.players)]
    assert threekeeps.chances(game.view(None)) == threekeeps.chances(game.view(0)) == won


@each_match
def test_nobody_is_far_ahead_at_the_start(rules):
    for players in rules.players:
        view = threekeeps.new(rules.id, 1, players, edition=rules.edition).view(None)
        assert threekeeps.chances(view) == pytest.approx([1 / players] * players, abs=0.15)


@each_match
def test_no_function_is_used_whose_last_bit_varies_between_machines(rules):
    game, called = threekeeps.new(rules.id, 1, edition=rules.edition), set()
    bot = threekeeps.bot(rules.id, "easy", 1)
    for _ in range(15):
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
    sys.setprofile(lambda frame, event, function: event == "c_call" and called.add(function))
    try:
        threekeeps.chances(game.view(0))
    finally:
        sys.setprofile(None)
    exact = {"fsum", "sqrt", "floor", "ceil", "ldexp", "frexp", "comb", "prod", "isqrt"}
    assert {"fsum"} <= {it.__name__ for it in called if it.__self__ is math} <= exact


def test_those_left_by_a_resignation_share_the_win():
    game = threekeeps.new("kingskeep", 1, 3)
    game.resign(1)
    assert threekeeps.chances(game.view(None)) == [0.5, 0, 0.5]


@each_match
def test_a_part_of_a_view_is_refused(rules):
    view = threekeeps.new(rules.id, 1, edition=rules.edition).view(0)
    for broken in {key: view[key] for key in ("game", "edition")}, view | {"round": None}:
        with pytest.raises(BadInput, match=f"not a whole {rules.title} view"):
            threekeeps.chances(broken)


def test_only_a_view_of_a_match_has_chances():
    with pytest.raises(BadInput, match="Till Dawn has no chances"):
        threekeeps.chances(threekeeps.new("dawn", 1).view(0))
    with pytest.raises(BadInput, match="A view is a dict"):
        threekeeps.chances(threekeeps.new("holdings", 1))
