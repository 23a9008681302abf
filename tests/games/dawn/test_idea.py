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
            "The lantern on d3 dazzles A and fences out B.",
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
            "The wall on e2 takes A's one blow, and the wall on e3 stops A.",
        ),
        (
            ["seeker d1", "flanker i5", "flanker i6", "seeker i7", "seeker i8", "flanker i9 breaker"],
            [],
            ["wall i3", "decoy i2", "pit d2"],
            "The decoy on i2 holds C, D and E at the wall on i3 until it is too late, and takes B; "
            "the pit on d2 takes A; and the wall takes F's one blow.",
        ),
        # The others wait at the first wall, which does not turn them.
        (
            ["flanker c1", "flanker d1 fast", "seeker e1 breaker"],
            [],
            ["wall e2", "wall e3"],
            "The wall on e3 stops A, B and C; and the wall on e2 takes C's one blow.",
        ),
        # The decoy is A's goal for a while, but A would have gone that way without it.
        (
            ["flanker a9", "seeker b9 breaker", "seeker f9"],
            [],
            ["wall e8", "decoy d9"],
            "The decoy on d9 draws C up against the wall on e8 and takes B, and the wall stops A.",
        ),
        (
            ["moth h1", "seeker i6 slow", "seeker i8 fast dusk", "seeker f9", "flanker g9 slow"],
            [],
            ["lantern f6", "decoy g7", "pit f8"],
            "The lantern on f6 dazzles A and fences out C, the decoy on g7 delays B until dawn and takes E, "
            "and the pit on f8 takes D.",
        ),
        (
            ["seeker b1 breaker", "mimic f1", "seeker i2"],
            [],
            ["wall f4", "wall g5", "pit c3"],
            "The walls on f4 and g5 corner C, the pit on c3 takes A, and B is led astray by A.",
        ),
    ],
)
def test_the_idea_says_what_the_pieces_do(creatures, standing, plan, sentence):
    puzzle = read_puzzle(written(*creatures, pieces=standing, wall=2, lantern=1, pit=1, decoy=1))
    pieces = read_pieces(list(map(piece, plan)))
    assert puzzle.is_answered_by(pieces)
    assert idea_of(puzzle, pieces) == sentence
