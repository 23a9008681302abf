from statistics import mean, pstdev

import pytest

import threekeeps
from benchmarks.review_blunders import BLUNDERS, planted
from tests.core.test_chances import each_match
from threekeeps.core.review import judging, reviewing
from threekeeps.core.review.reviewing import begin_review
from threekeeps.core.suggestions import suggestion

HASTY = judging.Care(effort=0.05, worlds=range(5, 10), precision=0.03)


@pytest.fixture(autouse=True)
def _hasty(monkeypatch):
    monkeypatch.setattr(judging, "STUDY", HASTY)
    monkeypatch.setattr(reviewing, "USUAL_STUDIES", 4)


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


@pytest.mark.parametrize("name", BLUNDERS)
def test_a_planted_blunder_is_named(name):
    game, steps = next(filter(None, (planted(name, 2, str(n), BLUNDERS[name][0]) for n in range(20))))
    review, record = reviewed(game), game.record()
    points = review["turning_points"]
    assert len(points) == 3 and any(point["step"] in steps for point in points)
    for point in points:
        then = threekeeps.load(record | {"actions": record["actions"][: point["step"]]})
        assert then.to_act == point["seat"]
        assert point["text"].startswith(f"{game.rules.progress(then.position)}: ")
        assert point["better"]["actions"] != record["actions"][point["step"] : point["end"]]
        for action in point["better"]["actions"]:
            then.apply(action)
        assert then.view(point["seat"]) == point["better"]["view"]
    assert review["chances"][-1]["step"] == len(record["actions"])
    assert review["chances"][-1]["chances"] == threekeeps.chances(game.view(None))


@pytest.mark.parametrize(("name", "players"), [("holdings", 2), ("kingskeep", 4)])
def test_the_first_edition_has_reviews_too(name, players):
    game = some_way_in(threekeeps.new(name).rules, 10, players, "random")
    game.resign(0)
    review = reviewed(game)
    named = {point["seat"] for point in review["turning_points"]}
    assert named and named.isdisjoint(point["seat"] for point in review["other_points"])
    assert {len(at["chances"]) for at in review["chances"]} == {players}


@each_match
def test_a_choice_is_judged_alike_however_the_hidden_facts_lay(rules):
    game = some_way_in(rules, 7)
    while len(game.legal_actions()) < 5:
        game.apply(game.legal_actions()[0])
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
