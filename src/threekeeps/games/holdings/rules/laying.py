"""Laying tiles."""

from threekeeps.games.holdings.rules import bag, fog, notes, turns
from threekeeps.games.holdings.rules.actions import LAY, PICK, HoldingsAction
from threekeeps.games.holdings.rules.grid import cells_of
from threekeeps.games.holdings.rules.holding import Building
from threekeeps.games.holdings.rules.land import Loose, place
from threekeeps.games.holdings.rules.shapes import TURNS, anchors, fits_somewhere
from threekeeps.games.holdings.rules.state import State


def in_hand(state: State) -> Loose | None:
    """The tile that a lay would put down."""
    return state.own.new if state.picked is None else state.own.captured[state.picked]


def lays(state: State, shape: str) -> list[HoldingsAction]:
    """Every way for the acting seat to lay a tile of this shape."""
    room, contact = state.ground()
    return [LAY[turn][at] for turn in TURNS for at in cells_of(anchors(shape, turn, room, contact))]


def picks(state: State) -> list[HoldingsAction]:
    """The captured tiles that fit somewhere."""
    room, contact = state.ground()
    captured = state.own.captured
    fits = {shape: fits_somewhere(shape, room, contact) for shape in {tile.shape for tile in captured}}
    return [PICK[index] for index, tile in enumerate(captured) if fits[tile.shape]]


def pick(state: State, action: HoldingsAction) -> None:
    state.picked = action.fields["tile"]


def lay(state: State, action: HoldingsAction) -> None:
    own, picked, loose = state.own, state.picked, in_hand(state)
    assert loose
    if picked is None:
        bag.use_up(own, state.edition)
    else:
        own.captured = own.captured[:picked] + own.captured[picked + 1 :]
        state.picked = None
    tile = place(loose.shape, loose.slots, action.at, action.fields["turn"])
    own.land = own.land.plus([tile])
    figures = state.edition.buildings
    buildings = [
        (tile.cells[on], Building(kind, health, figures[kind].every)) for kind, on, health in loose.buildings
    ]
    own.buildings.update(buildings)
    if fogged := fog.hides(state, tile):
        own.fog |= tile.mask
    state.notes.append(notes.Laid(state.seat, fogged, tile, tuple(buildings), picked, own.land.size))
    fog.lift_by_lay(state, tile)
    if not state.round:
        turns.pass_turn(state)
