"""What edition 2 puts round its nights: the week, One night, and what a run explains."""

from functools import cache

import pytest
from typeguard import CollectionCheckStrategy, check_type

import threekeeps
from tests.games.dawn.support import HINT, HOLD, hint_until_it_holds, hold_by_plan, latest, place, written
from threekeeps import BadInput, BadRecord, Result
from threekeeps.games.dawn import retry_options, wire
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle

EASY = {"creatures": ["seeker e1"], "new_pieces": {"pit": 2}, "in_the_way": [], "plan": ["pit e2"]}
AT_DAWN = {"par": ["pit e2"], "proved": True}


def watch(edition=2, **options):
    """A watch whose every night is one seeker, so that no dealing is needed."""
    rules = threekeeps.games.rules_of("dawn", edition)
    return threekeeps.Game.begin(rules, rules.setup(1, 1, {"date": "2026-03-01", **options}), EASY)


def hold(game, *extra, tomorrow=EASY):
    for action in extra:
        game.apply(action)
    if not game.position.puzzle.is_answered_by({}):
        game.apply(place("pit e2"))
    game.play(game.check(HOLD), AT_DAWN | tomorrow)
    return game


@cache
def week_won():
    game = watch()
    for night in range(1, 8):
        assert not game.view(0)["week"]["won"]
        hold(game, *{2: [place("pit a1")], 4: [HINT]}.get(night, []))
    return game


