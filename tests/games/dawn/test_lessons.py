import pytest

import threekeeps
from threekeeps.games.dawn import GAME, RULES, examine

NAMES = [lesson.name for lesson in GAME.newest.lessons]


def puzzle_of(name):
    return threekeeps.new("dawn", edition=2, lesson=name).view(0)["puzzle"]


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_falls_with_nothing_placed(name):
    game = threekeeps.new("dawn", edition=2, lesson=name)
    game.apply({"type": "hold"})
    assert game.result.reason == "fell"


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_needs_every_piece_that_it_gives(name):
    puzzle = puzzle_of(name)
    answer = examine(puzzle)
    assert (answer["status"], answer["minimal"]) == ("solved", True)
    assert len(answer["plan"]) == sum(puzzle["bank"].values())


@pytest.mark.parametrize("name", NAMES)
def test_hints_alone_win_a_lesson(name):
    game = threekeeps.new("dawn", edition=2, lesson=name)
    for _ in range(sum(puzzle_of(name)["bank"].values())):
        game.apply({"type": "hint"})
    game.apply({"type": "hold"})
    assert game.result.winners == (0,)


@pytest.mark.parametrize(("name", "piece"), [("decoy", "decoy"), ("moth", "lantern"), ("dusk", "lantern")])
@pytest.mark.parametrize("other", ["wall", "pit"])
def test_a_plainer_piece_cannot_stand_in_for_the_one_taught(name, piece, other):
    puzzle = puzzle_of(name)
    assert examine({**puzzle, "bank": {other: puzzle["bank"][piece]}})["status"] == "unsolvable"


def test_the_lessons_bring_in_every_creature_pace_quirk_and_piece():
    met = set()
    for puzzle in map(puzzle_of, NAMES):
        met.update(trait for creature in puzzle["creatures"] for trait in creature.values())
        met.update(kind for kind, count in puzzle["bank"].items() if count)
    words = RULES.catalogue()
    assert {name for group in ("kinds", "paces", "quirks", "pieces") for name in words[group]} <= met
