"""Building."""

from threekeeps.games.holdings.rules import notes
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import BUILDABLE, Edition
from threekeeps.games.holdings.rules.grid import BIT, cells_of
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.state import State


def slots_needed(holding: Holding, edition: Edition) -> int:
    """How many slots its land must have for one more building. The castle is not counted."""
    buildings = len(holding.buildings) - (holding.land.tiles[0].at in holding.buildings)
    return buildings * edition.slots_per_building + 1


def has_slots(holding: Holding, edition: Edition) -> bool:
    return holding.land.slots.bit_count() >= slots_needed(holding, edition)


def price(holding: Holding, kind: str, edition: Edition) -> int:
    standing = [building.kind for building in holding.buildings.values()].count(kind)
    return edition.buildings[kind].cost + edition.surcharge * standing


def affordable(state: State) -> list[str]:
    """The kinds that the acting seat may build now, if it has a free slot."""
    own, edition = state.own, state.edition
    if state.built or not has_slots(own, edition):
        return []
    return [kind for kind in BUILDABLE if price(own, kind, edition) <= own.savings]


def free_slots(state: State) -> list[int]:
    own, enemies = state.own, state.foe.soldiers
    return [cell for cell in cells_of(own.land.slots) if cell not in own.buildings and cell not in enemies]


def building_sites(state: State) -> list[int]:
    """The slots on which the acting seat may build something now."""
    return free_slots(state) if affordable(state) else []


def new_building(kind: str, edition: Edition) -> Building:
    figures = edition.buildings[kind]
    return Building(kind, figures.health, figures.every)


def build(state: State, action: HoldingsAction) -> None:
    own, kind = state.own, action.fields["kind"]
    own.savings -= price(own, kind, state.edition)
    building = own.buildings[action.at] = new_building(kind, state.edition)
    state.built = True
    state.notes.append(notes.Built(state.seat, bool(BIT[action.at] & own.fog), action.at, building))
