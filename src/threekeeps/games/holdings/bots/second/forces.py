"""Where soldiers are, or soon will be, and how they get about."""

from typing import NamedTuple

from threekeeps.games.holdings.rules import muster
from threekeeps.games.holdings.rules.actions import MOVE, MUSTER, HoldingsAction
from threekeeps.games.holdings.rules.editions import BLADE, CLAIMER, RAM, Edition
from threekeeps.games.holdings.rules.grid import AROUND, BIT, first_cell, mask_of, spread, widen
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.soldiers import ready
from threekeeps.games.holdings.rules.state import State


def forces(holding: Holding, edition: Edition, turns: int) -> dict[str, int]:
    """By kind, the cells on which its soldiers stand, or on which one can muster within some turns."""
    masks = {BLADE: 0, RAM: 0, CLAIMER: 0}
    for cell, kind in holding.soldiers.items():
        masks[kind] |= BIT[cell]
    keeping = holding.homes.values()
    for cell, building in holding.buildings.items():
        if building.due <= turns and cell not in keeping:
            masks[edition.buildings[building.kind].musters] |= holding.land.tile_at[cell].mask
    return masks


def open_land(state: State, enemy: Holding) -> int:
    """All land but the cells of ``enemy``'s buildings: its opponent's roads, once its soldiers have moved."""
    return (state.own.land.cells | state.foe.land.cells) & ~mask_of(enemy.buildings)


def roads(state: State, enemy: Holding) -> int:
    """The land on which the soldiers of ``enemy``'s opponent may walk."""
    return open_land(state, enemy) & ~mask_of(enemy.soldiers)


class Unit(NamedTuple):
    """A soldier of the acting seat that can still act, or one that a ready building has yet to muster."""

    kind: str
    at: int
    """Its cell, or its building's."""
    starts: int
    """The cells from which it can act without a step."""
    steps: int
    mustered: bool

    def stands(self, ways: int, friends: int) -> int:
        """The cells on which it can end its turn."""
        return widen(self.starts, self.steps, ways) & ~friends | self.starts

    def route(self, to: int, ways: int, friends: int) -> list[HoldingsAction]:
        """The actions that bring it to one of its ``stands``."""
        near = next(ring for steps in range(3) if (ring := widen(BIT[to], steps, ways) & self.starts))
        at = first_cell(near)
        actions = [] if self.mustered else [MUSTER[self.at][at]]
        if at == to:
            return actions
        between = AROUND[at] & AROUND[to] & ways
        if BIT[to] & AROUND[at] or between & friends:
            return [*actions, MOVE[at][to]]
        return [*actions, MOVE[at][first_cell(between)], MOVE[first_cell(between)][to]]


def units(state: State) -> list[Unit]:
    own, edition = state.own, state.edition
    found = [Unit(own.soldiers[at], at, BIT[at], state.steps.get(at, 0), True) for at in ready(state)]
    for at in muster.ready(own):
        if room := mask_of(muster.room(state, at)):
            found.append(
                Unit(edition.buildings[own.buildings[at].kind].musters, at, room, edition.steps, False)
            )
    return found


def claim_reach(claimers: int, ways: int, steps: int) -> int:
    """The cells whose tiles some Claimers could claim after so many steps."""
    return spread(widen(claimers, steps, ways))
