"""The players that Till Dawn's difficulty is measured with, and a way to let them play."""

from collections import Counter
from collections.abc import Callable

import threekeeps
from threekeeps.games.dawn.bots.beginner import drop_in_front, paths_in
from threekeeps.games.dawn.night.creatures import BREAKER
from threekeeps.games.dawn.night.puzzle import write_pieces
from threekeeps.games.dawn.night.yard import (
    BLOCKERS,
    DECOY,
    HEART,
    LANTERN,
    PIT,
    TILES,
    WALL,
    Pieces,
    distance,
    gaps,
)
from threekeeps.games.dawn.rules.notes import Night
from threekeeps.games.dawn.solving.solver import find, improve

Player = Callable[[Night], Pieces]

SAVER_WORK = 60_000
PAR_WORK = 90_000
RING = tuple(tile for tile in TILES if distance(tile, HEART) == 2)
"""The eight tiles that seal the courtyard."""


def saver(night):
    """Starts from the plan that proves the night, so it never falls, and searches for a smaller one."""
    return improve(night.faced, night.plan, SAVER_WORK).plan


def at_par(night):
    """Finds a plan of its own, and then the smallest that it can. It looks at the game's only if it must."""
    found = find(night.faced, SAVER_WORK)
    return improve(night.faced, found.plan if found.status == "solved" else night.plan, PAR_WORK).plan


def blind_ring(night):
    """Fills the gaps in the ring with its longest-lasting pieces, and never looks at the creatures."""
    return _first_affordable(night.faced, [(tile, (LANTERN, WALL, PIT, DECOY)) for tile in RING])


def watchful_ring(night):
    """Fills the busiest gaps first, each with the piece that best suits who is coming through it."""
    paths = paths_in(night.faced)
    traffic = Counter(tile for _, path in paths for tile in path)
    smashed = {tile for creature, path in paths if creature.quirk == BREAKER for tile in path}
    can_close = sum(night.faced.bank[kind] for kind in BLOCKERS) >= len(set(RING) - set(night.faced.pieces))

    def best_for(tile):
        blockers = (LANTERN, WALL) if tile in smashed else (WALL, LANTERN)
        # A blocker on one of the ring's corners only turns a creature aside.
        trap_is_better = traffic[tile] == 1 and (0 not in gaps(tile, HEART) or tile in smashed)
        return (PIT, DECOY, *blockers) if trap_is_better and not can_close else (*blockers, PIT, DECOY)

    gaps_by_traffic = sorted(RING, key=lambda tile: -traffic[tile])
    return _first_affordable(night.faced, [(tile, best_for(tile)) for tile in gaps_by_traffic])


def plain_dropper(night):
    """Puts a trap, or else a blocker, on the first free tile of each path to the Heart."""
    wishes = []
    for _, path in paths_in(night.faced):
        free = [tile for tile in path if not night.faced.refusal(tile) and tile not in dict(wishes)]
        wishes += [(tile, (PIT, DECOY, WALL, LANTERN)) for tile in free[:1]]
    return _first_affordable(night.faced, wishes)


def shrewd_dropper(night):
    """The easy bot: it knows where a blocker leaves no way round, and lets one stop several."""
    return drop_in_front(night.faced)


LAZY_PLAYERS = (blind_ring, watchful_ring, plain_dropper, shrewd_dropper)


def _first_affordable(faced, wishes):
    plan = {}
    for tile, kinds in wishes:
        now = faced.placing(plan)
        if not now.refusal(tile) and (kind := next((kind for kind in kinds if now.bank[kind]), None)):
            plan[tile] = kind
    return plan


def new_run(seed, **options):
    return threekeeps.new("dawn", seed, **{"par": False, **options})


def place(game, plan):
    for piece in write_pieces(plan):
        game.apply({"type": "place", **piece})


def play(game, player: Player, nights):
    """Let a player take the run for at most so many nights, and return how many it held."""
    for held in range(nights):
        place(game, player(game.position.tonight))
        game.apply({"type": "hold"})
        if game.result and not game.result.winners:
            return held
    return nights
