"""The library's front door. What each game must do behind it is in tests/games/test_every_game.py."""

import pytest

import threekeeps
from tests.core.support import REMOVED, Case, damaged, everything, finished, history, kinds_of_place
from threekeeps import BadInput, IllegalAction, Result, UnreadableAction
from threekeeps.games import GAMES, rules_of


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("chess",), {}, "no game 'chess'. The games are: dawn, kingskeep, holdings"),
        ((None,), {}, "no game None"),
        ((["dawn"],), {}, "no game a list"),
        (("kingskeep", 1, 7), {}, "2 to 6 players, not 7"),
        (("kingskeep", 1, 1), {}, "2 to 6 players, not 1"),
        (("kingskeep", 1, "3"), {}, "not '3'"),
        (("kingskeep", 1, 3.0), {}, "not 3.0"),
        (("holdings", 1, 3), {}, "for 2 players, not 3"),
        (("dawn", 1, True), {}, "for 1 player, not True"),
        (("holdings", 1.5), {}, "whole number or text, not 1.5"),
        (("holdings", True), {}, "whole number or text, not True"),
        (("holdings", "x" * 201), {}, "at most 200 characters"),
        (("holdings", 10**5000), {}, "at most 200 characters"),
        (("holdings",), {"max_nights": 3}, "no option 'max_nights'"),
        (("holdings",), {"lesson": "flying"}, "no lesson 'flying'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_cannot_be_started_says_why(arguments, options, cause):
    with pytest.raises(BadInput, match=cause):
        threekeeps.new(*arguments, **options)


def test_a_number_and_its_text_are_the_same_seed():
    assert everything(threekeeps.new("kingskeep", 7)) == everything(threekeeps.new("kingskeep", "7"))
    assert everything(threekeeps.new("kingskeep", 7)) != everything(threekeeps.new("kingskeep", 8))


def test_a_game_without_a_seed_draws_128_bits():
    first, second = (threekeeps.new("holdings").record()["seed"] for _ in range(2))
    assert first != second
    assert len(bytes.fromhex(first)) == 16


@pytest.mark.parametrize("seat", [2, -1, True, "0", "all", 0.0])
def test_only_a_seat_or_a_spectator_may_look(seat):
    game = threekeeps.new("kingskeep", 1, 2)
    for look in (game.view, game.events):
        with pytest.raises(BadInput, match="seats are 0 to 1"):
            look(seat)


def test_an_unreadable_action_is_told_from_an_illegal_one():
    game = threekeeps.new("holdings", 1)
    with pytest.raises(UnreadableAction):
        game.apply({"type": "fly"})
    with pytest.raises(IllegalAction) as refusal:
        game.apply({"type": "end"})
    assert not isinstance(refusal.value, UnreadableAction)


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalAction, match="The game is over"):
        finished("holdings").apply({"type": "end"})


def test_an_unknown_level_names_the_levels():
    with pytest.raises(BadInput, match="random, easy, normal, hard"):
        threekeeps.bot("holdings", "brutal")


def test_a_bot_with_nothing_to_choose_from_says_so():
    with pytest.raises(BadInput, match="no legal action"):
        threekeeps.bot("holdings", "easy").choose(finished("holdings").view(0), ())


def test_a_bot_whose_plan_is_not_among_the_actions_says_what_it_needs():
    game = threekeeps.new("holdings", seed=1)
    view, legal = game.view(0), game.legal_actions()
    wanted = threekeeps.bot("holdings", "easy", seed=1).choose(view, legal)
    others = [action for action in legal if action is not wanted]
    with pytest.raises(BadInput, match="all of that seat's legal actions"):
        threekeeps.bot("holdings", "easy", seed=1).choose(view, others)


@pytest.mark.parametrize("view", [None, [], {}, {"game": "chess"}, {"game": "kingskeep"}, {"game": "dawn"}])
def test_only_a_view_can_be_sampled(view):
    with pytest.raises(BadInput):
        threekeeps.sample(view, 1)


def test_a_sampled_game_has_no_record():
    with pytest.raises(BadInput, match="no record"):
        threekeeps.sample(threekeeps.new("holdings", 1).view(0), 1).record()


def test_a_result_has_a_score_only_where_the_game_keeps_one():
    assert threekeeps.to_json(Result((1,), "land")) == {"winners": [1], "reason": "land"}
    assert threekeeps.to_json([Result((), "fell", 0)]) == [{"winners": [], "reason": "fell", "score": 0}]


def test_a_game_itself_has_no_json_form():
    with pytest.raises(TypeError, match="A Game has no JSON form"):
        threekeeps.to_json(threekeeps.new("holdings", 1))


@pytest.mark.parametrize("name", GAMES)
def test_a_damaged_view_raises_nothing_but_bad_input(name):
    view = history(Case(name, rules_of(name).players[0], "sensible"))[12].view(0)
    refused = 0
    for path in kinds_of_place(view):
        for value in (REMOVED, None, "x", [], -1):
            try:
                threekeeps.sample(damaged(view, path, value), 1)
            except BadInput:
                refused += 1
    assert refused > 20
