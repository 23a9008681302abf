"""Where new tiles come from."""

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.rules.editions import CASTLE, Edition
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.land import Cargo, Loose
from threekeeps.games.holdings.rules.shapes import SHAPES, SIZE, fits_somewhere
from threekeeps.games.holdings.rules.state import State


def castle_tile(edition: Edition) -> Loose:
    return Loose("square", (), (Cargo(CASTLE, 0, edition.buildings[CASTLE].health),))


def with_slots(shape: str, edition: Edition, chance: Chance) -> Loose:
    size = SIZE[shape]
    free = list(range(size))
    slots = [free.pop(chance.below(len(free))) for _ in range(edition.slots[size])]
    return Loose(shape, tuple(sorted(slots)))


def draw(holding: Holding, edition: Edition, chance: Chance) -> str:
    """Take the head of the queue."""
    shape, holding.coming = holding.coming[0], holding.coming[1:]
    if len(holding.coming) < edition.queue:
        holding.coming += tuple(chance.shuffled(SHAPES))
    return shape


def new_tile(state: State, shape: str) -> Loose:
    """What the acting seat gets for drawing a shape. Only now are its slots decided."""
    spare = state.edition.spare_shape
    if spare and not fits_somewhere(shape, *state.ground()):
        shape = spare
    return with_slots(shape, state.edition, state.chance)


def use_up(holding: Holding, edition: Edition) -> None:
    """The new tile is laid or thrown away. Its slots are saved either way, so the walled-in still build."""
    if holding.new and edition.savings:
        holding.savings += len(holding.new.slots)
    holding.new = None
