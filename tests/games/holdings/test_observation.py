"""The parts that the second edition adds to an observation."""

import re
from pathlib import Path

import threekeeps
from tests.games.holdings.support import second_on


def parts_of(edition, game=None):
    environment = threekeeps.envs.env("holdings", edition=edition).unwrapped
    environment.reset(seed=1)
    environment.game = game or environment.game
    return environment.parts(environment.observe("player_0")["observation"])


def test_the_added_parts_are_as_documented():
    page = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `holdings`, edition 2 adds \| `(\w+)` \| (.*?) \|", page, re.MULTILINE)
    added = list(parts_of(2).items())[len(parts_of(1)) :]
    shapes = [(name, ", ".join(map(str, part.shape))) for name, part in added]
    assert shapes == [(name, shape.replace("rows, columns", "10, 16")) for name, shape in rows]


def test_the_added_parts_show_the_fog_the_musters_and_the_savings():
    board = "Kc K:B Ab A a a kc k \n K K . . . . k k"
    parts = parts_of(2, second_on(board, due={"a1": 0}, homes={"b1": "c1"}, savings=(6, 9)))
    assert [plane.nonzero()[1].tolist() for plane in parts["fog"]] == [[0, 1, 0, 1], [6, 7, 6, 7]]
    assert [plane.nonzero()[1].tolist() for plane in parts["musters"]] == [[0], [1], [1]]
    assert parts["savings"].tolist() == [0.5]
