import copy
import pickle
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import threekeeps
from tests.core.support import CASES, Case, history, moments
from threekeeps import BadInput, IllegalAction
from threekeeps.envs import env
from threekeeps.games import GAMES, rules_of

each_game = pytest.mark.parametrize("name", GAMES)
each_table = pytest.mark.parametrize(
    ("name", "players"), [(name, players) for name in GAMES for players in rules_of(name).players]
)


def started(name, players=None, seed=1, **more):
    environment = env(name, players, **more)
    environment.reset(seed=seed)
    return environment


def play(environment, levels):
    """Play to the end with built-in bots, and give the sum of each agent's rewards."""
    game = environment.game
    bots = [threekeeps.bot(game.rules.id, level, 1) for level in levels]
    totals = dict.fromkeys(environment.agents, 0)
    for agent in environment.agent_iter():
        _, reward, terminated, truncated, _ = environment.last(observe=False)
        totals[agent] += reward
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(bots[game.to_act].choose(game.view(game.to_act), game.legal_actions()).index)
    return list(totals.values())


def trail(environment, steps=30):
    """What is observed while always taking the first legal action."""
    seen = []
    for _ in environment.agent_iter(steps):
        observation, _, terminated, truncated, _ = environment.last()
        seen.append(observation["observation"].tobytes())
        environment.step(None if terminated or truncated else observation["action_mask"].argmax())
    return seen


@each_table
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
def test_pettingzoos_api_test(name, players):
    environment = env(name, players)
    for agent in environment.possible_agents:
        environment.action_space(agent).seed(1)
    api_test(environment, num_cycles=100)


@each_game
def test_pettingzoos_seed_and_render_tests(name):
    seed_test(lambda: env(name), num_cycles=50)
    render_test(lambda render_mode: env(name, render_mode=render_mode))


@each_table
def test_the_mask_is_exactly_the_legal_actions_of_the_acting_seat(name, players):
    environment = started(name, players)
    for game in moments(Case(name, players, "sensible"), 10):
        environment.unwrapped.game = game
        for seat, agent in enumerate(environment.possible_agents):
            observed = environment.observe(agent)
            assert environment.observation_space(agent).contains(observed)
            allowed = {environment.actions[index] for index in np.flatnonzero(observed["action_mask"])}
            assert allowed == set(game.legal_actions() if seat == game.to_act else ())


@pytest.mark.parametrize("case", [case for case in CASES if case.players < 4], ids=str)
def test_an_observation_holds_no_secret(case):
    environment = started(case.game, case.players, edition=case.edition).unwrapped
    for game in moments(case, 5):
        for seat, agent in enumerate(environment.possible_agents):
            environment.game = game
            real = environment.observe(agent)
            environment.game = threekeeps.sample(game.view(seat), 1)
            np.testing.assert_equal(environment.observe(agent), real)


@pytest.mark.parametrize("case", [case for case in CASES if case.players < 3], ids=str)
def test_the_acting_seat_sees_each_of_its_actions_change_something(case):
    environment = started(case.game, case.players, edition=case.edition).unwrapped
    games = history(case)[:400]
    for before, after in pairwise(games[:-1]):
        seen = []
        for environment.game in (before, after):
            seen.append(environment.observe(f"player_{before.to_act}")["observation"])
        assert not np.array_equal(*seen)


@each_game
def test_a_used_environment_is_reseeded_like_a_new_one(name):
    used = started(name, seed=5)
    other = trail(used)
    used.reset(seed=np.int64(1))
    fresh = started(name, seed=1)
    first = trail(fresh)
    assert trail(used) == first != other
    used.reset()
    fresh.reset()
    assert trail(used) == trail(fresh) != first


@each_game
def test_environments_without_a_seed_play_different_games(name):
    first, second = (started(name, seed=None).game.record()["seed"] for _ in range(2))
    assert first != second


@each_game
def test_a_copied_or_pickled_environment_goes_its_own_way(name):
    environment = started(name).unwrapped
    twins = copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))
    assert trail(environment) == trail(twins[0]) == trail(twins[1])


@each_game
def test_a_masked_or_unknown_action_is_refused_and_changes_nothing(name):
    environment = started(name)
    mask = environment.last()[0]["action_mask"]
    for action in (mask.argmin(), -1, len(mask), None, 0.0, "0"):
        with pytest.raises(IllegalAction):
            environment.step(action)
    assert trail(environment) == trail(started(name))


@pytest.mark.parametrize(("name", "players"), [("kingskeep", 3), ("holdings", 2)])
def test_the_winner_gets_one_and_the_others_lose_one(name, players):
    environment = started(name, players)
    totals = play(environment, ["random"] * (players - 1) + ["normal"])
    assert environment.game.result.winners == (players - 1,)
    assert totals == [-1] * (players - 1) + [1]


