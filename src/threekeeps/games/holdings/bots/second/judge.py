"""What makes a position good in the second edition, and by how much."""

from threekeeps.games.holdings.bots.laying import territory
from threekeeps.games.holdings.bots.second.forces import claim_reach, forces, open_land, roads
from threekeeps.games.holdings.bots.second.survey import siege_turns
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM
from threekeeps.games.holdings.rules.grid import distance, mask_of, ripples, spread
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.shapes import SIZE
from threekeeps.games.holdings.rules.state import State

# A logistic fit to 700 games between bots like ``normal``, with the two sides evened out where it was noisy.
# Open ground and tiles in hand fitted to 0 or less, as a bot holds only tiles that do not fit: those are set.
_LEADS = (0.8, 0.15, -1.36, -1.36)
_OWN_ASSETS = (2.0, 3.1, 4.8, 6.3, 13.0, 10.0, 0.2, 2.0, 0.77, 0.37, 0.14, 2.5, 4.0)
_FOE_ASSETS = (-2.1, -3.2, -4.9, -6.2, -13.4, -9.8, -0.2, -1.9, -0.36, -0.27, -0.14, -2.0, -0.6)
_OWN_SIEGE = (1.98, -0.7, -0.35, 1.06, 0.35, 0)
_FOE_SIEGE = (-1.52, 0.55, 0.25, -1.07, -0.28, 0)
WEIGHTS = (*_LEADS, *_OWN_ASSETS, *_FOE_ASSETS, *_OWN_SIEGE, *_FOE_SIEGE)


def features(state: State) -> list[float]:
    """What ``WEIGHTS`` weigh, from the side of the acting seat."""
    own, foe, turns = state.own, state.foe, state.turns_left + 1
    room = state.edition.board & ~(own.land.cells | foe.land.cells)
    open_ground = territory(own.land.cells, foe.land.cells, room) * min(turns, 5) / 5
    counts = [own.land.size - foe.land.size, open_ground, 1, state.seat]
    counts += _assets(state, own, foe, turns) + _assets(state, foe, own, turns - state.seat)
    return [
        # A lead counts for more as the time to make it up runs out.
        *(count / (turns + 6) for count in counts),
        *_siege(state, own, foe, turns),
        *_siege(state, foe, own, turns - state.seat),
    ]


def _assets(state: State, own: Holding, foe: Holding, turns: int) -> list[float]:
    """One side's soldiers, buildings, tiles in hand and savings, then what it threatens."""
    edition, life = state.edition, min(turns, 4) / 4
    army = dict.fromkeys((BLADE, RAM, CLAIMER), 0.0)
    output = army.copy()
    for kind in own.soldiers.values():
        army[kind] += life
    for kind, _, due in own.buildings.values():
        output[edition.buildings[kind].musters] += max(turns - due, 0) / 10
    in_hand = sum(SIZE[tile.shape] + 3 * len(tile.buildings) * life for tile in own.captured) * (turns > 0)
    ready, ways = forces(own, edition, 0 if own is state.own else 1), roads(state, foe)
    now, soon = (claim_reach(ready[CLAIMER], ways, steps) for steps in (edition.steps, 3 * edition.steps))
    blades, rams, prey = spread(ready[BLADE]), spread(ready[RAM]), forces(foe, edition, -1)
    walls = mask_of(cell for cell, it in foe.buildings.items() if it.kind != CASTLE)
    shelter = walls & ~rams | mask_of(foe.soldiers)
    cuts = [(foe.land.limb(tile).bit_count(), tile.mask) for tile in foe.land.tiles[1:]]
    return [
        *army.values(),
        *output.values(),
        in_hand,
        own.savings * max(turns - 2, 0) / 10,
        max([size for size, tile in cuts if tile & now and not tile & shelter], default=0) * (turns > 0),
        max([size for size, tile in cuts if tile & soon and not tile & shelter], default=0) * life,
        max([size for size, _ in cuts], default=0) * life,
        life * (rams & walls & ~prey[BLADE]).bit_count(),
        life * (blades & prey[RAM] | (blades | rams) & prey[CLAIMER]).bit_count(),
    ]


def _siege(state: State, own: Holding, foe: Holding, turns: int) -> list[float]:
    castle = foe.land.castle
    rings = ripples(castle.mask, open_land(state, foe))
    attackers, guards = forces(own, state.edition, 1), forces(foe, state.edition, 2)
    wait = siege_turns(state, foe, rings, attackers)
    nearness = 0.7**wait * (wait <= turns)
    keep = foe.buildings.get(castle.at)
    return [
        nearness,
        nearness * (distance(rings, guards[BLADE]) <= 2 * wait),
        nearness * (distance(rings, guards[RAM]) <= 2 * wait),
        (1 - (keep.health if keep else 0) / state.edition.buildings[CASTLE].health) * min(turns, 6) / 6,
        0.85 ** distance(rings, attackers[RAM]) * min(turns, 8) / 8,
        0.85 ** distance(rings, own.land.cells) * min(turns, 8) / 8,
    ]
