"""Choosing where tiles go."""

from collections.abc import Callable
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.bots.style import BaseStyle, Whim
from threekeeps.games.holdings.rules import laying
from threekeeps.games.holdings.rules.actions import LAY, HoldingsAction
from threekeeps.games.holdings.rules.grid import STRIDE, cells_of, distance, mask_of, ripples, spread
from threekeeps.games.holdings.rules.land import Land, Loose, place
from threekeeps.games.holdings.rules.shapes import SHAPES, SHIFTS, TURNS, anchors
from threekeeps.games.holdings.rules.state import State

Necks = list[tuple[float, int, int]]
"""For each own tile that others hang on: how open it is to a claim, those others, and the rest."""

Bonus = Callable[[int, int], float]
"""What else a place for a tile is worth, given its cells and its halo."""

_Spot = tuple[int, HoldingsAction, int, int, int, int]
"""A place for a tile: its cells, the lay, its halo, the empty cells in that, and how far it is from the enemy
castle and from enemy land."""

SHORT_LIST = 8


def _outlines(shape: str) -> list[tuple[int, int, int]]:
    """For each turn that looks different: the turn, its mask, and the shift from ``@`` to its first cell."""
    outlines = {}
    for turn in TURNS:
        first = min(SHIFTS[shape][turn])
        outlines[mask_of(shift - first for shift in SHIFTS[shape][turn])] = turn, first
    return [(turn, mask, first) for mask, (turn, first) in outlines.items()]


_OUTLINES = {shape: _outlines(shape) for shape in SHAPES}


def castle_lay(state: State, style: BaseStyle, chance: Chance) -> HoldingsAction:
    """Forward and near the middle, with the castle itself at the back."""
    homeward, middle = (1 if state.seat else -1), (state.edition.rows - 1) / 2

    def appeal(lay: HoldingsAction) -> float:
        cells = place("square", (), lay.at, lay["turn"]).cells
        row, column = (sum(part) / 4 for part in zip(*(divmod(cell, STRIDE) for cell in cells), strict=True))
        return (
            3 * homeward * (lay.at % STRIDE - 2 * column)
            - abs(row - middle)
            + style.roaming * chance.fraction()
        )

    return max(laying.lays(state, "square"), key=appeal)


def best_lay(
    state: State, tile: Loose, style: BaseStyle, necks: Necks, whim: Whim, bonus: Bonus | None = None
) -> HoldingsAction | None:
    """Close loops, pack tightly, and take the ground that both sides want before the ground that is safe."""
    own, foe = state.own.land, state.foe.land
    room, contact = state.ground()
    scored = []
    for mask, lay, halo, exposed, to_keep, away in _spots(
        tile.shape, room, contact, foe.cells, foe.castle.mask, state.edition.board
    ):
        score = style.necks * _safety(halo & own.cells, own, necks, style) - style.snug * exposed + whim() / 2
        score -= style.spear * to_keep
        if bonus:
            score += bonus(mask, halo)
        scored.append(
            (score - style.forward * away, score - (style.forward + style.territory) * away, mask, lay)
        )
    if not scored:
        return None

    def appeal(spot: tuple[float, float, int, HoldingsAction]) -> float:
        score, _, mask, _ = spot
        left = room ^ mask
        usable = left & (left << 1 | left >> 1 | left << STRIDE | left >> STRIDE)
        score -= style.waste * (left ^ usable).bit_count()
        return score + style.territory * territory(own.cells | mask, foe.cells, usable)

    return max(nlargest(SHORT_LIST, scored, key=itemgetter(1)), key=appeal)[3]


@lru_cache(maxsize=32)  # A search lays the same tile on the same land in many styles.
def _spots(shape: str, room: int, contact: int, foe: int, keep: int, board: int) -> tuple[_Spot, ...]:
    from_foe, from_keep = ripples(foe, room), ripples(keep, board)
    spots = []
    for turn, outline, first in _OUTLINES[shape]:
        for at in cells_of(anchors(shape, turn, room, contact)):
            halo = spread(mask := outline << at + first)
            away = min(distance(from_foe, mask), 20)
            spots.append(
                (mask, LAY[turn][at], halo, (halo & room).bit_count(), distance(from_keep, mask), away)
            )
    return tuple(spots)


@lru_cache(maxsize=512)
def territory(own: int, foe: int, room: int) -> int:
    """How many more empty cells are nearer to one land than to the other."""
    lead = 0
    while own or foe:
        own, foe = spread(own) & room, spread(foe) & room
        room &= ~(own | foe)
        lead += own.bit_count() - foe.bit_count()
    return lead


def _safety(links: int, land: Land, necks: Necks, style: BaseStyle) -> float:
    """What a tile that touches ``links`` frees from necks, less what it would itself hang on."""
    safety = 0.0 if links & ~land.tile_at[links.bit_length() - 1].mask else -2.0
    for weight, hanging, rest in necks:
        if not links & rest:
            safety -= style.hanging * weight
        elif links & hanging:
            safety += hanging.bit_count() * weight
    return safety
