"""Moving, striking and claiming."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threekeeps.games.holdings import notes
from threekeeps.games.holdings.actions import CLAIM, MOVE, STRIKE, Deed
from threekeeps.games.holdings.editions import CLAIMER, RAM, RANK, STEPS
from threekeeps.games.holdings.grid import AROUND, BIT, TOUCHING, cells_of, mask_of, spread
from threekeeps.games.holdings.land import Tile
from threekeeps.games.holdings.notes import Blow, Cut

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def orders(field: Field, *soldiers: int) -> list[Deed]:
    """All that these soldiers of the acting seat may do. Each must have a step left."""
    own, foe, steps = field.own, field.foe, field.steps
    friends, enemies = mask_of(own.soldiers), mask_of(foe.soldiers) | mask_of(foe.buildings)
    free = (own.land.cells | foe.land.cells) & ~(friends | enemies)
    legal = []
    for at in soldiers:
        reach = around = AROUND[at]
        if steps[at] == STEPS and around & friends:
            reach |= spread(around & friends)
        reach &= free
        moves = MOVE[at]
        while reach:  # This is cells_of, written out because playouts spend most of their time here.
            to = reach.bit_length() - 1
            legal.append(moves[to])
            reach ^= BIT[to]
        if around & enemies:
            legal += [
                STRIKE[at][to] for to in cells_of(around & enemies) if blow(field, own.soldiers[at], to)
            ]
        if own.soldiers[at] == CLAIMER and (beside := around & free & foe.land.cells):
            legal += [CLAIM[at][to] for to in cells_of(beside) if is_bare(field, foe.land.tile_at[to])]
    return legal


def is_bare(field: Field, tile: Tile) -> bool:
    """Whether an enemy tile has no building, and nobody standing on it."""
    foe = field.foe
    return not any(
        cell in foe.buildings or cell in foe.soldiers or cell in field.own.soldiers for cell in tile.cells
    )


def blow(field: Field, kind: str, to: int) -> Blow | None:
    """What a soldier of the acting seat would do by striking a cell, or None if it may not."""
    enemy = field.foe.soldiers.get(to)
    if enemy:
        if enemy == kind:
            return Blow("trade", enemy)
        return Blow("kill", enemy) if RANK[kind] > RANK[enemy] else None
    if kind != RAM or to not in field.foe.buildings:
        return None
    building = field.foe.buildings[to]
    health = max(building.health - field.edition.ram_damage, 0)
    return Blow("damage" if health else "break", building.kind, health)


def cut(field: Field, tile: Tile, claimer: int | None = None) -> Cut:
    """What the acting seat would take by claiming an enemy tile, with the Claimer on ``claimer``."""
    foe = field.foe
    limb = foe.land.limb(tile)
    tiles = (tile, *(other for other in foe.land.tiles if other.mask & limb and other is not tile))
    buildings = sorted(item for item in foe.buildings.items() if BIT[item[0]] & limb)
    lost = [
        (seat, cell, kind)
        for seat, holding in enumerate(field.holdings)
        for cell, kind in sorted(holding.soldiers.items())
        if BIT[cell] & limb and cell != claimer
    ]
    return Cut(limb, tiles, tuple(map(foe.lifted, tiles)), tuple(buildings), tuple(lost))


def move(field: Field, action: Deed) -> None:
    at, to, friends = action.at, action.to, field.own.soldiers
    steps = field.steps.pop(at) - 1
    through = None
    if to not in TOUCHING[at]:
        through = next(cell for cell in TOUCHING[at] if cell in friends and to in TOUCHING[cell])
        steps -= 1
    if steps:
        field.steps[to] = steps
    kind = friends[to] = friends.pop(at)
    field.notes.append(notes.Moved(field.seat, not field.joined, kind, at, to, through, steps))


def strike(field: Field, action: Deed) -> None:
    at, to, foe = action.at, action.to, field.foe
    kind = field.own.soldiers[at]
    struck = blow(field, kind, to)
    assert struck
    steps = field.steps.pop(at) - 1
    if struck.health is None:
        del foe.soldiers[to]
    elif struck.health:
        foe.buildings[to] = foe.buildings[to]._replace(health=struck.health)
    else:
        del foe.buildings[to]
    if struck.outcome == "trade":
        del field.own.soldiers[at]
        steps = 0
    if steps:
        field.steps[at] = steps
    field.notes.append(notes.Struck(field.seat, kind, at, to, struck, steps))


def claim(field: Field, action: Deed) -> None:
    at, to, own, foe = action.at, action.to, field.own, field.foe
    del own.soldiers[at], field.steps[at]
    tile = foe.land.tile_at[to]
    if tile is foe.land.castle:
        field.notes.append(notes.Conquered(field.seat, at, to, tile))
        field.finish(field.seat, "castle")
        return
    taken = cut(field, tile)
    foe.land = foe.land.minus(taken.cells)
    for cell, _ in taken.buildings:
        del foe.buildings[cell]
    for seat, cell, _ in taken.lost:
        del field.holdings[seat].soldiers[cell]
        field.steps.pop(cell, None)
    own.captured += taken.captured
    field.notes.append(notes.Claimed(field.seat, at, to, taken))
