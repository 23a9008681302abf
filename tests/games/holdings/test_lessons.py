import pytest

import threekeeps
from threekeeps.games import rules_of

each_edition = pytest.mark.parametrize("edition", [1, 2])


def played(name, edition):
    game = threekeeps.new("holdings", edition=edition, lesson=name)
    for step in rules_of("holdings", edition).lesson(name).steps:
        assert bool(step.say) == (game.to_act == 0), "The learner, and only the learner, is told what to do."
        assert len(step.say) < 190, "The coach has room for two lines."
        game.apply(step.action)
    return game, {event["type"]: event for event in game.events(0)}


def test_the_first_lesson_lays_builds_and_lifts_the_fog():
    assert threekeeps.new("holdings", lesson="land").view(0)["holdings"][1]["outline"]
    game, events = played("land", 1)
    assert events["build"]["building"]["kind"] == "lodge"
    assert "grow" in events
    assert game.events(0)[-1]["type"] == "join"


def test_the_first_lesson_of_the_second_edition_saves_builds_reaches_one_tile_and_musters():
    game, events = played("land", 2)
    assert (events["build"]["building"]["kind"], events["muster"]["kind"]) == ("barracks", "claimer")
    assert game.view(0)["holdings"][1]["tiles"] == events["reach"]["tiles"]
    assert game.view(0)["holdings"][1]["outline"]


@each_edition
def test_the_second_lesson_severs_a_limb_and_closes_a_loop(edition):
    game, events = played("neck", edition)
    assert len(events["claim"]["severed"]) == len(events["claim"]["lost"]) == 2
    assert [building["kind"] for building in events["lay"]["buildings"]] == ["workshop"]
    land = game.position.own.land
    assert all(land.limb(tile) == tile.mask for tile in land.tiles[1:])


@each_edition
def test_the_third_lesson_clears_breaks_and_claims_the_castle(edition):
    game, _ = played("castle", edition)
    blows = [event["outcome"] for event in game.events(0) if event["type"] == "strike"]
    assert blows == ["kill", "damage", "break"]
    assert (game.result.winners, game.result.reason) == ((0,), "castle")
