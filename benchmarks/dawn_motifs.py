"""What a plan of Till Dawn shows, read from the trace of its night and not from the dealer's intent."""

from threekeeps.games.dawn.night.creatures import CHARGER, LETTERS, MIMIC, SEEKER
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import trace
from threekeeps.games.dawn.night.yard import DECOY, NAMES, tiles_with


def motifs_of(faced, plan):
    built = faced.placing(plan)
    before, after = (paths_in(puzzle) for puzzle in (faced, built))
    steps = [step for path in after for step in path]
    blocks = [block["by"] for step in steps for block in step["blocked"]]
    decoys = [NAMES[tile] for tile in tiles_with(DECOY, plan)]
    moved = [path for path, old in zip(after, before, strict=True) if leaves(path, old)]
    seeking = [each._replace(kind=SEEKER) if each.kind == MIMIC else each for each in faced.creatures]
    chargers = [path for path, each in zip(after, faced.creatures, strict=True) if each.kind == CHARGER]
    found = {
        "a blocker that turns a creature into a pit": any(
            path[-1]["did"] == "spring" and any(step["blocked"] for step in path) for path in moved
        ),
        "a decoy that pulls two off their line": sum(
            any(step["goal"] in decoys for step in path) for path in moved
        )
        >= 2,
        "a lantern that dazzles and fences": "light" in blocks
        and any(step["did"] == "dazzled" for step in steps),
        "a mimic misled": not Horde(seeking).is_held_by(built.pieces),
        "a charger left alone": any(not path[-1]["gone"] and path not in moved for path in chargers),
    }
    return [name for name, is_found in found.items() if is_found]


def paths_in(puzzle):
    steps = trace(puzzle, past_fall=True)["steps"]
    return [[step for step in steps if step["by"] == letter] for letter in LETTERS[: len(puzzle.creatures)]]


def leaves(path, old):
    """Whether a creature steps on a tile that it did not before."""
    return not {step["to"] for step in path} <= {step["to"] for step in [*old, {"to": old[0]["from"]}]}
