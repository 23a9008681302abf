"""What makes a position good in the first edition, and by how much."""

from threekeeps.games.holdings.bots.first.survey import siege_distance, troops
from threekeeps.games.holdings.bots.laying import territory
from threekeeps.games.holdings.rules.editions import BLADE, CLAIMER, RAM
from threekeeps.games.holdings.rules.grid import distance, mask_of, ripples, spread
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.state import State

# A logistic fit to games between bots like ``normal``, with the two sides evened out where it was noisy.
_LEADS = (1.24, 0.124, -2.55, 8.08)
_OWN_ASSETS = (2.5, 4.0, 2.9, 6.0, 9.5, 1.6, 1.04, 0.05, 2.3, 0.3)
_FOE_ASSETS = (-3.0, -3.7, -2.9, -5.5, -10.2, -1.5, -1.11, -0.08, -2.6, -0.5)
_OWN_SIEGE = (5.35, -0.668, -3.53, -0.3, 2.12, -0.619)
_FOE_SIEGE = (-4.84, 1.67, 2.89, 0.187, -1.63, 0.628)
WEIGHTS = (*_LEADS, *_OWN_ASSETS, *_FOE_ASSETS, *_OWN_SIEGE, *_FOE_SIEGE)


def features(state: State) -> list[float]:
    """What ``WEIGHTS`` weigh, from the side of the acting seat."""
    own, foe = state.own, state.foe
    turns = state.turns_left
    room = state.edition.board & ~(own.land.cells | foe.land.cells)
    leads = [own.land.size - foe.land.size, territory(own.land.cells, foe.land.cells, room), 1, state.seat]
    # A cell or a soldier in hand counts for more as the time to make it up runs out.
    urgency = 1 / (turns + 4)
    counts = [*leads, *_assets(state, own, foe, turns), *_assets(state, foe, own, turns - state.seat)]
    return [
        *(count * urgency for count in counts),
        *_siege(own, foe, turns),
        *_siege(foe, own, turns - state.seat),
    ]


def _assets(state: State, own: Holding, foe: Holding, turns: int) -> list[float]:
    life = min(turns + 1, 5) / 5
    army = dict.fromkeys((BLADE, RAM, CLAIMER), 0.0)
    musters = army.copy()
    for kind in own.soldiers.values():
        army[kind] += life
    for kind, _, due in own.buildings.values():
        for wait in range(due, turns + 1, state.edition.buildings[kind].every):
            musters[state.edition.buildings[kind].musters] += 0.85**wait * min(turns - wait + 1, 5) / 5
    roads = (own.land.cells | foe.land.cells) & ~mask_of(foe.buildings)
    forces, shelter = troops(own, due=1), mask_of(foe.buildings) | mask_of(foe.soldiers)
    reach = {kind: spread(spread(mask) & roads | mask) for kind, mask in forces.items()}
    prey = troops(foe, due=-1)
    limbs = [foe.land.limb(tile) for tile in foe.land.tiles[1:]]
    in_reach = [
        limb.bit_count()
        for tile, limb in zip(foe.land.tiles[1:], limbs, strict=True)
        if tile.mask & reach[CLAIMER] and not tile.mask & shelter
    ]
    return [
        *army.values(),
        *musters.values(),
        max(in_reach, default=0),
        life * (sum(limb.bit_count() for limb in limbs) - foe.land.size),
        life * (reach[RAM] & mask_of(foe.buildings)).bit_count(),
        life * (reach[BLADE] & prey[RAM] | (reach[BLADE] | reach[RAM]) & prey[CLAIMER]).bit_count(),
    ]


def _siege(own: Holding, foe: Holding, turns: int) -> list[float]:
    castle = foe.land.castle
    rings = ripples(castle.mask, (own.land.cells | foe.land.cells) & ~mask_of(foe.buildings))
    forces, guards = troops(own, due=1), troops(foe, due=2)
    away = siege_distance(rings, foe, forces)
    nearness = 0.8**away * (away <= 2 * turns + 2)
    return [
        nearness,
        nearness * (distance(rings, guards[BLADE]) < min(away + 2, distance(rings, forces[BLADE]))),
        nearness * (distance(rings, guards[RAM]) < away + 2),
        (castle.at not in foe.buildings) * min(turns + 1, 4) / 4,
        0.85 ** distance(rings, forces[RAM]) * min(turns, 8) / 8,
        0.85 ** distance(rings, own.land.cells) * min(turns, 8) / 8,
    ]
