"""Where new tiles come from."""

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.editions import CASTLE, CASTLE_HEALTH, QUEUE, Edition
from threekeeps.games.holdings.holding import Holding
from threekeeps.games.holdings.land import Cargo, Loose
from threekeeps.games.holdings.shapes import SHAPES, SIZE

CASTLE_TILE = Loose("square", (), (Cargo(CASTLE, 0, CASTLE_HEALTH),))


def with_slots(shape: str, edition: Edition, chance: Chance) -> Loose:
    size = SIZE[shape]
    free = list(range(size))
    slots = [free.pop(chance.below(len(free))) for _ in range(edition.slots[size])]
    return Loose(shape, tuple(sorted(slots)))


def draw(holding: Holding, edition: Edition, chance: Chance) -> Loose:
    """Take the head of the queue. Only now are its slots decided."""
    shape, holding.coming = holding.coming[0], holding.coming[1:]
    if len(holding.coming) < QUEUE:
        holding.coming += tuple(chance.shuffled(SHAPES))
    return with_slots(shape, edition, chance)
