"""A night told afterwards, from the simulation's log: turn by turn, or step by step with the reasons."""

from collections.abc import Iterable

from threekeeps.core.position import Json
from threekeeps.core.words import listed
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import CHARGER, LETTERS, Charging, Copying, Course, LanternBound
from threekeeps.games.dawn.night.puzzle import Puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.night.simulation import (
    ON_DECOY,
    ON_HEART,
    ON_PIT,
    ON_WALL,
    TURNS,
    Breach,
    Horde,
    Step,
)
from threekeeps.games.dawn.night.yard import (
    AHEAD,
    BLOCKERS,
    DIRECTIONS,
    HEART,
    LANTERN,
    NAMES,
    Pieces,
    Tile,
    lit_by,
    tiles_with,
    without,
)

_STEP_KINDS: dict[int, wire.StepKind] = {
    ON_WALL: "smash",
    ON_PIT: "spring",
    ON_DECOY: "tear",
    ON_HEART: "reach",
}
_STEP_KINDS_IN_WORDS = {
    "move": "it went {way}",
    "smash": "it smashed the wall to the {way}",
    "spring": "it went {way} and fell into the pit",
    "tear": "it went {way}, tore the decoy and was gone with it",
    "reach": "it went {way} and reached the Heart",
    "stay": "it stayed",
}
_OBSTACLES_IN_WORDS = {"wall": "a wall", "lantern": "a lantern", "light": "the light", "edge": "the edge"}


def outcome(puzzle: Puzzle) -> tuple[Breach | None, Pieces]:
    """Who ended the night, if anyone did, and the pieces left."""
    log: list[Step] = []
    breaches = Horde(puzzle.creatures).play(puzzle.pieces, log=log)
    return breaches[0] if breaches else None, _left(puzzle.pieces, log)


def survivors(horde: Horde, pieces: Pieces) -> Pieces:
    """The pieces left at dawn, were the night to go on after a breach."""
    log: list[Step] = []
    horde.play(pieces, len(LETTERS), log)
    return _left(pieces, log)


def simulate(puzzle: Puzzle) -> Json:
    """A night as it stands, with every creature's tile after each turn."""
    log: list[Step] = []
    breaches = Horde(puzzle.creatures).play(puzzle.pieces, log=log)
    where: list[str | None] = [NAMES[creature.at] for creature in puzzle.creatures]
    turns = []
    for turn in range(1, (breaches[0].turn if breaches else TURNS) + 1):
        for when, who, _, _, _, to, cell in log:
            if when == turn and not cell & ON_WALL:
                where[who] = None if cell & (ON_PIT | ON_DECOY) else NAMES[to]
        turns.append(where.copy())
    left = write_pieces(_left(puzzle.pieces, log))
    return {"held": not breaches, "fall": _first_breach(breaches), "turns": turns, "pieces": left}


def trace(puzzle: Puzzle, past_fall: bool = False) -> wire.Trace:
    """A night step by step. ``past_fall`` plays on after the Heart is reached, to show every path whole."""
    log: list[Step] = []
    breaches = Horde(puzzle.creatures).play(puzzle.pieces, len(LETTERS) if past_fall else 0, log)
    pieces = dict(puzzle.pieces)
    steps = []
    last_told: dict[int, str] = {}
    for step in log:
        _, who, _, _, way, to, _ = step
        told = _tell_step(step, puzzle.creatures[who].kind, pieces)
        if way is not None or told["why"] != last_told.get(who):
            steps.append(told)
        last_told[who] = told["why"]
        pieces.pop(to, None)
    return {
        "puzzle": write_puzzle(puzzle),
        "lit": write_lit(puzzle.pieces),
        "steps": steps,
        "held": not breaches,
        "fall": _first_breach(breaches),
        "pieces": write_pieces(pieces),
    }


def write_lit(pieces: Pieces) -> list[str]:
    return [NAMES[tile] for tile in sorted(lit_by(tiles_with(LANTERN, pieces)))]


def write_breach(breach: Breach) -> wire.Breach:
    return {"turn": breach.turn, "by": LETTERS[breach.who]}


def _first_breach(breaches: list[Breach]) -> wire.Breach | None:
    return write_breach(breaches[0]) if breaches else None


def _left(pieces: Pieces, log: Iterable[Step]) -> Pieces:
    # No piece outlasts a step onto its tile: it was smashed, sprung or torn.
    return without(pieces, (to for *_, to, _ in log))


def _tell_step(step: Step, kind: str, pieces: Pieces) -> wire.Step:
    turn, who, at, course, way, to, cell = step
    goal = course.goal(at)
    did: wire.StepKind
    if way is None:
        did = "dazzled" if isinstance(course, LanternBound) and goal is None else "stay"
    else:
        did = next((deed for met, deed in _STEP_KINDS.items() if cell & met), "move")
    heading = course.heading if way is None and isinstance(course, Charging) else way
    told: wire.Step = {
        "turn": turn,
        "by": LETTERS[who],
        "did": did,
        "from": NAMES[at],
        "to": NAMES[at if did == "smash" else to],
        "direction": None if way is None else DIRECTIONS[way],
        "heading": DIRECTIONS[heading] if kind == CHARGER and heading is not None else None,
        "goal": None if goal is None else NAMES[goal],
        "blocked": _blocked(course, at, way, pieces),
        "piece": {"kind": pieces[to], "at": NAMES[to]} if to in pieces else None,
        "gone": did in ("spring", "tear"),
        "why": "",
    }
    told["why"] = _why(told, _motive(course, goal, who))
    return told


def _blocked(course: Course, at: Tile, taken: int | None, pieces: Pieces) -> list[wire.Blocked]:
    """The directions tried before the one taken, and what stood in each."""
    blocked: list[wire.Blocked] = []
    for way in course.directions(at):
        if way == taken:
            break
        tile = AHEAD[at][way]
        by = "edge" if tile is None else pieces[tile] if pieces.get(tile) in BLOCKERS else "light"
        blocked.append({"direction": DIRECTIONS[way], "at": None if tile is None else NAMES[tile], "by": by})
    return blocked


def _motive(course: Course, goal: Tile | None, who: int) -> str:
    if isinstance(course, Charging):
        return f"Charging {DIRECTIONS[course.heading]}"
    if isinstance(course, Copying):
        return f"Copying {LETTERS[who - 1]}"
    if goal is None:
        return "Dazzled by the light"
    if goal == HEART:
        return "Making for the Heart"
    return f"Drawn by the {'lantern' if isinstance(course, LanternBound) else 'decoy'} at {NAMES[goal]}"


def _why(told: wire.Step, motive: str) -> str:
    if told["did"] == "dazzled":
        return f"{motive}, it stays for the rest of the night."
    deed = _STEP_KINDS_IN_WORDS[told["did"]].format(way=told["direction"])
    if not told["blocked"]:
        return f"{motive}, {deed}."
    obstacles = [
        f"{block['direction']} {'by' if index else 'was blocked by'} {_OBSTACLES_IN_WORDS[block['by']]}"
        for index, block in enumerate(told["blocked"])
    ]
    return f"{motive}: {listed(obstacles)}, so {deed}."
