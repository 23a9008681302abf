"""Whether a holding could be walled in. Bots seldom do it to each other, so the model underrates it."""

from threekeeps.games.holdings.bots.features import MEAN_TILE
from threekeeps.games.holdings.rules.grid import cells_of, flood, spread
from threekeeps.games.holdings.rules.land import place
from threekeeps.games.holdings.rules.shapes import SHAPES, TURNS, anchors
from threekeeps.games.holdings.rules.state import State

FEWEST_TURNS = 8
"""With fewer left, the field is filling up anyway."""


def can_be_walled_in(state: State, seat: int) -> bool:
    """Whether one enemy tile could leave a seat room for under half of the tiles that it has yet to draw."""
    if state.turns_left < FEWEST_TURNS:
        return False
    own, foe = (state.holdings[each].land.cells for each in (seat, 1 - seat))
    room = state.edition.board & ~(own | foe)
    exits, front, need = spread(own) & room, spread(foe) & room, MEAN_TILE * state.turns_left / 2
    walls = {
        place(shape, (), at, turn).mask
        for shape in SHAPES
        for turn in TURNS
        for at in cells_of(anchors(shape, turn, room, front) & anchors(shape, turn, room, exits))
    }
    return any(flood(exits & ~wall, room & ~wall).bit_count() < need for wall in walls)
