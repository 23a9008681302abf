import pytest

import threekeeps
from threekeeps.games import rules_of

LESSONS = rules_of("holdings").lessons


def played(lesson):
    game = threekeeps.new("holdings", lesson=lesson.name)
    for step in lesson.steps:
        assert bool(step.say) == (game.to_act == 0), "The learner, and only the learner, is told what to do."
        game.apply(step.action)
    return game


def events_of(name):
    game = played(next(lesson for lesson in LESSONS if lesson.name == name))
    return game, {event["type"]: event for event in game.events(0)}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_plays_on_the_real_rules_and_reloads(lesson):
    game = played(lesson)
    assert threekeeps.load(game.record()).view(0) == game.view(0)


def test_the_first_lesson_lays_builds_and_lifts_the_fog():
    assert threekeeps.new("holdings", lesson="land").view(0)["holdings"][1]["outline"]
    game, events = events_of("land")
    assert events["build"]["building"]["kind"] == "lodge"
    assert "grow" in events
    assert game.events(0)[-1]["type"] == "join"


def test_the_second_lesson_severs_a_limb_and_closes_a_loop():
    game, events = events_of("neck")
    assert len(events["claim"]["severed"]) == len(events["claim"]["lost"]) == 2
    assert [building["kind"] for building in events["lay"]["buildings"]] == ["workshop"]
    land = game.position.own.land
    assert all(land.limb(tile) == tile.mask for tile in land.tiles[1:])


def test_the_third_lesson_clears_breaks_and_claims_the_castle():
    game, _ = events_of("castle")
    blows = [event["outcome"] for event in game.events(0) if event["type"] == "strike"]
    assert blows == ["kill", "damage", "break"]
    assert (game.result.winners, game.result.reason) == ((0,), "castle")
