from dataclasses import replace
from statistics import mean, pstdev

import pytest

import threekeeps
from benchmarks.review_planting import BLUNDERS, until_blunder
from tests.core.test_chances import each_match
from threekeeps.core.review import judging, ranking, reviewing
from threekeeps.core.review.reviewing import begin_review
from threekeeps.core.review.story import Decision
from threekeeps.core.suggestions import suggestion

HASTY = judging.STUDY._replace(effort=0.05, worlds=range(4, 8))


@pytest.fixture(autouse=True)
def _hasty(monkeypatch):
    monkeypatch.setattr(judging, "STUDY", HASTY)
    monkeypatch.setattr(reviewing, "USUAL_STUDIES", 4)
    monkeypatch.setattr(reviewing, "MOST_CLOSE_CALLS", 2)


def reviewed(game):
    work, progress = begin_review(game), []
    while not work.done:
        work = work.advanced()
        progress.append(work.review()["progress"])
    assert progress == sorted(progress) and progress[-1] == 1
    return work.review()


def some_way_in(rules, steps, players=2, level="easy"):
    game = threekeeps.new(rules.id, 2, players, edition=rules.edition)
    bot = threekeeps.bot(rules.id, level, 1)
    for _ in range(steps):
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
    return game


def with_a_choice(rules):
    """One in which the last legal action is not ``expert``'s."""
    game = some_way_in(rules, 7)
    while not judging.judge(rules, game.position, game.legal_actions()[-1:], HASTY).better:
        game.apply(game.legal_actions()[0])
    return game


@pytest.mark.parametrize(("name", "seed"), [("holdings", "6"), ("kingskeep", "2")])
def test_a_planted_blunder_is_the_costliest_choice(name, seed):
    """Edition 1's games never change. Each blunder costs over 50 points, so any sound model sees it."""
    game, blunder = until_blunder(name, 1, seed, BLUNDERS[name][-1])
    start = len(game.record()["actions"])
    for action in blunder:
        game.apply(action)
    game.resign(0)
    review = reviewed(game)
    assert len(review["chances"]) > 12
    costliest = max(review["turning_points"], key=lambda point: point["cost"])
    assert costliest["step"] >= start and costliest["cost"] > 0.1


@pytest.mark.parametrize(("name", "players"), [("holdings", 2), ("kingskeep", 4)])
def test_each_point_has_its_moment_its_words_and_a_better_turn(name, players):
    game = some_way_in(threekeeps.new(name, edition=2).rules, 16, players, "random")
    game.resign(0)
    review, record = reviewed(game), game.record()
    named = {point["seat"] for point in review["turning_points"]}
    assert named and named.isdisjoint(point["seat"] for point in review["other_points"])
    for point in review["turning_points"] + review["other_points"]:
        then = threekeeps.new(name, record["seed"], players, edition=2)
        for action in record["actions"][: point["step"]]:
            then.apply(action)
        assert then.to_act == point["seat"]
        assert point["text"].startswith(f"{game.rules.progress(then.position)}: ")
        assert point["better"]["actions"] != record["actions"][point["step"] : point["end"]]
        for action in point["better"]["actions"]:
            then.apply(action)
        assert then.view(point["seat"]) == point["better"]["view"]
    assert {len(at["chances"]) for at in review["chances"]} == {players}
    assert review["chances"][-1]["step"] == len(record["actions"])
    assert review["chances"][-1]["chances"] == threekeeps.chances(game.view(None))


def verdicts(*turns):
    """Each decision is given as the turn that it is in, its cost and its standard error."""
    return {
        Decision(step, step + 1, 0, turn, False): judging.Verdict(("better",), (cost - error, cost + error))
        for step, (turn, cost, error) in enumerate(turns)
    }


def test_a_turn_is_ranked_once_by_its_worst_decision():
    judged = verdicts((0, 0.2, 0), (0, 0.25, 0), (2, 0.3, 0)) | {
        Decision(3, 4, 0, 3, False): judging.Verdict()
    }
    assert [it.step for it in ranking.ranked(judged)] == [2, 1]


def test_a_sure_cost_outranks_a_slightly_higher_one_that_is_in_doubt():
    judged = verdicts((0, 0.25, 0.1), (1, 0.2, 0.02), (2, 0.5, 0.1))
    assert [it.step for it in ranking.ranked(judged)] == [2, 1, 0]


def test_more_worlds_go_only_to_a_turn_whose_place_is_in_doubt():
    settled = (0, 0.9, 0.2), (1, 0.3, 0.01), (2, 0.2, 0.01)
    assert ranking.closest_call(verdicts(*settled), 2) is None
    assert ranking.closest_call(verdicts(*settled, (3, 0.22, 0.08)), 2).step == 3
    assert ranking.closest_call(verdicts((0, 0.1, 0.5), (1, 0.1, 0.5)), 2) is None


@each_match
def test_judging_further_adds_worlds_in_which_play_goes_otherwise(rules):
    game = with_a_choice(rules)
    choice = rules, game.position, game.legal_actions()[-1:]
    first = judging.judge(*choice, HASTY)
    further = judging.judge_further(*choice, first, HASTY)
    assert further.gaps[: len(first.gaps)] == first.gaps
    assert len(set(further.gaps)) > len(set(first.gaps))


def test_a_cost_is_the_mean_of_those_at_each_depth():
    rules = threekeeps.new("holdings", edition=1).rules
    game = with_a_choice(rules)

    def cost(*depths):
        changed = replace(rules, analysis=replace(rules.analysis, study_depths=depths))
        care = HASTY._replace(precision=1)
        return judging.judge(changed, game.position, game.legal_actions()[-1:], care).cost

    assert 0 != cost(0) != cost(3)
    assert cost(0, 3) == pytest.approx(mean([cost(0), cost(3)]))


@each_match
def test_a_choice_is_judged_alike_however_the_hidden_facts_lay(rules):
    game = with_a_choice(rules)
    twin = threekeeps.sample(game.view(game.to_act), "other facts")
    assert twin.position.view("all") != game.position.view("all")
    played = game.legal_actions()[-1:]
    real, other = (judging.judge(rules, it.position, played, HASTY) for it in (game, twin))
    assert real == other and real.better


def test_the_same_attack_is_lucky_in_some_worlds_and_unlucky_in_others():
    game, bot = threekeeps.new("kingskeep", 2, edition=2), threekeeps.bot("kingskeep", "normal", 1)
    while game.view(None)["throne"]["ruler"] is None:
        before, action = game.copy(), bot.choose(game.view(game.to_act), game.legal_actions())
        game.apply(action)
    worlds = [threekeeps.sample(before.view(before.to_act), seed).position for seed in range(12)]
    gains = [judging.luck(game.rules, world, [action]) for world in worlds]
    assert min(gains) < 0 < max(gains)
    assert abs(mean(gains)) < pstdev(gains)


@each_match
def test_a_suggestion_is_legal_and_has_a_reason(rules):
    game = some_way_in(rules, 9)
    action, (reason, _) = suggestion(rules, game.view(game.to_act), "seed")
    assert action in game.legal_actions()
    assert reason[0].isupper() and reason.endswith(".")
