from copy import deepcopy

import pytest

import threekeeps
from tests.games.dawn.support import HOLD, hint_until_it_holds, place
from threekeeps import BadInput, BadRecord
from threekeeps.games.dawn.rules import searches

DAMAGE = [None, 7, "wall", {}, {"wall": -1}, [[]], [""], ["wall"], ["wall e5"], ["seeker e1 fast slow"]]


@pytest.fixture(scope="module")
def game():
    game = threekeeps.new("dawn", "recorded")
    for _ in range(3):
        game.apply(game.legal_actions()[10])
        hint_until_it_holds(game)
        game.apply(HOLD)
    return game


def test_loading_never_searches(game, monkeypatch):
    for name in ("make_promise", "find_par", "find_hint", "find_answer"):
        monkeypatch.setattr(searches, name, None)
    monkeypatch.setattr(type(game.position.edition.dealer), "deal", None)
    loaded = threekeeps.load(game.record())
    assert (loaded.view(0), loaded.events(0)) == (game.view(0), game.events(0))


def test_any_damage_to_what_was_found_is_refused(game):
    record = game.record()
    for number, found in record["searches"].items():
        for name in found:
            for damage in [damage for damage in DAMAGE if (name, damage) != ("new_pieces", {})]:
                damaged = deepcopy(record)
                damaged["searches"][number][name] = damage
                with pytest.raises(BadRecord):
                    threekeeps.load(damaged)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"plan": []}, "does not hold"),
        ({"new_pieces": {}, "plan": ["lantern b2"]}, "does not hold"),
        ({"creatures": []}, "creatures are missing"),
        ({"in_the_way": ["h8"]}, "not in the yard"),
        ({"par": []}, "par is not borne out"),
    ],
)
def test_a_false_finding_is_refused_before_anything_changes(change, cause):
    game = threekeeps.new("dawn", "recorded")
    hint_until_it_holds(game)
    hold, before = game.check(HOLD), game.view(0)
    with pytest.raises(BadInput, match=cause):
        game.play(hold, {**game.position.search_for(hold)(), **change})
    assert game.view(0) == before


def test_a_false_hint_is_refused():
    game = threekeeps.new("dawn", "recorded")
    game.apply(place("wall b2"))
    hint = game.check({"type": "hint"})
    for found in ({"plan": None}, {"returned": ["b2"], "plan": []}, {"returned": ["c2"], "plan": []}):
        with pytest.raises(BadInput):
            game.play(hint, found)
    assert game.view(0)["hints"] == 0
