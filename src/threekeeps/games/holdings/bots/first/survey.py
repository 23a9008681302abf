"""What a bot works out about a position before it commands anyone."""

from collections.abc import Sequence

from threekeeps.games.holdings.bots.first.style import Style
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, FIRST, RAM
from threekeeps.games.holdings.rules.grid import BIT, distance, mask_of, ripples, spread
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State

_MUSTERS = {kind: figures.musters for kind, figures in FIRST.buildings.items()}


def troops(holding: Holding, due: int) -> dict[str, int]:
    """By kind, where its soldiers stand, and its buildings that muster within ``due`` turns."""
    masks = {BLADE: 0, RAM: 0, CLAIMER: 0}
    for cell, kind in holding.soldiers.items():
        masks[kind] |= BIT[cell]
    for cell, building in holding.buildings.items():
        if building.due <= due:
            masks[_MUSTERS[building.kind]] |= BIT[cell]
    return masks


def siege_distance(rings: Sequence[int], besieged: Holding, attackers: dict[str, int]) -> int:
    """How far from a castle tile is the last of the soldiers that it takes to claim it."""
    claimer = distance(rings, attackers[CLAIMER])
    standing = besieged.land.castle.at in besieged.buildings
    return max(claimer, distance(rings, attackers[RAM])) if standing else claimer


class Survey:
    """The acting seat's reading of the board. It stays good while soldiers only move."""

    def __init__(self, state: State, style: Style) -> None:
        own, foe = state.own, state.foe
        self.state, self.style = state, style
        self.turns = state.turns_left
        """Its turns after this one."""
        self.replies = self.turns + 1 - state.seat
        life = min(1, (self.turns + self.replies) / 5)
        self.worth = {BLADE: style.blade * life, RAM: style.ram * life, CLAIMER: style.claimer * life}

        settled = min(abs(own.land.size - foe.land.size) / (self.turns + 6), 2)
        self.zeal = 1 + style.resolve * settled
        self.siege = style.siege * self.zeal

        land = own.land.cells | foe.land.cells
        self.roads = land & ~mask_of(foe.buildings)
        self.blocked = mask_of(foe.soldiers)
        foe_roads = land & ~mask_of(own.buildings)
        enemies = troops(foe, due=1)
        self.reach = {kind: spread(spread(mask) & foe_roads | mask) for kind, mask in enemies.items()}
        """By kind, the cells that the enemy can strike or claim next turn."""
        self.deadly = {BLADE: 0, RAM: self.reach[BLADE], CLAIMER: self.reach[BLADE] | self.reach[RAM]}

        self.from_home = ripples(own.land.castle.mask, foe_roads)
        self.from_keep = ripples(foe.land.castle.mask, self.roads)
        away = siege_distance(self.from_home, own, enemies)
        self.alarm = style.alarm * self.zeal * 0.85 ** max(away - 2, 0) if away <= 2 * self.replies else 0
        crisis = [(4 * style.alarm, own.land.castle)] if away <= state.edition.steps else []
        away = siege_distance(self.from_keep, foe, troops(own, due=1))
        self.hope = style.escort * self.zeal * 0.9 ** max(away - 2, 0) if away <= 2 * self.turns + 2 else 0
        self.perils = crisis + self._perils(foe_roads) if self.replies else []
        """Own tiles that an enemy Claimer is near, each with what it may cost."""

    def _perils(self, roads: int) -> list[tuple[float, Tile]]:
        own, now = self.state.own, self.reach[CLAIMER]
        soon = spread(spread(now & roads) & roads) if self.replies > 1 else now
        return [
            (self.spoils(own, tile) * (1 if tile.mask & now else 0.4), tile)
            for tile in own.land.tiles[1:]
            if tile.mask & soon and own.buildings.keys().isdisjoint(tile.cells)
        ]

    def spoils(self, holding: Holding, tile: Tile) -> float:
        """What claiming one of a holding's tiles is worth to the claimer: its cells count for both sides."""
        limb = holding.land.limb(tile)
        value = 2.0 * len(tile.cells)
        if limb == tile.mask:
            return value
        hanging = 1.5 * (limb ^ tile.mask).bit_count()
        hanging += sum(1.5 * self.output(it) for at, it in holding.buildings.items() if BIT[at] & limb)
        hanging += sum(self.worth[kind] for at, kind in holding.soldiers.items() if BIT[at] & limb)
        return value + hanging * self.style.greed

    def output(self, building: Building) -> float:
        """The worth of the soldiers that a building has yet to muster."""
        if building.due > self.replies:
            return 0
        musters = 1 + (self.replies - building.due) / self.state.edition.buildings[building.kind].every / 2
        return musters * self.worth[_MUSTERS[building.kind]]

    def menace(self, at: int, kind: str) -> float:
        """What it is worth to be rid of an enemy soldier."""
        value = self.worth[kind] * self.style.trade
        if self.alarm:
            value += (
                self.alarm * 0.85 ** max(distance(self.from_home, BIT[at]) - 2, 0) / (1 + (kind == BLADE))
            )
        if self.hope:
            value += self.hope * 0.7 ** distance(self.from_keep, BIT[at])
        if kind == CLAIMER and self.perils:
            near = spread(spread(BIT[at]))
            value += max((loss for loss, tile in self.perils if tile.mask & near), default=0) / 2
        return value

    def wreckage(self, at: int, building: Building) -> float:
        """What it is worth to break an enemy building."""
        foe = self.state.foe
        if building.kind == CASTLE:
            return self.siege + self.hope
        return self.style.raze * (self.output(building) + self.spoils(foe, foe.land.tile_at[at]) / 3)

    def risk(self, kind: str, at: int) -> float:
        """What a soldier stands to lose by ending the turn on a cell."""
        if BIT[at] & self.deadly[kind]:
            return self.worth[kind] * self.style.caution * (1 + self.hope / 20)
        return 0
