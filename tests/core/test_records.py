from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threekeeps
from tests.core.support import (
    REMOVED,
    Case,
    damaged,
    everything,
    finished,
    history,
    kinds_of_place,
    over_the_wire,
    places,
    viewers,
)
from threekeeps import BadRecord
from threekeeps.games import GAMES, rules_of

FIELDS = ("format", "game", "edition", "players", "options", "seed", "actions", "searches")


def test_a_record_has_exactly_the_documented_fields():
    game = threekeeps.new("holdings", 7)
    action = game.legal_actions()[0]
    game.apply(action)
    assert game.record() == {
        "format": 1,
        "game": "holdings",
        "edition": 1,
        "players": 2,
        "options": {},
        "seed": "7",
        "actions": [threekeeps.to_json(action)],
        "searches": {},
        "resigned": None,
        "result": None,
    }


@pytest.mark.parametrize("name", FIELDS)
def test_a_missing_field_is_named(name):
    record = finished("holdings").record()
    del record[name]
    with pytest.raises(BadRecord, match=f'it has no "{name}"'):
        threekeeps.load(record)


@pytest.mark.parametrize("wrong", [None, True, 1.0])
@pytest.mark.parametrize("name", FIELDS)
def test_a_field_of_the_wrong_kind_is_named(name, wrong):
    with pytest.raises(BadRecord, match=f'"{name}" must be'):
        threekeeps.load({**finished("holdings").record(), name: wrong})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": 2}, "newer version .* format 2"),
        ({"format": 0}, "no format 0"),
        ({"edition": 99}, "newer version .* Two Holdings edition 99"),
        ({"edition": -1}, "no Two Holdings edition -1"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 3}, "set-up. Two Holdings is for 2 players"),
        ({"options": {"fog": False}}, "no option 'fog'"),
        ({"options": {"lesson": "flying"}}, "no lesson 'flying'"),
        ({"seed": "x" * 201}, "at most 200 characters"),
        ({"seed": "another"}, r"damaged at action \d+"),
        ({"actions": [{"type": "fly"}]}, "action 1. There is no action of type 'fly'"),
        ({"actions": [{"type": "end"}]}, "damaged at action 1"),
        ({"actions": [7]}, "action 1. An action is an object"),
        ({"result": {"winners": [0, 1], "reason": "land"}}, "do not lead to its result"),
        ({"resigned": 0}, "resignation. The game is over"),
        ({"actions": [], "resigned": 2}, "no seat 2"),
        ({"actions": [], "resigned": "me"}, '"resigned" must be a whole number'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_refused_with_its_cause(damage, cause):
    with pytest.raises(BadRecord, match=cause):
        threekeeps.load({**finished("holdings").record(), **damage})


@pytest.mark.parametrize("record", [None, [], "{}", 7])
def test_a_record_is_an_object(record):
    with pytest.raises(BadRecord, match="A record is a JSON object"):
        threekeeps.load(record)


def test_a_newer_format_is_said_before_anything_else_is_judged():
    with pytest.raises(BadRecord, match="newer version"):
        threekeeps.load({"format": 2})


def test_an_action_after_the_end_is_damage():
    record = finished("holdings").record()
    record["actions"].append({"type": "end"})
    with pytest.raises(BadRecord, match=f"action {len(record['actions'])}. The game is over"):
        threekeeps.load(record)


def test_each_missing_search_is_named():
    record = finished("dawn").record()
    assert len(record["searches"]) > 2
    for lost in record["searches"]:
        searches = {number: found for number, found in record["searches"].items() if number != lost}
        where = "its set-up" if lost == "0" else f"action {lost}"
        with pytest.raises(BadRecord, match=f"at {where}. What its search found is missing"):
            threekeeps.load({**record, "searches": searches})


def test_unknown_fields_are_passed_over():
    game = finished("holdings")
    assert everything(threekeeps.load({**game.record(), "note": "a good one"})) == everything(game)


@pytest.mark.parametrize("name", GAMES)
def test_cutting_the_actions_short_goes_back_in_the_game(name):
    games = history(Case(name, rules_of(name).players[0], "sensible"))
    record, step = games[-1].record(), len(games) // 2
    assert everything(threekeeps.load({**record, "actions": record["actions"][:step]})) == everything(
        games[step]
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_resignation_is_kept(name):
    game = threekeeps.new(name, 1)
    game.resign(0)
    loaded = threekeeps.load(over_the_wire(game.record()))
    assert (everything(loaded), loaded.record()) == (everything(game), game.record())
    assert 0 not in loaded.result.winners


@pytest.mark.parametrize("name", GAMES)
def test_a_game_shares_nothing_with_its_record(name):
    sound = finished(name).record()
    record = over_the_wire(sound)
    game = threekeeps.load(record)
    for given_away in (record, game.record()):
        for _, value in list(places(given_away)):
            if isinstance(value, dict | list):
                value.clear()
    assert game.record() == sound


PUZZLE = {
    "creatures": [{"kind": "charger", "at": "e1", "heading": "south", "quirk": "breaker"}],
    "pieces": [{"kind": "lantern", "at": "a1"}],
    "bank": {"pit": 2},
}
RUNS = {
    "dawn": {"max_nights": 3, "max_actions": 9},
    "dawn watch": {"date": "2030-01-01", "practice": True, "par": False},
    "dawn puzzle": {"puzzle": PUZZLE, "plan": [{"kind": "pit", "at": "e2"}]},
    "dawn puzzle with no plan": {"puzzle": PUZZLE},
}
OPENINGS = list(dict.fromkeys([*GAMES, *RUNS]))


@cache
def opening(name):
    """The first moves of a match, or a run with every kind of search in it."""
    if name not in RUNS:
        return history(Case(name, rules_of(name).players[0], "sensible"))[40].record()
    run = threekeeps.new("dawn", 1, **RUNS[name])
    for kind in ["hold"] if "no plan" in name else ["hint"] * 4 + ["hold"]:
        run.apply({"type": kind})
    return run.record()


def assert_refused_or_playable(record):
    try:
        game = threekeeps.load(record)
    except BadRecord as refusal:
        assert len(str(refusal)) < 400
        return
    for viewer in viewers(game):
        game.rules.draw(over_the_wire(game.view(viewer)))
        over_the_wire(game.events(viewer))
    assert bool(game.legal_actions()) != bool(game.result)
    assert everything(threekeeps.load(over_the_wire(game.record()))) == everything(game)


@pytest.mark.parametrize("name", OPENINGS)
def test_every_kind_of_value_in_every_kind_of_place_is_refused_or_playable(name):
    record = opening(name)
    for path in kinds_of_place(record):
        for value in (REMOVED, None, True, -1, 10**30, 0.5, "", "{9}", [], [None], [[]], {}, {"kind": []}):
            assert_refused_or_playable(damaged(record, path, value))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("name", OPENINGS)
@settings(max_examples=100)
@given(data=st.data())
def test_a_fuzzed_record_is_refused_or_playable(name, data):
    record = opening(name)
    for _ in range(data.draw(st.integers(1, 3))):
        paths, values = zip(*places(record), strict=True)
        # A value from elsewhere in the record gets past more checks than noise does.
        value = data.draw(st.sampled_from(values) | ANY_JSON | st.just(REMOVED))
        record = damaged(record, data.draw(st.sampled_from(paths)), value)
    assert_refused_or_playable(record)
