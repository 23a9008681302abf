"""What the chances model knows of a position, in either edition."""

from math import sqrt
from operator import neg, sub

from threekeeps.games.holdings.bots.second.forces import forces, roads, units
from threekeeps.games.holdings.bots.second.survey import siege_turns
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import (
    BIT,
    STRIDE,
    distance,
    flood,
    mask_of,
    ripples,
    spread,
    widen,
)
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.shapes import SIZE, fits_somewhere
from threekeeps.games.holdings.rules.state import State

MEAN_TILE = sum(SIZE.values()) / len(SIZE)
COUNT = 76


def features(state: State) -> list[list[float]]:
    """A row for each seat, at any point in a turn. They tell nothing until both castles are down."""
    if not state.round:
        return [[0.0] * COUNT] * 2
    edges = _edges(state)
    # What makes a draw likely is the same for both seats. In all else, one's gain is the other's loss.
    late, lead = 1 / (state.turns_left + 1), abs(edges[2])
    shared = [late, min(lead, 3)]
    acting, waiting = [*shared, *edges], [*shared, *map(neg, edges)]
    return [waiting, acting] if state.seat else [acting, waiting]


def _edges(state: State) -> list[float]:
    """From the side of the acting seat."""
    own, foe = _Side(state, state.own, state.foe), _Side(state, state.foe, state.own)
    own_ground, foe_ground = _share(state.own.land.cells, state.foe.land.cells, own.room)
    # A cell counts for more as the time to make it up runs out.
    urgency = 1 / (own.draws + foe.draws + 5)
    own_land, foe_land = own.land(own_ground), foe.land(foe_ground)
    lead = own_land[0] - foe_land[0]
    counts = [
        *(1, state.seat),
        *map(sub, own_land, foe_land),
        *map(sub, own.assets(), foe.assets()),
        *own.threats(foe),
        *foe.threats(own),
    ]
    own_siege, foe_siege = own.siege(foe), foe.siege(own)
    # A lead in land is worth little while a castle may fall.
    peril = max(own_siege[0], foe_siege[0])
    return [
        *(count * urgency for count in counts),
        lead * sqrt(urgency) / 4,
        lead * urgency * peril,
        lead * urgency * urgency * 5,
        *own_siege,
        *foe_siege,
    ]


def _share(own: int, foe: int, room: int) -> tuple[float, float]:
    """How many empty cells are nearer to each land. Those as near to both count half to each."""
    ours = theirs = tied = 0
    while own or foe:
        own, foe = spread(own) & room, spread(foe) & room
        room &= ~(own | foe)
        ours, theirs, tied = ours | own, theirs | foe, tied | own & foe
    half = tied.bit_count() / 2
    return ours.bit_count() - half, theirs.bit_count() - half


