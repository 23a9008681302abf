"""What is worth trying in the search for a conquest. It depends on what an edition's soldiers can do."""

from typing import Protocol

from threekeeps.games.holdings.rules import muster, soldiers
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import AROUND, BIT, GRID, cells_of, mask_of, spread, widen
from threekeeps.games.holdings.rules.state import State


class Siege(Protocol):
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
        """As the search began. Nobody may count on a step into it."""

    def in_reach(self, state: State) -> bool:
        foe, castle = state.foe, state.foe.land.castle
        if not self._claimers_ground(state) & castle.halo:
            return False
        strikers = [
            (kind, spread(cells)) for kind, cells, steps in _forces(state) if steps == state.edition.steps
        ]
        if keep := foe.buildings.get(castle.at):
            rams = sum(kind == RAM and bool(reach & BIT[castle.at]) for kind, reach in strikers)
            if rams * state.edition.ram_damage < keep.health:
                return False
        return all(
            any(RANK[kind] >= RANK[foe.soldiers[cell]] and reach & BIT[cell] for kind, reach in strikers)
            for cell in castle.cells
            if cell in foe.soldiers
        )

    def wanted(self, state: State) -> int:
        castle = state.foe.land.castle
        return castle.mask | self._claimers_ground(state) & spread(castle.halo)

    def orders(self, state: State, wanted: int) -> list[HoldingsAction]:
        castle, kinds = state.foe.land.castle.mask, state.own.soldiers

        def is_useful(order: HoldingsAction) -> bool:
            to = BIT[order.to]
            if order.type == "claim":
                return bool(to & castle)
            if order.type == "move":
                in_the_way = BIT[order.at] & wanted
                return not to & self.fog and bool(in_the_way or (kinds[order.at] == CLAIMER and to & wanted))
            return not to & self.fog and bool(to & (spread(wanted) if order.type == "muster" else wanted))

        near = [at for at in soldiers.ready(state) if BIT[at] & spread(wanted)]
        return list(filter(is_useful, [*soldiers.orders(state, *near), *muster.musters(state)]))

    def _claimers_ground(self, state: State) -> int:
        """The cells that a Claimer could still get to on an empty board."""
        ground = 0
        for kind, cells, steps in _forces(state):
            if kind == CLAIMER:
                ground |= widen(cells, steps, GRID & ~self.fog)
        return ground


def _forces(state: State) -> list[tuple[str, int, int]]:
    """The kind, possible cells and steps of each soldier that the acting seat has or could muster now."""
    own, edition = state.own, state.edition
    forces = [(kind, BIT[at], state.steps.get(at, 0)) for at, kind in own.soldiers.items()]
    return forces + [
        (edition.buildings[own.buildings[at].kind].musters, own.land.tile_at[at].mask, edition.steps)
        for at in muster.ready(own)
    ]
