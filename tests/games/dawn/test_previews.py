import pytest

import threekeeps
from threekeeps.games.dawn import FIRST_DATE
from threekeeps.games.dawn.view.previews import previews

TWO_SEEKERS = {
    "creatures": [{"kind": "seeker", "at": "e1"}, {"kind": "seeker", "at": "a5", "pace": "slow"}],
    "bank": {"wall": 2},
}


def way_of(letter, game):
    return [step["to"] for step in previews(game.position)["steps"] if step["by"] == letter]


@pytest.mark.parametrize("options", [{}, {"date": FIRST_DATE.isoformat()}], ids=["endless", "watch"])
def test_a_scored_run_has_no_previews(options):
    assert previews(threekeeps.new("dawn", seed=1, **options).position) == {}


def test_a_past_watch_in_practice_has_them():
    game = threekeeps.new("dawn", date=FIRST_DATE.isoformat(), practice=True)
    assert previews(game.position)["through"]


def test_every_path_is_whole_even_after_the_first_creature_gets_in():
    game = threekeeps.new("dawn", puzzle=TWO_SEEKERS)
    assert way_of("A", game) == ["e2", "e3", "e4", "e5"]
    assert way_of("B", game) == ["b5", "c5", "d5", "e5"]
    assert previews(game.position)["through"] == ["A", "B"]


def test_paths_follow_the_pieces_and_foretell_the_night():
    game = threekeeps.new("dawn", puzzle=TWO_SEEKERS)
    game.apply({"type": "place", "kind": "wall", "at": "e3"})
    assert previews(game.position)["through"] == ["B"]
    game.apply({"type": "place", "kind": "wall", "at": "c5"})
    foretold = previews(game.position)
    game.apply({"type": "hold"})
    [played] = [event for event in game.events(0) if event["type"] == "night_played"]
    assert foretold == {"steps": played["steps"], "through": []}