def test_a_draw_is_worth_nothing():
    environment = started("kingskeep")
    for _ in environment.agent_iter():
        observed, reward, terminated, *_ = environment.last()
        assert reward == 0
        environment.step(None if terminated else observed["action_mask"].argmax())
    assert environment.game.result.winners == ()


def test_each_night_held_is_worth_one_until_the_fall():
    environment = started("dawn")
    game, bot = environment.game, threekeeps.bot("dawn", "hard", 1)
    hold = game.rules.actions.read({"type": "hold"})
    while game.view(0)["score"] < 2:
        action = bot.choose(game.view(0), game.legal_actions())
        environment.step(action.index)
        assert environment.last()[1:4] == (int(action is hold), False, False)
    while not game.result:
        environment.step(hold.index)
    assert environment.last()[1:4] == (0, True, False)


def test_a_run_that_holds_its_last_night_is_truncated():
    environment = started("dawn")
    environment.unwrapped.game = game = history(Case("dawn", 1, "sensible"))[-2].copy()
    environment.step(game.rules.actions.read({"type": "hold"}).index)
    assert environment.last()[1:4] == (1, False, True)


def test_till_dawn_offers_no_hints_and_caps_a_nights_actions():
    environment = started("dawn")
    for _ in range(rules_of("dawn").episode_options["max_actions"]):
        allowed = [
            environment.actions[index] for index in np.flatnonzero(environment.last()[0]["action_mask"])
        ]
        assert "hint" not in {action.type for action in allowed}
        environment.step(next(action.index for action in allowed if action.type != "hold"))
    (only,) = np.flatnonzero(environment.last()[0]["action_mask"])
    assert environment.actions[only].type == "hold"
    assert environment.game.view(0)["options"]["max_nights"] == 30


def parts(environment, agent):
    return environment.parts(environment.observe(agent)["observation"])


def test_till_dawns_parts_show_a_placed_wall():
    environment = started("dawn")
    environment.unwrapped.game = game = threekeeps.new(
        "dawn", puzzle={"creatures": [{"kind": "moth", "at": "b1", "pace": "fast"}], "bank": {"wall": 2}}
    )
    game.apply({"type": "place", "kind": "wall", "at": "c4"})
    seen = parts(environment, "player_0")
    assert seen["yard"][:, 3, 2].tolist() == [1, 0, 0, 0, 3 / 4, 1, 0, 0]
    assert np.argwhere(seen["traits"]).tolist() == [[0, 3], [0, 7]]
    assert np.argwhere(seen["starts"]).tolist() == [[0, 0, 0], [0, 1, 1]]
    assert seen["bank"].tolist() == [1 / 32, 0, 0, 0]


def test_kings_keeps_parts_show_the_set_up_from_the_viewers_side():
    seen = parts(started("kingskeep", 3), "player_1")
    assert seen["board"].sum(axis=2).tolist()[:2] == [[0, 0, 20], [10, 10, 0]]
    assert seen["players"][:, 5].tolist() == [0, 0, 1]
    assert seen["kings"].sum(axis=1).tolist() == [1, 0, 0, 0, 0]
    assert (seen["cards"][0].sum() * 16, seen["group"].sum()) == (5, 5)


def test_two_holdings_parts_show_only_an_outline_under_the_fog():
    environment = started("holdings")
    environment.game.apply({"type": "lay", "at": "a2", "turn": 0})
    own, foe = parts(environment, "player_0")["board"][0], parts(environment, "player_1")["board"][1]
    assert np.argwhere(own[0]).tolist() == np.argwhere(foe[0]).tolist() == [[1, 0], [1, 1], [2, 0], [2, 1]]
    assert np.argwhere(own[5]).tolist() == [[1, 0]]
    assert not foe[1:].any()


@each_game
def test_render_gives_the_selected_agents_view_as_text(name, capsys):
    environment = started(name, render_mode="ansi")
    text = environment.render()
    assert text == rules_of(name).draw(environment.game.view(0))
    started(name, render_mode="human")
    assert capsys.readouterr().out == text + "\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess",), "no game"),
        (("kingskeep", 7), "2 to 6 players"),
        (("dawn", 1, "rgb_array"), "render modes"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        env(*arguments)


def test_without_the_extra_the_error_says_how_to_get_it():
    code = "import sys, threekeeps; sys.modules['numpy'] = None; threekeeps.new('holdings'); threekeeps.envs"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert 'pip install ".[rl]"' in ran.stderr.splitlines()[-1]


def test_an_unknown_agent_is_refused_with_the_agents_names():
    with pytest.raises(BadInput, match="player_0, player_1"):
        started("holdings").observe("player_2")
