import json

import pytest

import threekeeps
from tests.games.dawn.support import (
    HINT,
    HOLD,
    hold_by_plan,
    latest,
    piece,
    place,
    scripted,
    take_back,
    written,
)
from threekeeps import BadInput, IllegalAction, Result
from threekeeps.games.dawn import RULES, retry_options
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle, write_pieces

QUIET = (["seeker a1 slow"], {}, [])
"""A slow creature from a corner is still outside at dawn."""


def standing(game):
    return {piece["at"]: piece["nights_left"] for piece in game.view(0)["yard"]}


def bank(game):
    return {kind: count for kind, count in game.view(0)["puzzle"]["bank"].items() if count}


def test_walls_last_three_nights_lanterns_four_and_traps_until_used():
    game, hold = scripted((QUIET[0], {"wall": 2, "lantern": 1, "pit": 1, "decoy": 1}, []), *[QUIET] * 5)
    for words in ("wall i9", "lantern h7", "pit g9", "decoy i7"):
        game.apply(place(words))
    traps = {"g9": None, "i7": None}
    for lives in ({"i9": 3, "h7": 4}, {"i9": 2, "h7": 3}, {"i9": 1, "h7": 2}, {"h7": 1}, {}):
        assert standing(game) == {**lives, **traps}
        hold()
        assert [gone["at"] for gone in latest(game)["dawn"]["expired"]] == [
            at for at, nights in lives.items() if nights == 1
        ]
    assert bank(game) == {"wall": 1}


def test_what_was_smashed_sprung_or_torn_is_gone_for_good():
    night = (["seeker e1 breaker", "seeker e9"], {"wall": 1, "pit": 1, "decoy": 1}, ["pit e3", "decoy e8"])
    game, hold = scripted(night, QUIET)
    for words in ("wall e2", "pit e3", "decoy e8"):
        game.apply(place(words))
    hold()
    assert (standing(game), bank(game), latest(game)["dawn"]["expired"]) == ({}, {}, [])


def test_a_piece_where_a_creature_starts_goes_back_as_new():
    game, hold = scripted((["seeker i9 slow"], {"wall": 1}, []), QUIET)
    game.apply(place("wall a1"))
    hold()
    assert game.view(0)["sent_back"] == [{"kind": "wall", "at": "a1", "why": "creature"}]
    assert latest(game)["sent_back"]["text"] == (
        "The wall at a1 stood where a creature starts, and went back to the bank as new."
    )
    game.apply(place("wall i9"))
    assert standing(game) == {"i9": 3}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (place("wall e4"), "e4 is in the courtyard"),
        (place("wall e1"), "Creature A starts on e1"),
        (place("wall b2"), "b2 already has a pit"),
        (place("decoy e3"), "no decoy left in the bank"),
        (place("wall j1"), "'j1' is off the yard"),
        (place("moat e3"), "no piece called 'moat'"),
        (take_back("b2"), "The pit at b2 stood before tonight, so it stays put"),
        (take_back("c2"), "no piece on c2"),
        (HINT, "offers no hints"),
    ],
)
def test_a_refused_action_names_the_rule_and_changes_nothing(action, reason):
    game = threekeeps.new("dawn", puzzle=written("seeker e1", pieces=["pit b2"], wall=1), hints=False)
    before = game.view(0)
    with pytest.raises(IllegalAction, match=reason):
        game.apply(action)
    assert game.view(0) == before


def test_placing_and_taking_back_can_be_undone_but_hints_and_holding_cannot():
    game = threekeeps.new("dawn", puzzle=written("seeker e1", wall=1))
    for action, undoable, left in [
        (place("wall a1"), True, {}),
        (take_back("a1"), True, {"wall": 1}),
        (HINT, False, {}),
        (HOLD, False, {}),
    ]:
        game.apply(action)
        assert (game.position.undoable, bank(game)) == (undoable, left)


def test_a_fall_ends_the_run_and_shows_a_plan_that_would_have_held():
    game = threekeeps.new("dawn", "fall")
    hold_by_plan(game)
    faced = game.view(0)["puzzle"]
    game.apply(HOLD)
    view, fell = game.view(0), latest(game)["fell"]
    assert game.result == Result((), "fell", 1)
    assert read_puzzle(faced).is_answered_by(read_pieces(fell["plan"]))
    assert view["fall"]["night"]["steps"][-1]["by"] == view["fall"]["by"] == fell["by"]
    assert view["fall"]["plan_night"]["held"]
    assert [night["held"] for night in view["history"]] == [True, False]


