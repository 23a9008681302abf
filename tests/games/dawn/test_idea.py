import pytest

from tests.games.dawn.support import piece, written
from threekeeps.games.dawn.night.idea import idea_of
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle


@pytest.mark.parametrize(
    ("creatures", "standing", "plan", "sentence"),
    [
        (["flanker a2", "flanker i1"], [], ["wall e3"], "The wall on e3 stops A and B."),
        (["seeker a1 slow"], [], [], "The yard holds as it stands."),
        (
            ["seeker a1", "seeker b1", "seeker e9"],
            [],
            ["wall d3", "wall c4", "pit e7"],
            "The walls on d3 and c4 corner A and B, and the pit on e7 takes C.",
        ),
        (["seeker a1"], ["wall d3"], ["wall c4"], "The old wall on d3 and the wall on c4 corner A."),
        (
            ["seeker f1", "seeker i1"],
            [],
            ["wall e1", "decoy d1"],
            "The decoy on d1 draws A and B up against the wall on e1.",
        ),
        (
            ["flanker a2", "seeker d1"],
            [],
            ["decoy d2", "pit b2"],
            "The pit on b2 takes A, and the decoy on d2 takes B.",
        ),
        (["flanker a3"], [], ["wall d3", "pit c4"], "The wall on d3 turns A into the pit on c4."),
        (
            ["charger e1 south", "charger a3 east"],
            [],
            ["wall e2"],
            "The wall on e2 turns A away, and B can be left alone.",
        ),
        (
            ["moth a1", "seeker e1 dusk"],
            [],
            ["lantern d3"],
            "The lantern on d3 dazzles A, and the light of the lantern stops B.",
        ),
        (
            ["charger e1 south", "mimic a3"],
            [],
            ["wall e2"],
            "The wall on e2 turns A away, and B is led astray by A.",
        ),
        (
            ["seeker e1 slow breaker"],
            [],
            ["wall e2", "wall e3"],
            "A can smash the wall on e2, but not get past the wall on e3.",
        ),
        (
            ["seeker d1", "flanker i5", "flanker i6", "seeker i7", "seeker i8", "flanker i9 breaker"],
            [],
            ["wall i3", "decoy i2", "pit d2"],
            "The decoy on i2 keeps C, D, E and F out until dawn, the wall on i3 turns B into the decoy, "
            "and the pit on d2 takes A.",
        ),
    ],
)
def test_the_idea_says_what_the_pieces_do(creatures, standing, plan, sentence):
    puzzle = read_puzzle(written(*creatures, pieces=standing, wall=2, lantern=1, pit=1, decoy=1))
    pieces = read_pieces(list(map(piece, plan)))
    assert puzzle.is_answered_by(pieces)
    assert idea_of(puzzle, pieces) == sentence
