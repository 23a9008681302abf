"""How good a position looks, without playing on."""

from math import exp
from operator import mul

from threekeeps.games.holdings.bots.settling import territory
from threekeeps.games.holdings.bots.survey import distance, siege_distance, troops
from threekeeps.games.holdings.editions import BLADE, CLAIMER, MUSTERS, RAM, ROUNDS
from threekeeps.games.holdings.grid import mask_of, ripples, spread
from threekeeps.games.holdings.holding import Holding
from threekeeps.games.holdings.position import Field

WEIGHTS: tuple[float, ...] = ()


def chances(field: Field, seat: int) -> float:
    """A seat's chance of winning, from 0 to 1, as a turn opens or once the game is over."""
    if field.result:
        winners = field.result.winners
        return float(seat in winners) if winners else 0.5
    odds = sum(map(mul, WEIGHTS, features(field)))
    return 1 / (1 + exp(-odds if seat == field.seat else odds))


def features(field: Field) -> list[float]:
    """What ``WEIGHTS`` weigh, from the side of the acting seat."""
    own, foe = field.own, field.foe
    turns = ROUNDS - field.round
    room = field.edition.board & ~(own.land.cells | foe.land.cells)
    leads = [own.land.size - foe.land.size, territory(own.land.cells, foe.land.cells, room), 1, field.seat]
    # A cell or a soldier in hand counts for more as the time to make it up runs out.
    urgency = 1 / (turns + 4)
    counts = [*leads, *_assets(field, own, foe, turns), *_assets(field, foe, own, turns - field.seat)]
    return [
        *(count * urgency for count in counts),
        *_siege(own, foe, turns),
        *_siege(foe, own, turns - field.seat),
    ]


def _assets(field: Field, own: Holding, foe: Holding, turns: int) -> list[float]:
    life = min(turns + 1, 5) / 5
    army = dict.fromkeys((BLADE, RAM, CLAIMER), 0.0)
    coming, musters = army.copy(), army.copy()
    for kind in own.soldiers.values():
        army[kind] += life
    for kind, _, due in own.buildings.values():
        if due <= turns + 1:
            every = field.edition.buildings[kind].every
            coming[MUSTERS[kind]] += life * 0.7**due
            musters[MUSTERS[kind]] += max(turns - due, 0) / every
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
        *coming.values(),
        *musters.values(),
        sum(bool(tile.slots) for tile in own.captured),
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