def test_nothing_in_a_live_run_gives_tonight_away():
    game = threekeeps.new("dawn", "secret")
    hold_by_plan(game)
    shown = json.dumps([game.view(0), latest(game)["night_dealt"]])
    assert game.position.tonight.plan
    assert not any(json.dumps(secret)[1:-1] in shown for secret in write_pieces(game.position.tonight.plan))
    assert "steps" not in shown


def test_max_nights_wins_and_retiring_keeps_the_score():
    game = threekeeps.new("dawn", 1, max_nights=2)
    hold_by_plan(game)
    retired = game.copy()
    retired.resign(0)
    hold_by_plan(game)
    assert (game.result, retired.result) == (Result((0,), "held", 2), Result((), "retired", 1))
    assert list(latest(game)) == ["night_played", "dawn", "won"]
    assert (game.view(0)["score"], retired.view(0)["score"]) == (2, 1)
    for ended in (game, retired):
        assert threekeeps.sample(ended.view(0), 1).result == ended.result


def test_after_the_cap_on_actions_only_holding_is_left():
    game = threekeeps.new("dawn", 1, max_actions=3)
    for _ in range(3):
        game.apply(HINT)
    assert threekeeps.to_json(game.legal_actions()) == [HOLD]
    with pytest.raises(IllegalAction, match="3 actions are spent"):
        game.apply(HINT)
    game.apply(HOLD)
    assert len(game.legal_actions()) > 1


def test_par_says_fewest_only_when_proved():
    game = threekeeps.new("dawn", puzzle=written("seeker e1", "seeker e1", wall=1, pit=2))
    for action in (place("pit e2"), place("pit e3"), HOLD):
        game.apply(action)
    dawn = latest(game)["dawn"]
    assert (dawn["used"], dawn["par"], dawn["proved"]) == (2, 1, True)
    assert dawn["text"].endswith("with 2 pieces. The fewest possible is 1.")
    note = game.notes[1]
    unproved = note._replace(tally=note.tally._replace(proved=False))
    assert RULES.tell(unproved, 0)["text"].endswith("The best known is 1.")


def test_par_is_proved_on_the_first_nights():
    game = threekeeps.new("dawn", "par", max_nights=6)
    while not game.result:
        hold_by_plan(game)
    assert [night["proved"] for night in game.view(0)["history"]] == [True] * 6


def test_a_night_of_a_finished_run_can_be_practised_as_it_was_faced():
    game = threekeeps.new("dawn", "again", par=False)
    hold_by_plan(game)
    faced = game.view(0)["puzzle"]
    with pytest.raises(BadInput, match="once its run is over"):
        retry_options(game.position, 1)
    game.apply(HOLD)
    view = threekeeps.new("dawn", **retry_options(game.position, 2)).view(0)
    assert (view["puzzle"], view["practice"]) == (faced, True)
    with pytest.raises(BadInput, match="no night 3"):
        retry_options(game.position, 3)


def test_cards_are_lettered_and_a_mimic_names_its_leader():
    view = threekeeps.new("dawn", puzzle=written("mimic e1", "fast dusk mimic a1")).view(0)
    first, second = view["cards"]
    assert (first["letter"], first["title"], first["quirk"]) == ("A", "Mimic", None)
    assert "no creature before it" in first["kind"]
    assert (second["title"], second["pace"]) == ("Fast dusk mimic", "Two steps a turn.")
    assert second["kind"].startswith("If A moved")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"nights": 3}, "no option 'nights'"),
        ({"max_nights": 0}, "max_nights must be a whole number"),
        ({"max_actions": True}, "max_actions must be a whole number"),
        ({"hints": 1}, "hints must be true or false"),
        *(({"date": date}, "YYYY-MM-DD") for date in ("2026-02-30", "20260101", "2026-W01-1", 2026)),
        ({"plan": []}, "only with its puzzle"),
        ({"puzzle": written("seeker e1"), "date": "2026-01-01"}, "not both"),
        ({"puzzle": written("seeker e1"), "practice": False}, "always one night of practice"),
        ({"puzzle": written("seeker e1"), "plan": [piece("wall e3")]}, "does not hold the puzzle"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        threekeeps.new("dawn", **options)
