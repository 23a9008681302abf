"""What a bot works out about a position before it commands anyone."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from threekeeps.games.holdings.bots.second.forces import claim_reach, forces, open_land, roads
from threekeeps.games.holdings.bots.second.style import Style
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM
from threekeeps.games.holdings.rules.grid import AROUND, BIT, distance, mask_of, on, ripples, spread, widen
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State

TWICE = 1.7
"""A captured cell counts against its loser, and again for its taker if it finds room, as most do."""


def siege_turns(state: State, besieged: Holding, rings: Sequence[int], attackers: dict[str, int]) -> float:
    """About how many turns some attackers need to take a castle tile, given the ripples from it."""
    turns = max(distance(rings, attackers[CLAIMER]) - 1, 1) / state.edition.steps
    if castle := besieged.buildings.get(besieged.land.castle.at):
        beside = attackers[RAM] & AROUND[besieged.land.castle.at]
        march = 0 if beside else max(distance(rings, attackers[RAM]), 1) / state.edition.steps
        turns = max(turns, march + castle.health / state.edition.ram_damage / max(beside.bit_count(), 1))
    return turns


class Survey:
    """The acting seat's reading of the board. It stays good while its soldiers only move."""

    def __init__(self, state: State, style: Style) -> None:
        own, foe, edition = state.own, state.foe, state.edition
        self.state, self.style = state, style
        self.turns = state.turns_left
        self.replies = self.turns + 1 - state.seat
        """The enemy's turns to come."""
        life = min(1, (self.turns + self.replies) / 4)
        self.worth = {BLADE: style.blade * life, RAM: style.ram * life, CLAIMER: style.claimer * life}
        self.roads, self.foe_roads = roads(state, foe), open_land(state, own)
        self.friends, self.enemies = forces(own, edition, 1), forces(foe, edition, 1)
        blades, rams = spread(self.enemies[BLADE]), spread(self.enemies[RAM])
        self.deadly = {BLADE: 0, RAM: blades, CLAIMER: blades | rams}
        """By kind, the cells on which the enemy can kill it next turn."""
        self.traded = {BLADE: blades, RAM: rams, CLAIMER: 0}

        self.from_home = ripples(own.land.castle.mask, self.foe_roads)
        self.from_keep = ripples(foe.land.castle.mask, self.roads | mask_of(foe.soldiers))
        # Whoever is losing on land has only the castle left to play for.
        self.zeal = 1 + min(abs(own.land.size - foe.land.size) / (self.turns + 6), 2) / 3
        wait = siege_turns(state, own, self.from_home, self.enemies)
        self.alarm = (
            style.alarm * self.zeal * (4 if wait <= 1 else 0.7 ** (wait - 2)) * (wait <= self.replies)
        )
        wait = siege_turns(state, foe, self.from_keep, self.friends)
        self.hope: float = (
            style.escort * self.zeal * style.faith ** max(wait - 2, 0) * (wait <= self.turns + 1)
        )

    @cached_property
    def perils(self) -> list[tuple[float, Tile]]:
        """Own tiles that an enemy Claimer is near, each with what keeping it out would save."""
        own, steps = self.state.own, self.state.edition.steps
        if not self.replies or not self.enemies[CLAIMER]:
            return []
        now = claim_reach(self.enemies[CLAIMER], self.foe_roads, steps)
        soon = claim_reach(self.enemies[CLAIMER], self.foe_roads, 2 * steps) if self.replies > 1 else now
        walls = mask_of(own.buildings) & ~spread(self.enemies[RAM])
        losses = [
            (self.spoils(own, tile), tile)
            for tile in own.land.tiles[1:]
            if tile.mask & soon and not tile.mask & walls
        ]
        # A Claimer that is kept from one tile takes another, so a guard saves only the difference.
        in_reach = sorted(loss for loss, tile in losses if tile.mask & now)
        anyway = 0.8 * in_reach[0] if len(in_reach) > 1 else 0
        return [(loss - anyway if tile.mask & now else loss / 3, tile) for loss, tile in losses]

    def spoils(self, holding: Holding, tile: Tile) -> float:
        """What claiming one of a holding's tiles is worth to the claimer."""
        greed = self.style.greed * (self.style.fear if holding is self.state.own else 1)
        value, hanging = TWICE * len(tile.cells), holding.land.limb(tile) ^ tile.mask
        if hanging:
            stake = hanging.bit_count() + sum(
                self.output(it) for at, it in holding.buildings.items() if BIT[at] & hanging
            )
            lives = sum(self.worth[kind] for at, kind in holding.soldiers.items() if BIT[at] & hanging)
            value += (TWICE * stake + lives) * greed
        return value

    def output(self, building: Building) -> float:
        """The worth of the soldiers that a building has yet to muster."""
        soldier = self.state.edition.buildings[building.kind].musters
        return self.style.output * self.worth[soldier] * max(self.replies - building.due / 2, 0)

    def menace(self, at: int, kind: str) -> float:
        """What it is worth to be rid of an enemy soldier."""
        state = self.state
        value = self.worth[kind]
        if self.alarm:
            value += self.alarm * 0.8 ** max(distance(self.from_home, BIT[at]) - 2, 0) / (1 + (kind == BLADE))
        if self.hope:
            value += self.hope * 0.6 ** distance(self.from_keep, BIT[at])
        if kind == CLAIMER:
            near = claim_reach(BIT[at], self.foe_roads, state.edition.steps)
            value += max((loss for loss, tile in self.perils if tile.mask & near), default=0) / 2
        elif kind == RAM:
            near = widen(BIT[at], 1 + state.edition.steps, state.edition.board)
            value += self.style.menace * sum(
                self.output(it) / (1 if BIT[cell] & AROUND[at] else 2)
                for cell, it in on(state.own.buildings, near)
            )
        return value + self.opening(at)

    def wreckage(self, at: int, building: Building) -> float:
        """What it is worth to break an enemy building."""
        if building.kind == CASTLE:
            return self.style.siege * self.zeal * min(self.turns, 3) / 3 + self.hope
        strikes = ceil(building.health / self.state.edition.ram_damage)
        return self.style.raze * (self.output(building) + self.opening(at)) / strikes

    def opening(self, at: int) -> float:
        """What it is worth to clear an enemy piece off a neck: more, if a Claimer is near."""
        land = self.state.foe.land
        tile = land.tile_at.get(at)
        if not tile or tile is land.castle:
            return 0
        return max(self.spoils(self.state.foe, tile) - 4, 0) * (0.8 if tile.mask & self._claimable else 0.25)

    @cached_property
    def _claimable(self) -> int:
        return claim_reach(self.friends[CLAIMER], self.roads, 2 * self.state.edition.steps)

    def risk(self, kind: str, at: int) -> float:
        """What a soldier stands to lose by ending the turn on a cell."""
        if not self.replies:
            return 0
        share = 1 if BIT[at] & self.deadly[kind] else 0.3 if BIT[at] & self.traded[kind] else 0
        return share and share * self.worth[kind] * self.style.caution * (1 + self.hope / 15)
