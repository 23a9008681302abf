"""How buildings bring out soldiers: by themselves as a turn opens, or where their owner chooses."""

from threekeeps.games.holdings.rules import notes
from threekeeps.games.holdings.rules.actions import MUSTER, HoldingsAction
from threekeeps.games.holdings.rules.grid import BIT, first_cell, mask_of, ripples
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.state import State


def count_down(state: State) -> None:
    """Open the acting seat's turn for each of its buildings."""
    buildings, automatic = state.own.buildings, not state.edition.chosen_muster
    keeping = state.own.homes.values()
    for cell in sorted(buildings):
        kind, health, due = buildings[cell]
        if due and cell not in keeping:
            buildings[cell] = Building(kind, health, due - 1)
        if automatic and due <= 1 and (spot := _nearest_room(state, cell)) is not None:
            _step_out(state, cell, spot)


def _nearest_room(state: State, building: int) -> int | None:
    """The cell of a building's tile that is nearest to it and holds no soldier."""
    if building not in state.own.soldiers:
        return building
    free = mask_of(room(state, building))
    rings = ripples(BIT[building], state.own.land.tile_at[building].mask)
    return next((first_cell(ring & free) for ring in rings if ring & free), None)


def ready(holding: Holding) -> list[int]:
    """The buildings whose count has run out, and that keep no soldier."""
    keeping = holding.homes.values()
    return sorted([cell for cell, it in holding.buildings.items() if not it.due and cell not in keeping])


def room(state: State, building: int) -> list[int]:
    """The cells of the tile under one of the acting seat's buildings on which nobody stands."""
    friends, enemies = state.own.soldiers, state.foe.soldiers
    cells = state.own.land.tile_at[building].cells
    return [cell for cell in cells if cell not in friends and cell not in enemies]


def musters(state: State) -> list[HoldingsAction]:
    """Those that the acting seat may choose now."""
    if not state.edition.chosen_muster:
        return []
    return [MUSTER[building][cell] for building in ready(state.own) for cell in room(state, building)]


def muster(state: State, action: HoldingsAction) -> None:
    _step_out(state, action.at, action.to)
    state.own.homes[action.to] = action.at
    state.steps[action.to] = state.edition.steps


def _step_out(state: State, building: int, spot: int) -> None:
    own = state.own
    kind, health, _ = own.buildings[building]
    figures = state.edition.buildings[kind]
    own.soldiers[spot] = figures.musters
    own.buildings[building] = Building(kind, health, figures.every)
    state.notes.append(notes.Mustered(state.seat, bool(BIT[spot] & own.fog), figures.musters, spot, building))
