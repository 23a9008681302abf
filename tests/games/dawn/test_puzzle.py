import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.dawn.support import CASES, written
from threekeeps import BadInput
from threekeeps.games.dawn.night.puzzle import read_puzzle, write_puzzle


def test_what_is_written_reads_back_the_same():
    for case in CASES:
        puzzle = read_puzzle(case["puzzle"])
        assert read_puzzle(write_puzzle(puzzle)) == puzzle


def test_case_spaces_nulls_and_defaults_change_nothing():
    untidy = {
        " Creatures": [
            {"KIND": " Charger ", "at": "E1\t", "heading": "SOUTH", "pace": None, "quirk": "Dusk"},
            {"kind": "moth", "at": "a1", "quirk": None, "heading": None},
        ],
        "pieces": [{"kind": "WALL", "at": " e3"}],
        "bank": {"Pit ": 2.0},
    }
    assert write_puzzle(read_puzzle(untidy)) == {
        "creatures": [
            {"kind": "charger", "at": "e1", "pace": "normal", "quirk": "dusk", "heading": "south"},
            {"kind": "moth", "at": "a1", "pace": "normal"},
        ],
        "pieces": [{"kind": "wall", "at": "e3"}],
        "bank": {"wall": 0, "lantern": 0, "pit": 2, "decoy": 0},
    }


def one(**fields):
    return {"creatures": [{"kind": "seeker", "at": "e1", **fields}]}


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ([], "must be a JSON object, not a list"),
        ({}, 'has no "creatures"'),
        ({"creatures": {}}, '"creatures" must be a list'),
        ({"creatures": ["seeker"]}, "Creature A must be a JSON object"),
        ({**one(), "peices": []}, "unknown key, 'peices'"),
        ({**one(), "CREATURES": []}, 'gives "creatures" twice'),
        (one(kind="dragon"), "unknown kind, 'dragon'"),
        (one(kind=["seeker"]), "unknown kind, a list"),
        (one(pace="brisk"), "unknown pace, 'brisk'"),
        (one(quirk="shy"), "unknown quirk, 'shy'"),
        (one(at="j1"), "'j1', which is off the yard"),
        (one(at="a10"), "'a10', which is off the yard"),
        (one(at="e5"), "cannot start on the Heart"),
        (one(heading="south"), 'only a charger has a "heading"'),
        (one(kind="charger"), 'needs a "heading"'),
        (one(kind="charger", heading="up"), "unknown heading, 'up'"),
        (written(*["seeker e1"] * 27), "27 creatures, and a night has at most 26"),
        (written("seeker e1", pieces=["moat e3"]), "Piece 1 has an unknown kind, 'moat'"),
        (written("seeker e1", pieces=["wall e4"]), "e4 is in the courtyard"),
        (written("seeker e1", pieces=["wall e1"]), "Creature A starts on e1"),
        (written("seeker e1", pieces=["wall e3", "pit e3"]), "Two pieces stand on e3"),
        (written("seeker e1", moat=1), "unknown key, 'moat'"),
        *((written("seeker e1", wall=count), "whole number") for count in (-1, 1.5, "2", None, True, 10**30)),
        *((written("seeker e1", wall=float(count)), "whole number") for count in ("nan", "inf")),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(puzzle, cause):
    with pytest.raises(BadInput) as refusal:
        read_puzzle(puzzle)
    assert cause in str(refusal.value)


WORDS = st.sampled_from(["creatures", "pieces", "bank", "kind", "at", "heading", "charger", "wall", "e1"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@given(st.sampled_from(["creatures", "pieces", "bank"]), ANY_JSON)
def test_any_json_is_read_or_refused_plainly(key, value):
    try:
        puzzle = read_puzzle({**one(), key: value})
    except BadInput as refusal:
        assert str(refusal).endswith(".")
    else:
        assert read_puzzle(write_puzzle(puzzle)) == puzzle
