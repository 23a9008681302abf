"""Whether the enemy castle tile can be taken this turn, and how."""

from collections.abc import Iterator

from threekeeps.games.holdings.rules import laying
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.grid import BIT, spread
from threekeeps.games.holdings.rules.land import place
from threekeeps.games.holdings.rules.sieges import Siege, siege_for
from threekeeps.games.holdings.rules.state import State

POSITIONS = 2000
"""The most that one search looks at, without laying a tile and then again with."""


def winning_line(state: State, positions: int = POSITIONS) -> list[HoldingsAction] | None:
    """Actions by which the acting seat claims the castle tile this turn, using only what it sees now."""
    if not state.round or state.result or state.foe.land.castle.mask & state.foe.fog:
        return None
    siege = siege_for(state)
    if not siege.in_reach(state):
        return None
    state = without_the_hidden(state)
    line = _search(siege, state, set(), iter(range(positions)), bridging=False)
    if not line and (state.own.new or state.own.captured or state.own.homes):
        line = _search(siege, state, set(), iter(range(positions)), bridging=True)
    return line


def without_the_hidden(state: State) -> State:
    state = state.copy()
    foe = state.foe
    foe.soldiers = {cell: kind for cell, kind in foe.soldiers.items() if not BIT[cell] & foe.fog}
    foe.buildings = {cell: it for cell, it in foe.buildings.items() if not BIT[cell] & foe.fog}
    return state


def _search(
    siege: Siege, state: State, seen: set[object], work: Iterator[int], bridging: bool
) -> list[HoldingsAction] | None:
    for action, _ in zip(_tries(siege, state, bridging), work, strict=False):
        after = state.copy()
        after.play(action)
        if after.result:
            return [action]
        if (state.foe.land.cells ^ after.foe.land.cells) & siege.fog:
            after.own.captured = state.own.captured  # Nobody may count on the shapes of grey spoils.
        if siege.in_reach(after) and (key := _key(after)) not in seen:
            seen.add(key)
            if line := _search(siege, after, seen, work, bridging):
                return [action, *line]
    return None


def _key(state: State) -> object:
    own, foe = state.own, state.foe
    pieces = (own.soldiers, foe.soldiers, foe.buildings, state.steps)
    laid = own.land.cells & spread(foe.land.castle.halo), own.new, own.captured, state.picked
    return laid, foe.land.cells, *(frozenset(part.items()) for part in pieces)


def _tries(siege: Siege, state: State, bridging: bool) -> Iterator[HoldingsAction]:
    """The legal actions that could matter, the likeliest first."""
    castle, wanted = state.foe.land.castle.mask, siege.wanted(state)
    if state.picked is None:
        yield from sorted(
            siege.orders(state, wanted), key=lambda it: (it.type == "move", not BIT[it.to] & castle)
        )
    if bridging or state.picked is not None:
        yield from _bridges(state, wanted & state.ground()[0])


def _bridges(state: State, gaps: int) -> Iterator[HoldingsAction]:
    """Lays that cover an empty cell that a soldier needs. A tile already picked up must go somewhere."""
    if state.picked is None:
        if not gaps:
            return
        yield from {state.own.captured[pick["tile"]].shape: pick for pick in laying.picks(state)}.values()
    if tile := laying.in_hand(state):
        lays = laying.lays(state, tile.shape)
        covering = {place(tile.shape, (), lay.at, lay["turn"]).mask & gaps: lay for lay in lays}
        yield from (lay for covered, lay in covering.items() if covered or state.picked is not None)
