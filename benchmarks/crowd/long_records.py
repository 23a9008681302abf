"""Long records of Till Dawn, made without dealing every night: one real night comes again and again."""

import json
from collections import Counter
from functools import cache

import threekeeps
from threekeeps.games.dawn.night.standing import aged
from threekeeps.games.dawn.night.yard import NAMES
from threekeeps.games.dawn.rules.run import outcome


@cache
def _run_until(night):
    """A run as it stands when this night is ready to be held, and that night's creatures as stored."""
    game = threekeeps.new("dawn", seed="long", par=False)
    for number in range(1, night + 1):
        while game.events(0)[-1].get("outcome") != "holds":
            game.apply({"type": "hint"})
        if number < night:
            game.apply({"type": "hold"})
    deals = [found for found in game.record()["searches"].values() if "creatures" in found]
    return game, deals[-1]["creatures"]


def long_run(nights=10**9, *, most_bytes=2 * 2**20, repeated=16):
    """A retired run of so many nights, or as many as fit into the bytes."""
    game, creatures = _run_until(repeated)
    game = game.copy()
    run = game.position
    whole, size = dict(run.puzzle.pieces), len(json.dumps(game.record()))
    while run.tonight.number <= nights and size < most_bytes - 4096:
        standing = aged(outcome(run.puzzle)[1], run.tonight.nights_left).pieces
        plan = {tile: kind for tile, kind in whole.items() if tile not in standing}
        found = {
            "creatures": creatures,
            "new_pieces": dict(Counter(plan.values()) - Counter(run.puzzle.bank)),
            "plan": [f"{kind} {NAMES[tile]}" for tile, kind in sorted(plan.items())],
            "in_the_way": [],
        }
        game.play(game.check({"type": "hold"}), found)
        places = [{"type": "place", "kind": kind, "at": NAMES[tile]} for tile, kind in plan.items()]
        for place in places:
            game.apply(place)
        size += len(json.dumps([found, places], separators=(",", ":"))) + 24
    game.resign(0)
    return game.record()
