"""Whether the enemy castle tile can be taken this turn, and how."""

from collections.abc import Iterator

from threekeeps.games.holdings import laying, soldiers
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.editions import CLAIMER, RAM, RANK, STEPS
from threekeeps.games.holdings.grid import AROUND, BIT, cells_of, mask_of, spread
from threekeeps.games.holdings.land import place
from threekeeps.games.holdings.position import Field

POSITIONS = 2000
"""The most that one search looks at, without laying a tile and then again with."""


def winning_line(field: Field, positions: int = POSITIONS) -> list[Deed] | None:
    """Actions by which the acting seat claims the castle tile this turn. Under the fog there are none."""
    if not field.joined or field.result or not _in_reach(field):
        return None
    line = _search(field, set(), iter(range(positions)), bridging=False)
    if not line and (field.own.new or field.own.captured):
        line = _search(field, set(), iter(range(positions)), bridging=True)
    return line


def _search(field: Field, seen: set[object], work: Iterator[int], bridging: bool) -> list[Deed] | None:
    for action, _ in zip(_tries(field, bridging), work, strict=False):
        after = field.copy()
        after.play(action)
        if after.result:
            return [action]
        if _in_reach(after) and (key := _key(after)) not in seen:
            seen.add(key)
            if line := _search(after, seen, work, bridging):
                return [action, *line]
    return None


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
    castle, wanted = field.foe.land.castle.mask, _wanted(field)
    if field.picked is None:
        orders = soldiers.orders(field, *(at for at in sorted(field.steps) if BIT[at] & spread(wanted)))
        useful = [order for order in orders if (BIT[order.at] | BIT[order.to]) & wanted]
        yield from sorted(useful, key=lambda it: (it.type == "move", not BIT[it.to] & castle))
    if bridging or field.picked is not None:
        yield from _bridges(field, wanted & laying.ground(field)[0])


def _wanted(field: Field) -> int:
    """The castle tile, and each cell that a soldier may need to step on to clear or claim it."""
    own, foe = field.own.soldiers, field.foe
    castle = foe.land.castle
    fresh = [at for at, steps in field.steps.items() if steps == STEPS]
    wanted = castle.mask | castle.halo & spread(mask_of(at for at in fresh if own[at] == CLAIMER))
    while True:
        before = wanted
        for cell in cells_of(wanted):
            if cell in foe.soldiers or cell in foe.buildings:
                strikers = mask_of(at for at in fresh if soldiers.blow(field, own[at], cell))
                wanted |= AROUND[cell] & spread(strikers)
            elif cell in field.steps and not _can_leave(field, cell, wanted):
                wanted |= AROUND[cell]
        if wanted == before:
            return wanted


def _can_leave(field: Field, at: int, wanted: int) -> bool:
    return any(order.type == "move" and not BIT[order.to] & wanted for order in soldiers.orders(field, at))


def _bridges(field: Field, gaps: int) -> Iterator[Deed]:
    """Lays that cover an empty cell that a soldier needs. A tile already picked up must go somewhere."""
    if field.picked is None:
        if not gaps:
            return
        yield from {field.own.captured[pick["tile"]].shape: pick for pick in laying.picks(field)}.values()
    if tile := laying.in_hand(field):
        lays = laying.lays(field, tile.shape)
        covering = {place(tile.shape, (), lay.at, lay["turn"]).mask & gaps: lay for lay in lays}
        yield from (lay for covered, lay in covering.items() if covered or field.picked is not None)
