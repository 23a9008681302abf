import pytest

from tests.games.dawn.support import CASES, written
from threekeeps.games.dawn.night.puzzle import read_puzzle
from threekeeps.games.dawn.night.trace import trace


def steps(*creatures, pieces=(), past_fall=False):
    return trace(read_puzzle(written(*creatures, pieces=pieces)), past_fall)["steps"]


def test_the_steps_alone_replay_every_case():
    for case in CASES:
        night, expected = trace(read_puzzle(case["puzzle"])), case["expect"]
        where = [creature["at"] for creature in night["puzzle"]["creatures"]]
        pieces = night["puzzle"]["pieces"]
        for turn, tiles in enumerate(expected["turns"], 1):
            for step in (step for step in night["steps"] if step["turn"] == turn):
                who = ord(step["by"]) - ord("A")
                assert step["from"] == where[who]
                where[who] = None if step["gone"] else step["to"]
                pieces = [piece for piece in pieces if piece != step["piece"]]
            assert where == tiles, case["name"]
        assert pieces == night["pieces"] == expected["pieces"]
        assert (night["held"], night["fall"]) == (expected["held"], expected["fall"])


def test_a_step_says_all_that_a_screen_needs():
    assert steps("seeker a3", pieces=["wall b3"])[0] == {
        "turn": 1,
        "by": "A",
        "did": "move",
        "from": "a3",
        "to": "a4",
        "direction": "south",
        "heading": None,
        "goal": "e5",
        "blocked": [{"direction": "east", "at": "b3", "by": "wall"}],
        "piece": None,
        "gone": False,
        "why": "Making for the Heart: east was blocked by a wall, so it went south.",
    }


@pytest.mark.parametrize(
    ("creature", "pieces", "did", "why"),
    [
        ("seeker e4", [], "reach", "Making for the Heart, it went south and reached the Heart."),
        ("seeker e1", ["pit e2"], "spring", "Making for the Heart, it went south and fell into the pit."),
        ("seeker e1", ["decoy f1"], "tear", "Drawn by the decoy at f1, it went east, tore the decoy"),
        ("breaker seeker e1", ["wall e2"], "smash", "it smashed the wall to the south."),
        ("seeker e1", ["lantern e2"], "stay", "south was blocked by a lantern, so it stayed."),
        ("dusk seeker e1", ["lantern d3"], "stay", "south was blocked by the light, so it stayed."),
        ("moth e1", ["lantern a1"], "move", "Drawn by the lantern at a1, it went west."),
        ("moth e1", ["lantern d1"], "dazzled", "Dazzled by the light, it stays for the rest of the night."),
        ("charger e1 north", ["wall f1"], "move", "north was blocked by the edge and east by a wall, so it"),
    ],
)
def test_a_step_says_why(creature, pieces, did, why):
    first = steps(creature, pieces=pieces)[0]
    assert first["did"] == did
    assert why in first["why"]


def test_a_mimic_names_its_leader():
    assert steps("seeker a5", "mimic e1")[1]["why"] == "Copying A, it went east."


def test_a_charger_tells_its_heading_even_when_shut_in():
    assert steps("charger i1 north")[0]["heading"] == "south"
    assert steps("charger a1 west", pieces=["wall a2", "wall b1"])[0]["heading"] == "west"


def test_staying_is_told_once():
    assert [step["did"] for step in steps("mimic e1", "mimic e1", pieces=["wall e2"])] == ["stay", "stay"]


def test_past_the_fall_every_path_is_whole():
    def arrivals(past_fall):
        night = steps("seeker e1", "seeker a1", past_fall=past_fall)
        return [step["by"] for step in night if step["did"] == "reach"]

    assert (arrivals(False), arrivals(True)) == (["A"], ["A", "B"])
