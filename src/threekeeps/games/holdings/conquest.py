"""Whether the enemy castle tile can be taken this turn, and how."""

from collections.abc import Iterator

from threekeeps.games.holdings import laying, soldiers
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.editions import CLAIMER, RAM, RANK
from threekeeps.games.holdings.grid import BIT, mask_of, spread
from threekeeps.games.holdings.land import place
from threekeeps.games.holdings.position import Field

POSITIONS = 3000
"""The most that one search looks at."""


def winning_line(field: Field, positions: int = POSITIONS) -> list[Deed] | None:
    """Actions by which the acting seat claims the castle tile this turn. Under the fog there are none."""
    if not field.joined or field.result or not _in_reach(field):
        return None
    seen: set[object] = set()

    def search(field: Field, bridging: bool) -> list[Deed] | None:
        for action in _tries(field, bridging):
            after = field.copy()
            after.play(action)
            if after.result:
                return [action]
            key = _key(after)
            if key not in seen and len(seen) < positions and _in_reach(after):
                seen.add(key)
                if line := search(after, bridging):
                    return [action, *line]
        return None

    if line := search(field, bridging=False):
        return line
    seen.clear()
    return search(field, bridging=True) if field.own.new or field.own.captured else None


def _key(field: Field) -> object:
    own, foe = field.own, field.foe
    pieces = (own.soldiers, foe.soldiers, foe.buildings, field.steps)
    laid = own.land.cells & spread(foe.land.castle.halo), own.new, own.captured, field.picked
    return laid, foe.land.cells, *(frozenset(part.items()) for part in pieces)


def _in_reach(field: Field) -> bool:
    """Whether enough soldiers are near enough, if nothing were in their way."""
    own, foe = field.own.soldiers, field.foe
    castle = foe.land.castle
    if not any(own[at] == CLAIMER and _blows(field, at, castle.mask) for at in field.steps):
        return False
    if keep := foe.buildings.get(castle.at):
        blows = sum(_blows(field, at, BIT[castle.at]) for at in field.steps if own[at] == RAM)
        if blows * field.edition.ram_damage < keep.health:
            return False
    for cell in castle.cells:
        if cell in own and cell not in field.steps:
            return False
        if (guard := foe.soldiers.get(cell)) and not any(
            RANK[own[at]] >= RANK[guard] and _blows(field, at, BIT[cell]) for at in field.steps
        ):
            return False
    return True


def _blows(field: Field, at: int, target: int) -> int:
    """The steps that a soldier would have left once it touched a target."""
    beside = spread(target)
    return field.steps[at] if BIT[at] & beside else field.steps[at] - 1 if BIT[at] & spread(beside) else 0


def _tries(field: Field, bridging: bool) -> Iterator[Deed]:
    """The legal actions that could matter, the likeliest first."""
    castle = field.foe.land.castle
    if field.picked is None:
        # Further out, a soldier cannot even clear the way for one that can reach the castle tile.
        near = spread(spread(castle.halo))
        orders = soldiers.orders(field, *(at for at in sorted(field.steps) if BIT[at] & near))
        yield from sorted(orders, key=lambda it: (it.type == "move", not BIT[it.to] & castle.mask))
    if bridging or field.picked is not None:
        yield from _bridges(field)


def _bridges(field: Field) -> Iterator[Deed]:
    """Lays that give a soldier new ground to stand on at the castle tile."""
    walkers = spread(mask_of(field.steps))
    gaps = field.foe.land.castle.halo & walkers & laying.ground(field)[0]
    if field.picked is None:
        if not gaps:
            return
        shapes = {field.own.captured[pick["tile"]].shape: pick for pick in laying.picks(field)}
        yield from shapes.values()
    if tile := laying.in_hand(field):
        for lay in laying.lays(field, tile.shape):
            if not gaps or place(tile.shape, (), lay.at, lay["turn"]).mask & gaps:
                yield lay
