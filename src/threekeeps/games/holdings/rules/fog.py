"""How the fog lifts: all at once when the lands first touch, or from each tile as it is reached."""

from threekeeps.games.holdings.rules import notes
from threekeeps.games.holdings.rules.grid import mask_of, on, spread
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State


def sight(holding: Holding) -> int:
    """The cells that a holding's land and soldiers cover or touch."""
    return spread(holding.land.cells | mask_of(holding.soldiers))


def hides(state: State, tile: Tile) -> bool:
    """Whether a tile that the acting seat lays comes down under the fog."""
    return not tile.mask & sight(state.foe) if state.edition.lasting_fog else not state.joined


def lift_by_lay(state: State, tile: Tile) -> None:
    if tile.halo & state.foe.land.cells:
        if state.edition.lasting_fog:
            reach(state, tile.halo)
        elif not state.joined:
            _lift_all(state)
        state.joined = True


def reach(state: State, cells: int) -> None:
    """The acting seat has come to touch these cells: show it the enemy tiles that cover them."""
    foe = state.foe
    if not (cells := cells & foe.fog):
        return
    tiles = tuple([tile for tile in foe.land.tiles if tile.mask & cells])
    shown = sum(tile.mask for tile in tiles)
    foe.fog ^= shown
    state.undoable = False
    state.notes.append(notes.Reached(state.seat, tiles, on(foe.buildings, shown), on(foe.soldiers, shown)))


def _lift_all(state: State) -> None:
    state.own.fog = state.foe.fog = 0
    state.undoable = False
    own, foe = state.own.land.cells, state.foe.land.cells
    seam = spread(own) & foe | spread(foe) & own
    holdings = tuple(holding.copy() for holding in state.holdings)
    state.notes.append(notes.Joined(state.seat, seam, holdings, tuple(state.steps.items())))