class _Side:
    def __init__(self, state: State, holding: Holding, enemy: Holding) -> None:
        edition, acting = state.edition, holding is state.own
        self.state, self.holding, self.enemy = state, holding, enemy
        self.draws = state.turns_left + (not acting and not state.seat)
        """Its turns that have yet to open."""
        self.turns = self.draws + acting
        self.life = min(self.turns, 4) / 4
        empty = edition.board & ~(holding.land.cells | enemy.land.cells)
        self.room = empty & (empty << 1 | empty >> 1 | empty << STRIDE | empty >> STRIDE)
        self.ways = roads(state, enemy)
        self.soldiers = forces(holding, edition, -1)
        self.forces = forces(holding, edition, 1)

        self.strikes = dict.fromkeys(RANK, 0)
        """By kind, the cells that it can strike in this turn, or in its next if this is not its own."""
        self.claims: list[int] = []
        """For each Claimer, the cells that it can claim in that turn."""
        if acting:
            ready = [(unit.kind, unit.starts, unit.steps) for unit in units(state)]
        elif self.turns:
            claimers = [BIT[at] for at, kind in holding.soldiers.items() if kind == CLAIMER]
            claimers += filter(None, [self.forces[CLAIMER] ^ self.soldiers[CLAIMER]])
            ready = [(kind, self.forces[kind], edition.steps) for kind in (BLADE, RAM)]
            ready += [(CLAIMER, cells, edition.steps) for cells in claimers]
        else:
            ready = []
        for kind, cells, steps in ready:
            if steps >= edition.strike_steps:
                self.strikes[kind] |= spread(widen(cells, steps - edition.strike_steps, self.ways))
            if kind == CLAIMER:
                self.claims.append(spread(widen(cells, steps - (not edition.free_claim), self.ways)))

    def land(self, ground: float) -> list[float]:
        """The land that it is heading for, and how short of room it is for that."""
        holding, room = self.holding, self.room
        contact = spread(holding.land.cells) & room
        hand = [*filter(None, [holding.new]), *holding.captured] if self.turns else []
        fitting = sum(SIZE[tile.shape] for tile in hand if fits_somewhere(tile.shape, room, contact))
        stuck = sum(SIZE[tile.shape] for tile in holding.captured if self.draws) if not fitting else 0
        need, reachable = fitting + MEAN_TILE * self.draws, flood(contact, room).bit_count()
        return [
            holding.land.size + min(need, 0.85 * ground),
            holding.land.size + need,
            fitting,
            stuck,
            min(need, 0.6 * ground),
            min(need, 1.2 * ground),
            min(need, 0.7 * reachable),
            ground * min(self.draws, 8) / 8,
        ]

    def assets(self) -> list[float]:
        holding, edition, life, draws = self.holding, self.state.edition, self.life, self.draws
        army, output, best = (dict.fromkeys(RANK, 0.0) for _ in range(3))
        for kind in holding.soldiers.values():
            army[kind] += 1
        keeping, castle = holding.homes.values(), 0.0
        for at, (kind, _, due) in holding.buildings.items():
            musters, every, _, _ = edition.buildings[kind]
            future = max(draws + 1 - due, 0) / 10
            if kind == CASTLE:
                castle = future
            else:
                output[musters] += future
                best[musters] = max(best[musters], future)
            if at not in keeping and due <= draws:
                army[musters] += 1 - due / (every + 1)
        carried = sum(len(tile.buildings) for tile in holding.captured)
        land = holding.land
        hanging = [(land.limb(tile) ^ tile.mask).bit_count() for tile in land.tiles[1:]]
        return [
            *(count * life for count in army.values()),
            *(min(count, 1) * min(draws, 10) / 10 for count in army.values()),
            army[CLAIMER] * (self.turns > 0),
            *output.values(),
            *best.values(),
            castle,
            carried * draws / 10,
            min(holding.savings, 8) * max(draws - 2, 0) / 10,
            sqrt(sum(hanging)) * life,
        ]

    def threats(self, other: "_Side") -> list[float]:
        """What it can cut, kill or break at once, and what soon."""
        enemy, life, strikes, prey = self.enemy, self.life, self.strikes, other.soldiers
        edition, land = self.state.edition, self.enemy.land
        walls, guards = mask_of(enemy.buildings), mask_of(enemy.soldiers)
        brittle = mask_of(at for at, it in enemy.buildings.items() if it.health <= edition.ram_damage)
        kills = strikes[BLADE] & prey[RAM] | (strikes[BLADE] | strikes[RAM]) & prey[CLAIMER]
        falling = kills | strikes[BLADE] & prey[BLADE] | strikes[RAM] & prey[RAM]
        standing = guards & ~falling
        shelter = standing | walls & ~(strikes[RAM] & brittle & ~standing)
        rams = spread(widen(self.forces[RAM], edition.steps, self.ways))
        soon = spread(widen(self.forces[CLAIMER], 2 * edition.steps, self.ways)) if self.turns > 1 else 0
        later = spread(widen(self.forces[CLAIMER], 4 * edition.steps, self.ways)) if self.turns > 2 else 0
        now = 0
        for cells in self.claims:
            now |= cells
        open_cells = cut_now = cut_soon = cut_later = guarded = 0
        for tile in land.tiles[1:]:
            mask = tile.mask
            if not mask & (now | soon | later):
                continue
            limb = land.limb(tile)
            stake = limb.bit_count() + (3 * (limb & (walls | guards) & ~mask).bit_count() if life == 1 else 0)
            if mask & now and not mask & shelter:
                open_cells |= mask
                cut_now = max(cut_now, stake)
            elif mask & soon and not mask & walls & ~rams:
                cut_soon = max(cut_soon, stake)
            elif not mask & walls:
                cut_later = max(cut_later, stake)
            else:
                guarded = max(guarded, stake)
        targets = walls & ~land.castle.mask & ~prey[BLADE]
        return [
            min(cut_now, 4),
            min(max(cut_now - 4, 0), 25),
            sum(bool(cells & open_cells) for cells in self.claims),
            min(cut_soon, 25),
            min(cut_later, 25) * life,
            min(guarded, 25) * life,
            min(self.draws, 8) / 8 * (strikes[RAM] & targets).bit_count(),
            min(self.draws, 8) / 8 * (rams & targets).bit_count(),
            life * (kills & prey[RAM]).bit_count(),
            life * (kills & prey[CLAIMER]).bit_count(),
            life * (strikes[CLAIMER] & prey[CLAIMER]).bit_count(),
        ]

    def siege(self, other: "_Side") -> list[float]:
        """How near it is to taking the enemy castle tile, and what stands in its way."""
        state, enemy, turns = self.state, self.enemy, self.turns
        castle, edition = enemy.land.castle, state.edition
        rings = ripples(castle.mask, self.ways | mask_of(enemy.soldiers))
        wait = siege_turns(state, enemy, rings, self.forces)
        nearness = (wait <= turns) / (1 + wait * wait / 5)
        keep = enemy.buildings.get(castle.at)
        blade, ram = (distance(rings, other.forces[kind]) for kind in (BLADE, RAM))
        escort, own_ram = (distance(rings, self.forces[kind]) for kind in (BLADE, RAM))
        defended = blade <= 2 * wait and blade < escort
        time = min(turns, 8) / 8
        strikes = self.strikes
        shelter = other.soldiers[BLADE] & ~strikes[BLADE]
        shelter |= (other.soldiers[RAM] | other.soldiers[CLAIMER]) & ~(strikes[BLADE] | strikes[RAM])
        if keep and not (strikes[RAM] & BIT[castle.at] and keep.health <= edition.ram_damage):
            shelter |= BIT[castle.at]
        return [
            nearness,
            nearness * defended,
            nearness * (blade <= 2 * wait),
            nearness * (ram <= 2 * wait),
            nearness * bool(castle.mask & mask_of(enemy.soldiers)),
            not castle.mask & shelter and any(cells & castle.mask for cells in self.claims),
            (1 - (keep.health if keep else 0) / edition.buildings[CASTLE].health) * min(turns, 6) / 6,
            time / (1 + own_ram * own_ram / 16) * (own_ram < blade + 2),
            time / (1 + own_ram * own_ram / 16),
            time / (1 + escort * escort / 16),
            time / (1 + distance(rings, self.holding.land.cells) / 2),
        ]
