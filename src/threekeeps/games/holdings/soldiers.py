"""Moving, striking and claiming."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threekeeps.games.holdings import notes
from threekeeps.games.holdings.actions import CLAIM, MOVE, STRIKE, Deed
from threekeeps.games.holdings.editions import CLAIMER, RAM, RANK, STEPS
from threekeeps.games.holdings.grid import BIT, TOUCHING
from threekeeps.games.holdings.land import Tile
from threekeeps.games.holdings.notes import Blow, Cut

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def orders(field: Field, at: int) -> list[Deed]:
    """All that a soldier of the acting seat, with a step left, may do."""
    own, foe = field.own, field.foe
    friends, enemies, walls = own.soldiers, foe.soldiers, foe.buildings
    ours, theirs = own.land.tile_at, foe.land.tile_at
    kind, moves = friends[at], MOVE[at]
    legal = []
    for to in TOUCHING[at]:
        if to in enemies or to in walls:
            if blow(field, kind, to):
                legal.append(STRIKE[at][to])
        elif to in friends:
            if field.steps[at] == STEPS:
                beyond = [moves[cell] for cell in TOUCHING[to] if is_open(field, cell)]
                legal += [move for move in beyond if move not in legal]
        elif to in ours:
            legal.append(moves[to])
        elif to in theirs:
            legal.append(moves[to])
            if kind == CLAIMER and is_bare(field, theirs[to]):
                legal.append(CLAIM[at][to])
    return legal


def is_open(field: Field, cell: int) -> bool:
    """Whether a soldier of the acting seat may stop on a cell."""
    own, foe = field.own, field.foe
    if cell in own.soldiers or cell in foe.soldiers or cell in foe.buildings:
        return False
    return cell in own.land.tile_at or cell in foe.land.tile_at


def is_bare(field: Field, tile: Tile) -> bool:
    """Whether an enemy tile has no building, and nobody standing on it."""
    foe, cells = field.foe, tile.cells
    return all(
        pieces.keys().isdisjoint(cells) for pieces in (foe.buildings, foe.soldiers, field.own.soldiers)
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
    field.news.append(notes.Moved(field.seat, not field.joined, kind, at, to, through, steps))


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
    field.news.append(notes.Struck(field.seat, kind, at, to, struck, steps))


def claim(field: Field, action: Deed) -> None:
    at, to, own, foe = action.at, action.to, field.own, field.foe
    del own.soldiers[at], field.steps[at]
    tile = foe.land.tile_at[to]
    if tile is foe.land.castle:
        field.news.append(notes.Conquered(field.seat, at, to, tile))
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
    field.news.append(notes.Claimed(field.seat, at, to, taken))
