"""Marks to go with a reason, and the facts about necks and sieges that reasons are made of."""

from collections.abc import Iterable, Sequence

from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules.editions import CLAIMER, RAM
from threekeeps.games.holdings.rules.grid import BIT, NAME, mask_of, names_of, widen
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State


def marks(
    neck: Tile | None = None, limb: int = 0, routes: Iterable[Sequence[int]] = (), places: Iterable[int] = ()
) -> wire.Marks:
    """``limb`` may include the neck's own cells. Each of ``places`` is a mask."""
    return {
        "neck": [*neck.names] if neck else [],
        "limb": names_of(limb & ~neck.mask) if neck else [],
        "routes": [[NAME[cell] for cell in route] for route in routes if len(route) > 1],
        "places": [names_of(place) for place in places],
    }


def joined(first: wire.Marks, second: wire.Marks) -> wire.Marks:
    """Only one limb is shown, and the second has the better claim."""
    stake = second if second["neck"] else first
    return {
        "neck": stake["neck"],
        "limb": stake["limb"],
        "routes": first["routes"] + second["routes"],
        "places": first["places"] + second["places"],
    }


def bare_necks(holding: Holding, hidden: int = 0) -> list[tuple[int, Tile]]:
    """Its necks that nothing stands on, with how many cells each would cost, the dearest first."""
    land, covered = holding.land, mask_of(holding.buildings) | mask_of(holding.soldiers) | hidden
    necks = [(land.limb(tile).bit_count(), tile) for tile, _ in land.necks if not tile.mask & covered]
    return sorted(necks, reverse=True)


def near_castle(state: State, seat: int, steps: int = 2) -> int:
    """The land within some steps of a seat's castle tile."""
    own, foe = state.holdings[seat].land, state.holdings[1 - seat].land
    return widen(own.castle.mask, steps, own.cells | foe.cells)


def besiegers(state: State, seat: int) -> list[int]:
    """Where the enemy Rams and Claimers near a seat's castle stand, if they are enough to take it."""
    if not state.round:
        return []
    holding, near = state.holdings[seat], near_castle(state, seat, 2 * state.edition.steps)
    enemies = {at: kind for at, kind in state.holdings[1 - seat].soldiers.items() if BIT[at] & near}
    needed = {CLAIMER, RAM} if holding.land.castle.at in holding.buildings else {CLAIMER}
    return sorted(at for at in enemies if enemies[at] in needed) if needed <= {*enemies.values()} else []
