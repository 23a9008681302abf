"""Choosing where tiles and buildings go."""

from heapq import nlargest
from math import exp
from operator import itemgetter

from threekeeps.core.chance import Chance
from threekeeps.games.holdings import laying
from threekeeps.games.holdings.actions import BUILD, LAY, Deed
from threekeeps.games.holdings.bots.style import Style, Whim
from threekeeps.games.holdings.bots.survey import distance, troops
from threekeeps.games.holdings.editions import BUILDABLE, CLAIMER, MUSTERS, RAM, RANK, ROUNDS
from threekeeps.games.holdings.grid import BIT, STRIDE, cells_of, mask_of, ripples, spread
from threekeeps.games.holdings.land import Land, Loose, place
from threekeeps.games.holdings.position import Field
from threekeeps.games.holdings.shapes import SHAPES, SHIFTS, TURNS, anchors

SHORT_LIST = 8


def _outlines(shape: str) -> list[tuple[int, int, int]]:
    """For each turn that looks different: the turn, its mask, and the shift from ``@`` to its first cell."""
    outlines = {}
    for turn in TURNS:
        first = min(SHIFTS[shape][turn])
        outlines[mask_of(shift - first for shift in SHIFTS[shape][turn])] = turn, first
    return [(turn, mask, first) for mask, (turn, first) in outlines.items()]


_OUTLINES = {shape: _outlines(shape) for shape in SHAPES}


def castle_lay(field: Field, chance: Chance) -> Deed:
    """Forward and near the middle, with the castle itself at the back."""
    homeward, middle = (1 if field.seat else -1), (field.edition.rows - 1) / 2

    def appeal(lay: Deed) -> float:
        cells = place("square", (), lay.at, lay["turn"]).cells
        row, column = (sum(part) / 4 for part in zip(*(divmod(cell, STRIDE) for cell in cells), strict=True))
        return 3 * homeward * (lay.at % STRIDE - 2 * column) - abs(row - middle) + 2.5 * chance.fraction()

    return max(laying.lays(field, "square"), key=appeal)


def best_lay(field: Field, tile: Loose, style: Style, whim: Whim) -> Deed | None:
    """Close loops, pack tightly, and take the ground that both sides want before the ground that is safe."""
    room, contact = laying.ground(field)
    own, foe = field.own.land, field.foe.land.cells
    spots = [
        (mask << at + first, LAY[turn][at])
        for turn, mask, first in _OUTLINES[tile.shape]
        for at in cells_of(anchors(tile.shape, turn, room, contact))
    ]
    if not spots:
        return None
    necks, from_foe = _necks(field), ripples(foe, room)
    from_keep = ripples(field.foe.land.castle.mask, field.edition.board)
    care = style.necks if field.joined else style.fog_necks
    scored = []
    for mask, lay in spots:
        halo = spread(mask)
        score = (
            care * _safety(halo & own.cells, own, necks) - style.snug * (halo & room).bit_count() + whim() / 2
        )
        score -= style.spear * distance(from_keep, mask)
        away = min(distance(from_foe, mask), 20)
        scored.append(
            (score - style.forward * away, score - (style.forward + style.territory) * away, mask, lay)
        )

    def appeal(spot: tuple[float, float, int, Deed]) -> float:
        score, _, mask, _ = spot
        left = room ^ mask
        usable = left & (left << 1 | left >> 1 | left << STRIDE | left >> STRIDE)
        score -= style.waste * (left ^ usable).bit_count()
        return score + style.territory * territory(own.cells | mask, foe, usable)

    return max(nlargest(SHORT_LIST, scored, key=itemgetter(1)), key=appeal)[3]


def territory(own: int, foe: int, room: int) -> int:
    """How many more empty cells are nearer to one land than to the other."""
    lead = 0
    while own or foe:
        own, foe = spread(own) & room, spread(foe) & room
        room &= ~(own | foe)
        lead += own.bit_count() - foe.bit_count()
    return lead


def _safety(links: int, land: Land, necks: list[tuple[float, int, int]]) -> float:
    """What a tile that touches ``links`` frees from necks, less what it would itself hang on."""
    safety = 0.0 if links & ~land.tile_at[links.bit_length() - 1].mask else -2.0
    for weight, hanging, rest in necks:
        if not links & rest:
            safety -= 4 * weight
        elif links & hanging:
            safety += hanging.bit_count() * weight
    return safety


def _necks(field: Field) -> list[tuple[float, int, int]]:
    """For each own tile that others hang on: how open it is to a claim, those others, and the rest."""
    own, land = field.own, field.own.land
    claimers = spread(spread(spread(troops(field.foe, due=1)[CLAIMER]))) if field.joined else 0
    necks = []
    for tile in land.tiles[1:]:
        limb = land.limb(tile)
        if limb != tile.mask:
            weight = 1 if own.buildings.keys().isdisjoint(tile.cells) else 0.4
            weight *= 3 if tile.mask & claimers else 1
            necks.append((weight, limb ^ tile.mask, land.cells ^ limb))
    return necks


def best_building(field: Field, sites: list[int], style: Style, whim: Whim, chance: Chance) -> Deed | None:
    """The kind that the holding is shortest of, near the enemy or on a neck, which it then protects."""
    own, figures = field.own, field.edition.buildings
    kinds = [building.kind for building in own.buildings.values()]

    def need(kind: str) -> float:
        musters = (ROUNDS - field.round) // figures[kind].every
        prey = sum(RANK[enemy] == RANK[MUSTERS[kind]] - 1 for enemy in field.foe.soldiers.values())
        share: float = (
            getattr(style, kind) * (1 + style.answer * prey * field.joined) / (kinds.count(kind) + 1)
        )
        return share * (bool(musters) + 0.1) * exp(whim() / 3 + chance.fraction())

    wanted = [kind for kind in BUILDABLE if getattr(style, kind)]
    if not wanted:
        return None
    from_foe = ripples(field.foe.land.cells, field.edition.board)
    rams = spread(spread(troops(field.foe, due=1)[RAM])) if field.joined else 0

    def appeal(site: int) -> float:
        tile = own.land.tile_at[site]
        shelter = own.land.limb(tile).bit_count() if own.buildings.keys().isdisjoint(tile.cells) else 0
        forward = -style.site_forward * distance(from_foe, BIT[site])
        return forward + style.site_on_neck * shelter - 3 * style.caution * bool(BIT[site] & rams) + whim()

    return BUILD[max(sites, key=appeal)][max(wanted, key=need)]
