"""Moving, striking and claiming."""

from threekeeps.games.holdings.rules import fog, notes
from threekeeps.games.holdings.rules.actions import CLAIM, MOVE, STRIKE, HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import AROUND, BIT, TOUCHING, cells_of, mask_of, on, spread
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.notes import Blow, Cut
from threekeeps.games.holdings.rules.state import State

PASSING_STEPS = 2
"""What it takes to pass through a friend to the cell beyond."""


def ready(state: State) -> list[int]:
    """The acting seat's soldiers whose turn is not over."""
    steps = state.steps
    if state.edition.free_claim:
        return sorted([at for at, kind in state.own.soldiers.items() if kind == CLAIMER or at in steps])
    return sorted(steps)


def orders(state: State, *soldiers: int) -> list[HoldingsAction]:
    """All that these soldiers may do. Each must be one of ``ready``."""
    own, foe, edition = state.own, state.foe, state.edition
    friends, enemies = mask_of(own.soldiers), mask_of(foe.soldiers) | mask_of(foe.buildings)
    free = (own.land.cells | foe.land.cells) & ~(friends | enemies)
    legal = []
    for at in soldiers:
        reach = around = AROUND[at]
        if steps := state.steps.get(at):
            if steps >= PASSING_STEPS and around & friends:
                reach |= spread(around & friends)
            reach &= free
            moves = MOVE[at]
            while reach:  # This is cells_of, written out because playouts spend most of their time here.
                to = reach.bit_length() - 1
                legal.append(moves[to])
                reach ^= BIT[to]
            if around & enemies and steps >= edition.strike_steps:
                kind = own.soldiers[at]
                legal += [STRIKE[at][to] for to in cells_of(around & enemies) if blow(state, kind, to)]
        if own.soldiers[at] == CLAIMER and (near := (around & free | BIT[at]) & foe.land.cells):
            taken = enemies | (friends ^ BIT[at] if edition.free_claim else friends)
            legal += [CLAIM[at][to] for to in cells_of(near) if not foe.land.tile_at[to].mask & taken]
    return legal


def blow(state: State, kind: str, to: int) -> Blow | None:
    """What a soldier of the acting seat would do by striking a cell, or None if it may not."""
    enemy = state.foe.soldiers.get(to)
    if enemy:
        if enemy == kind:
            return Blow("trade", enemy)
        return Blow("kill", enemy) if RANK[kind] > RANK[enemy] else None
    if kind != RAM or to not in state.foe.buildings:
        return None
    building = state.foe.buildings[to]
    health = max(building.health - state.edition.ram_damage, 0)
    return Blow("damage" if health else "break", building.kind, health)


def cut(state: State, tile: Tile, claimer: int, unknown: int = 0) -> Cut:
    """What the Claimer on a cell would take by claiming a tile, leaving out the pieces on ``unknown``."""
    foe = state.foe
    limb = foe.land.limb(tile)
    known = limb & ~unknown
    tiles = (tile, *(other for other in foe.land.tiles if other.mask & known and other is not tile))
    lost = [
        (seat, cell, kind)
        for seat, holding in enumerate(state.holdings)
        for cell, kind in on(holding.soldiers, known)
        if cell != claimer
    ]
    captured = tuple(map(foe.lifted, tiles))
    return Cut(limb, limb & (foe.fog | unknown), tiles, captured, on(foe.buildings, known), tuple(lost))


def move(state: State, action: HoldingsAction) -> None:
    at, to, own = action.at, action.to, state.own
    friends, through = own.soldiers, None
    steps = state.steps.pop(at)
    if to in TOUCHING[at]:
        steps -= 1
    else:
        steps -= PASSING_STEPS
        ways = AROUND[at] & AROUND[to] & mask_of(friends)
        # A friend in plain sight is named before one in the fog, or the choice would betray the hidden one.
        through = cells_of(ways & ~own.fog or ways)[0]
    if steps:
        state.steps[to] = steps
    kind = friends[to] = friends.pop(at)
    if at in own.homes:
        own.homes[to] = own.homes.pop(at)
    state.notes.append(notes.Moved(state.seat, own.fog, kind, at, to, through, steps))
    if AROUND[to] & state.foe.fog:
        fog.reach(state, AROUND[to])


def strike(state: State, action: HoldingsAction) -> None:
    at, to, foe = action.at, action.to, state.foe
    kind = state.own.soldiers[at]
    struck = blow(state, kind, to)
    assert struck
    steps = state.steps.pop(at) - state.edition.strike_steps
    if struck.health is None:
        foe.lose_soldier(to)
    elif struck.health:
        foe.buildings[to] = foe.buildings[to]._replace(health=struck.health)
    else:
        foe.lose_building(to)
    if struck.outcome == "trade":
        state.own.lose_soldier(at)
        steps = 0
    if steps:
        state.steps[at] = steps
    state.notes.append(notes.Struck(state.seat, kind, at, to, struck, steps))


def claim(state: State, action: HoldingsAction) -> None:
    at, to, own, foe = action.at, action.to, state.own, state.foe
    home = own.homes.get(at)
    own.lose_soldier(at)
    state.steps.pop(at, None)
    tile = foe.land.tile_at[to]
    if tile is foe.land.castle:
        state.notes.append(notes.Conquered(state.seat, at, to, tile))
        state.finish(state.seat, "castle")
        return
    taken = cut(state, tile, at)
    foe.land = foe.land.minus(taken.cells)
    foe.fog ^= taken.grey
    for cell, _ in taken.buildings:
        foe.lose_building(cell)
    for seat, cell, _ in taken.lost:
        state.holdings[seat].lose_soldier(cell)
        state.steps.pop(cell, None)
    if home is not None and len(taken.tiles) > 1:
        own.buildings[home] = own.buildings[home]._replace(due=0)
    own.captured += taken.captured
    state.undoable = not taken.grey
    state.notes.append(notes.Claimed(state.seat, at, to, taken))