def test_the_seventh_dawn_wins_the_week_and_the_run_goes_on():
    game = week_won()
    week = {"length": 7, "won": True, "nights": 7, "over_par": 1, "hints": 1}
    assert list(latest(game)) == ["night_played", "dawn", "week_won", "night_dealt"]
    assert latest(game)["week_won"] == {
        "type": "week_won", "text": "{0} won the week, 1 piece over par and with 1 hint.", **week
    }  # fmt: skip
    view = game.view(0)
    assert (game.result, view["week"], view["night"], view["unaided"]) == (None, week, 8, 3)
    check_type(view, wire.View, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    check_type(latest(game)["week_won"], wire.WeekWon)


def test_neither_stopping_nor_a_later_fall_undoes_the_week():
    stopped, fallen = week_won().copy(), hold(week_won().copy(), place("pit a2"), HINT)
    stopped.resign(0)
    fallen.apply(HOLD)
    assert (stopped.result, fallen.result) == (Result((0,), "retired", 7), Result((0,), "fell", 8))
    assert [event["type"] for event in fallen.events(0)].count("week_won") == 1
    for game in (stopped, fallen):
        assert (game.view(0)["week"], game.view(0)["score"]) == (
            week_won().view(0)["week"],
            game.result.score,
        )
        assert threekeeps.sample(game.view(0), 1).result == game.result
        assert threekeeps.load(game.record()).view(0) == game.view(0)


def test_a_fall_in_the_week_loses_it():
    game = hold(watch())
    game.apply(HOLD)
    assert game.result == Result((), "fell", 1)
    assert game.view(0)["week"] == {"length": 7, "won": False, "nights": 1, "over_par": 0, "hints": 0}


def test_only_a_watch_of_edition_2_has_a_week():
    first = watch(edition=1)
    for _ in range(7):
        hold(first)
    first.resign(0)
    assert (first.result.winners, "week" in first.view(0)) == ((), False)
    assert threekeeps.new("dawn", 1, edition=2).view(0)["week"] is None


def test_a_hint_ends_the_count_of_unaided_nights_and_keeps_it():
    game = hold(hold(watch()))
    assert game.view(0)["unaided"] == 2
    assert hold(hold(game, HINT)).view(0)["unaided"] == 2


def test_a_trait_is_new_on_the_first_night_that_has_it():
    game = hold(watch(), tomorrow=EASY | {"creatures": ["seeker e1 fast", "moth a1 slow"]})
    assert game.view(0)["new_traits"] == latest(game)["night_dealt"]["new_traits"] == ["moth", "slow", "fast"]
    view = hold(game, tomorrow=EASY | {"creatures": ["seeker e1 fast"]}).view(0)
    assert (view["new_traits"], view["met"]) == ([], ["seeker", "moth", "slow", "fast"])


def test_the_idea_is_told_at_dawn_and_after_a_fall_and_never_before():
    game, idea = hold(watch()), "The pit on e2 takes A."
    assert latest(game)["dawn"]["idea"] == idea and latest(game)["dawn"]["text"].endswith(idea)
    assert game.view(0)["answer"] is None
    game.apply(HOLD)
    assert latest(game)["fell"]["idea"] == game.view(0)["answer"]["idea"] == idea


def test_one_night_can_be_tried_again_and_gives_nothing_away():
    game = threekeeps.new("dawn", "train", edition=2, level=1, retries=True)
    game.apply(next(action for action in game.legal_actions() if action["type"] == "place"))
    before = game.view(0)
    game.apply(HOLD)
    assert list(latest(game)) == ["night_played", "try_again"]
    check_type(latest(game)["try_again"], wire.TryAgain)
    assert game.view(0) == before | {"tries": 1, "actions_tonight": 0}
    assert (game.position.undoable, game.rules.previews(game.position)) == (False, {})

    given_up = game.copy()
    given_up.resign(0)
    plan = read_pieces(given_up.view(0)["answer"]["plan"])
    assert given_up.position.tonight.faced.is_answered_by(plan)
    hint_until_it_holds(game)
    game.apply(HOLD)
    assert game.result == threekeeps.load(game.record()).result == Result((0,), "held", 1)


def test_a_level_and_a_seed_make_a_night_of_their_own():
    def night(seed, **options):
        return read_puzzle(threekeeps.new("dawn", seed, edition=2, **options).view(0)["puzzle"])

    assert night(1, level=1) == night("1", level=1)
    assert (
        len({each.creatures for each in (night(1, level=1), night(2, level=1), night(1, level=2), night(1))})
        == 4
    )


@pytest.mark.parametrize("edition", [1, 2])
def test_a_retried_night_has_its_pieces_at_their_real_ages(edition):
    game = threekeeps.new("dawn", "aged", edition=edition, par=False)
    hold_by_plan(game)
    hold_by_plan(game)
    yard = game.view(0)["yard"]
    game.resign(0)
    assert any(piece["nights_left"] in (1, 2) for piece in yard)
    retry = threekeeps.new("dawn", edition=edition, **retry_options(game.position, 3))
    assert retry.view(0)["yard"] == threekeeps.load(retry.record()).view(0)["yard"] == yard


WALLED = written("seeker e1", pieces=["wall e3", "pit a2"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 1, "edition": 1}, "Edition 1 of Till Dawn has no option 'level'"),
        *(({"level": level}, "from 1 to 4") for level in (0, 5, True, "1")),
        ({"level": 1, "date": "2026-01-01"}, "takes no date"),
        ({"level": 1, "max_nights": 2}, "takes no date, puzzle or max_nights"),
        ({"retries": True}, "a fall is the end"),
        ({"level": 1, "retries": 1}, "true or false"),
        ({"nights_left": {}}, "only with its puzzle"),
        ({"puzzle": WALLED, "nights_left": []}, "a JSON object"),
        ({"puzzle": WALLED, "nights_left": {"a2": 1}}, "no wall or lantern"),
        ({"puzzle": WALLED, "nights_left": {"e3": 4}}, "1 to 3 nights left"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        threekeeps.new("dawn", **{"edition": 2, **options})


@pytest.mark.parametrize(
    "damage",
    [
        None,
        [{"pieces": [], "nights_left": {}}] * 9,
        [{}, {}],
        [[], []],
        [{"pieces": ["wall"], "nights_left": {}}] * 2,
    ],
)
def test_a_damaged_forecast_is_refused(damage):
    record = threekeeps.new("dawn", 1, edition=2).record()
    record["searches"]["0"]["forecast"] = damage
    with pytest.raises(BadRecord):
        threekeeps.load(record)


def test_a_stored_watch_keeps_its_edition_whatever_its_date():
    for edition, date in ((1, "9999-01-01"), (2, "2026-01-01")):
        game = threekeeps.new("dawn", date=date, edition=edition)
        assert threekeeps.load(game.record()).view(0)["edition"] == edition
        assert threekeeps.new("dawn", date=date).view(0)["edition"] == 3 - edition


def test_a_fall_after_the_week_terminates_an_episode():
    environment = threekeeps.envs.env("dawn", edition=2)
    environment.reset(seed=1)
    environment.unwrapped.game = game = week_won().copy()
    environment.step(game.check(HOLD).index)
    assert environment.last()[2:4] == (True, False)
