"""The yard as text, for terminals."""

from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import LETTERS
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle
from threekeeps.games.dawn.night.words import bank_in_words
from threekeeps.games.dawn.night.yard import (
    DECOY,
    DIRECTIONS,
    HEART,
    LANTERN,
    NAMES,
    PIT,
    SIDE,
    TILES,
    WALL,
    lit_by,
    tiles_with,
)
from threekeeps.games.dawn.view.catalogue import title

_SIGNS = {WALL: "#", LANTERN: "*", PIT: "o", DECOY: "?"}
KEY = "@ Heart  # wall  * lantern  : lit  o pit  ? decoy"


def draw(view: wire.View) -> str:
    puzzle = read_puzzle(view["puzzle"])
    heading = f"Night {view['night']}, score {view['score']}. In the bank: {bank_in_words(puzzle.bank)}."
    return "\n".join([heading, draw_yard(puzzle), KEY])


def draw_yard(puzzle: Puzzle) -> str:
    """The yard, with its creatures listed below. A shared tile shows the earliest letter."""
    lit = lit_by(tiles_with(LANTERN, puzzle.pieces))
    signs = [":" if tile in lit else "." for tile in TILES]
    for tile, kind in puzzle.pieces.items():
        signs[tile] = _SIGNS[kind]
    for who, creature in reversed(list(enumerate(puzzle.creatures))):
        signs[creature.at] = LETTERS[who]
    signs[HEART] = "@"
    lines = ["  " + " ".join(name[0] for name in NAMES[:SIDE])]
    lines += [f"{row + 1} " + " ".join(signs[row * SIDE : (row + 1) * SIDE]) for row in range(SIDE)]
    for who, (kind, at, pace, quirk, heading) in enumerate(puzzle.creatures):
        facing = "" if heading is None else f", facing {DIRECTIONS[heading]}"
        lines.append(f"{LETTERS[who]}: {title(kind, pace, quirk)} at {NAMES[at]}{facing}")
    return "\n".join(lines)
