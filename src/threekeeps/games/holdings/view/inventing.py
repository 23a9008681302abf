"""Inventing what the fog could be hiding."""

from itertools import count

from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput
from threekeeps.games.holdings.rules.bag import with_slots
from threekeeps.games.holdings.rules.buildings import has_slots, price
from threekeeps.games.holdings.rules.editions import BUILDABLE, CASTLE, Edition
from threekeeps.games.holdings.rules.grid import BIT, cells_of, flood, mask_of, spread
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Land, Tile, place
from threekeeps.games.holdings.rules.shapes import SIZE
from threekeeps.games.holdings.view.tiling import divide, divide_with_castle

_UNLINKED = "That view's outline is not one linked holding."


def whole_holding(outline: int, seat: int, turns: int, edition: Edition, chance: Chance) -> Holding:
    """A holding with this outline, as if laid outward and built on at every chance for ``turns`` turns."""
    holding = Holding()
    if not outline:
        return holding
    castle, *tiles = divide_with_castle(outline, edition.homes[seat], chance)
    holding.land = holding.land.plus([castle])
    _add_building(holding, castle.at, CASTLE, turns, outline, edition, chance)
    for turn in count(1):
        tile = next((tile for tile in tiles if tile.mask & spread(holding.land.cells)), None)
        if tile is None:
            break
        tiles.remove(tile)
        holding.land = holding.land.plus([_given_slots(tile, edition, chance)])
        sites = cells_of(holding.land.slots & ~mask_of(holding.buildings))
        if turn <= turns and sites and has_slots(holding, edition):
            kind = chance.choice(BUILDABLE)
            _add_building(holding, chance.choice(sites), kind, turns - turn, outline, edition, chance)
    if tiles:
        raise BadInput(_UNLINKED)
    return holding


def _given_slots(tile: Tile, edition: Edition, chance: Chance) -> Tile:
    return place(tile.shape, with_slots(tile.shape, edition, chance).slots, tile.at, tile.turn)


def _add_building(
    holding: Holding, at: int, kind: str, age: int, land: int, edition: Edition, chance: Chance
) -> None:
    """Add a building of some age, and the soldiers that it would have mustered by now."""
    musters, every, health, _ = edition.buildings[kind]
    holding.buildings[at] = Building(kind, health, every - age % every)
    for _ in range(age // every):
        if free := cells_of(land & ~mask_of(holding.soldiers)):
            holding.soldiers[chance.choice(free)] = musters


def fill_fog(holding: Holding, castle: int, seat: int, turns: int, edition: Edition, chance: Chance) -> None:
    """Complete a holding of which only the reached tiles are known, after ``turns`` turns of its own.

    ``castle`` is the castle tile's cells. The savings, and who keeps which soldier, are guessed too.
    """
    fog, tiles = holding.fog, list(holding.land.tiles)
    if castle & fog:
        tiles[:0] = divide_with_castle(castle, castle, chance)
        figures = edition.buildings[CASTLE]
        due = figures.every - turns if turns < figures.every else chance.below(figures.every)
        holding.buildings[tiles[0].at] = Building(CASTLE, figures.health, due)
    tiles += [_given_slots(tile, edition, chance) for tile in divide(fog & ~castle, chance)]
    holding.land = Land().plus(tiles)
    if flood(castle, holding.land.cells) != holding.land.cells:
        raise BadInput(_UNLINKED)
    _spend_savings(holding, seat, turns, edition, chance)
    _find_soldiers(holding, edition, chance)


def _spend_savings(holding: Holding, seat: int, turns: int, edition: Edition, chance: Chance) -> None:
    """Build in the fog with what an average run of tiles has earned and the seen buildings have not cost."""
    earned = turns * sum(edition.slots[size] for size in SIZE.values()) // len(SIZE)
    savings = (edition.savings or (0, 0))[seat] + earned
    savings -= sum(edition.buildings[it.kind].cost for it in holding.buildings.values())
    # The longer the game, the more that were paid for have been lost, or that are seen were captured.
    savings = max(savings - chance.below(turns // 2 + 1), chance.below(turns // 2 + 1))
    for cell in chance.shuffled(cells_of(holding.land.slots & holding.fog)):
        kind = chance.choice(BUILDABLE)
        _, every, health, _ = edition.buildings[kind]
        if (cost := price(holding, kind, edition)) > savings:
            break
        savings -= cost
        holding.buildings[cell] = Building(kind, health, max(chance.below(every + 1), every - turns))
    holding.savings = savings


def _find_soldiers(holding: Holding, edition: Edition, chance: Chance) -> None:
    """Give the seen soldiers to buildings of their kind, and let some of the rest keep one in the fog.

    A building that keeps a soldier shows its full count, so a seen one with less keeps none.
    """
    unkept = sorted(holding.soldiers)
    buildings = chance.shuffled(sorted(holding.buildings.items()))
    for cell, building in sorted(buildings, key=lambda it: bool(BIT[it[0]] & holding.fog)):
        kind, every, _, _ = edition.buildings[building.kind]
        hidden = BIT[cell] & holding.fog
        if not hidden and building.due < every:
            continue
        soldier = next((at for at in unkept if holding.soldiers[at] == kind), None)
        if soldier is not None:
            unkept.remove(soldier)
        elif (not building.due or (not hidden and not chance.below(3))) and (
            free := cells_of(flood(BIT[cell], holding.fog) & holding.fog & ~mask_of(holding.soldiers))
        ):
            soldier = chance.choice(free)
            holding.soldiers[soldier] = kind
        else:
            continue
        holding.homes[soldier] = cell
        holding.buildings[cell] = building._replace(due=every)
