"""What is worth trying in the search for a conquest. It depends on what an edition's soldiers can do."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Protocol

from threekeeps.games.holdings.rules import muster, soldiers
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import AROUND, BIT, cells_of, mask_of, on, spread, widen
from threekeeps.games.holdings.rules.state import State

_BRIDGE = 4
"""The furthest that one tile reaches from the land that it touches."""


class Siege(Protocol):
    fog: int
    """As the search began. Nobody may count on what it hides."""

    def in_reach(self, state: State) -> bool:
        """Whether enough soldiers are near enough, if nothing were in their way."""

    def wanted(self, state: State) -> int:
        """The castle tile, and each cell that a soldier may need to step on to clear or claim it."""

    def orders(self, state: State, wanted: int) -> list[HoldingsAction]:
        """The legal orders and musters that bear on the wanted cells."""


def siege_for(state: State) -> Siege:
    return MoveOrStrike(state.foe.fog) if state.edition.move_or_strike else StepByStep()


class StepByStep:
    """Each step is a move, a strike or a claim."""

    fog = 0

    def in_reach(self, state: State) -> bool:
        own, foe = state.own.soldiers, state.foe
        castle = foe.land.castle
        if not any(own[at] == CLAIMER and _steps_to_spare(state, at, castle.mask) for at in state.steps):
            return False
        if keep := foe.buildings.get(castle.at):
            blows = sum(_steps_to_spare(state, at, BIT[castle.at]) for at in state.steps if own[at] == RAM)
            if blows * state.edition.ram_damage < keep.health:
                return False
        for cell in castle.cells:
            if cell in own and cell not in state.steps:
                return False
            if (guard := foe.soldiers.get(cell)) and not any(
                RANK[own[at]] >= RANK[guard] and _steps_to_spare(state, at, BIT[cell]) for at in state.steps
            ):
                return False
        return True

    def wanted(self, state: State) -> int:
        own, foe = state.own.soldiers, state.foe
        castle = foe.land.castle
        fresh = [at for at, steps in state.steps.items() if steps == state.edition.steps]
        wanted = castle.mask | castle.halo & spread(mask_of(at for at in fresh if own[at] == CLAIMER))
        while True:
            before = wanted
            for cell in cells_of(wanted):
                if cell in foe.soldiers or cell in foe.buildings:
                    strikers = mask_of(at for at in fresh if soldiers.blow(state, own[at], cell))
                    wanted |= AROUND[cell] & spread(strikers)
                elif cell in state.steps and not _can_leave(state, cell, wanted):
                    wanted |= AROUND[cell]
            if wanted == before:
                return wanted

    def orders(self, state: State, wanted: int) -> list[HoldingsAction]:
        near = soldiers.orders(state, *(at for at in sorted(state.steps) if BIT[at] & spread(wanted)))
        return [order for order in near if (BIT[order.at] | BIT[order.to]) & wanted]


def _steps_to_spare(state: State, at: int, target: int) -> int:
    """The steps that a soldier would have left once it touched a target."""
    beside = spread(target)
    return state.steps[at] if BIT[at] & beside else state.steps[at] - 1 if BIT[at] & spread(beside) else 0


def _can_leave(state: State, at: int, wanted: int) -> bool:
    return any(order.type == "move" and not BIT[order.to] & wanted for order in soldiers.orders(state, at))


class MoveOrStrike:
    """Soldiers strike from where they stand or muster, and a Claimer claims after walking."""

    def __init__(self, fog: int) -> None:
        self.fog = fog

    def in_reach(self, state: State) -> bool:
        foe, castle = state.foe, state.foe.land.castle
        keep = foe.buildings.get(castle.at)
        if keep and not AROUND[castle.at] & (state.own.land.cells | mask_of(state.own.soldiers)):
            return False
        stuck = [at for at, kind in state.own.soldiers.items() if kind != CLAIMER and at not in state.steps]
        if mask_of(stuck) & castle.mask:
            return False
        strikers = [
            (kind, spread(cells)) for kind, cells, steps in _forces(state) if steps == state.edition.steps
        ]
        if keep:
            rams = sum(kind == RAM and bool(reach & BIT[castle.at]) for kind, reach in strikers)
            if rams * state.edition.ram_damage < keep.health:
                return False
        guards_can_fall = all(
            any(RANK[kind] >= RANK[guard] and reach & BIT[cell] for kind, reach in strikers)
            for cell, guard in on(foe.soldiers, castle.mask)
        )
        return guards_can_fall and bool(self._claimers_ground(state) & castle.halo)

    def wanted(self, state: State) -> int:
        castle = state.foe.land.castle
        wanted = castle.mask | self._claimers_ground(state) & spread(castle.halo)
        for at, necks in self._cutters(state).items():
            wanted |= necks | widen(BIT[at], state.steps.get(at, 0), state.edition.board)
        return wanted

    def orders(self, state: State, wanted: int) -> list[HoldingsAction]:
        castle, kinds, cutters = state.foe.land.castle.mask, state.own.soldiers, self._cutters(state)

        def is_useful(order: HoldingsAction) -> bool:
            to = BIT[order.to]
            if order.type == "claim":
                return bool(to & (castle | cutters.get(order.at, 0)))
            if order.type == "move":
                in_the_way = BIT[order.at] & wanted
                return not to & self.fog and bool(in_the_way or (kinds[order.at] == CLAIMER and to & wanted))
            return not to & self.fog and bool(to & (spread(wanted) if order.type == "muster" else wanted))

        near = [at for at in soldiers.ready(state) if BIT[at] & spread(wanted)]
        return list(filter(is_useful, [*soldiers.orders(state, *near), *muster.musters(state)]))

    def _cutters(self, state: State) -> dict[int, int]:
        """The Claimers whose cut would muster another in reach of the castle, with the necks near each."""
        own, land, board = state.own, state.foe.land, state.edition.board
        in_reach, cutters = widen(land.castle.halo, state.edition.steps, board), {}
        for at, home in own.homes.items():
            if own.soldiers[at] == CLAIMER and own.land.tile_at[home].mask & in_reach:
                near = spread(widen(BIT[at], state.steps.get(at, 0), board)) & ~self.fog
                tiles = [tile for tile in land.tiles[1:] if tile.mask & near]
                if necks := _union(tile.mask for tile in tiles if land.limb(tile) != tile.mask):
                    cutters[at] = necks
        return cutters

    def _claimers_ground(self, state: State) -> int:
        """The cells that a Claimer could still get to, if every strike and lay that might help were made."""
        own, foe, forces = state.own, state.foe, _forces(state)
        claimers = [(cells, steps) for kind, cells, steps in forces if kind == CLAIMER]
        if not claimers:
            return 0
        cutters = self._cutters(state)
        claimers += [(own.land.tile_at[own.homes[at]].mask, state.edition.steps) for at in cutters]
        ways = own.land.cells | foe.land.cells
        if own.new or own.captured or cutters:
            ways |= widen(own.land.cells, _BRIDGE, state.edition.board & ~ways)
        in_range = spread(_union(cells for _, cells, steps in forces if steps))
        ways &= ~(self.fog | (mask_of(foe.soldiers) | mask_of(foe.buildings)) & ~in_range)
        return _union(widen(cells, steps, ways) for cells, steps in claimers)


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _forces(state: State) -> list[tuple[str, int, int]]:
    """The kind, possible cells and steps of each soldier that the acting seat has or could muster now."""
    own, edition = state.own, state.edition
    forces = [(kind, BIT[at], state.steps.get(at, 0)) for at, kind in own.soldiers.items()]
    return forces + [
        (edition.buildings[own.buildings[at].kind].musters, own.land.tile_at[at].mask, edition.steps)
        for at in muster.ready(own)
    ]
