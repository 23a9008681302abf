"""Positions from boards drawn as text, for tests and tutorials.

Each cell is a word, and the board is as large as the diagram.

    Kc  K   A   Ao:R  bl  k   k
    K   K:B .   .     b   k   kc

``.`` is empty. A letter names a tile: capitals are seat 0's and small letters seat 1's. ``K`` and ``k`` are
the castle tiles. Two tiles that do not touch may share a letter. After it may come ``o`` for an empty slot,
``b``, ``w`` or ``l`` for a barracks, workshop or lodge on a slot, ``c`` for the castle, or ``x`` for where a
broken castle stood. After a colon comes a soldier: ``B``, ``R`` or ``C`` for seat 0, small for seat 1.
"""

import re
from collections.abc import Mapping, Sequence

from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput, brief
from threekeeps.games.holdings.rules.bag import with_slots
from threekeeps.games.holdings.rules.buildings import new_building
from threekeeps.games.holdings.rules.editions import FIRST, RANK, Edition
from threekeeps.games.holdings.rules.fog import sight
from threekeeps.games.holdings.rules.grid import (
    BIT,
    CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    NAME,
    STRIDE,
    cells_of,
    first_cell,
    flood,
    mask_of,
    spread,
)
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Loose, Tile, place
from threekeeps.games.holdings.rules.position import HoldingsPosition
from threekeeps.games.holdings.rules.shapes import SHAPES, SIZE, TURNS, anchors
from threekeeps.games.holdings.rules.state import State

_WORD = re.compile(r"\.|[A-Za-z][obwlcx]?(:[BRCbrc])?")
_BUILDINGS = {kind[0]: kind for kind in FIRST.buildings}
_SOLDIERS = {kind[0]: kind for kind in RANK}


def read(
    diagram: str,
    *,
    to_act: int = 0,
    round: int = 10,
    new: str | Loose | None = None,
    built: bool = False,
    joined: bool | None = None,
    health: Mapping[str, int] = {},
    due: Mapping[str, int] = {},
    steps: Mapping[str, int] = {},
    homes: Mapping[str, str] = {},
    savings: Sequence[int] = (0, 0),
    fog: bool = True,
    captured: Sequence[Sequence[Loose]] = ((), ()),
    queues: Sequence[Sequence[str]] = ((), ()),
    edition: Edition = FIRST,
    seed: int | str = 0,
) -> State:
    """The position that a diagram shows, after the turn has opened.

    ``new`` is the tile still to be laid, or its shape. ``health``, ``due`` and ``steps`` are by cell name,
    and otherwise full. ``captured`` and ``queues`` are by seat. By default it is ``joined`` if lands touch.

    For editions with those rules: ``homes`` gives the cell of a soldier's building, by the soldier's cell;
    ``savings`` are by seat; and with ``fog``, only the tiles that are touched now have been reached.
    """
    rows = [line.split() for line in diagram.strip().splitlines()]
    words = _words(rows)
    edition = edition.on_board(len(rows[0]), len(rows))
    chance = Chance(seed, "diagram")
    holdings = [_holding(words, seat, edition) for seat in range(2)]
    for holding, hand, queue in zip(holdings, captured, queues, strict=True):
        holding.captured = tuple(hand)
        holding.coming = (*queue, *chance.shuffled(SHAPES))[: max(len(SHAPES), len(queue))]
        for cell, (kind, whole, every) in holding.buildings.items():
            holding.buildings[cell] = Building(
                kind, health.get(NAME[cell], whole), due.get(NAME[cell], every)
            )
    state = HoldingsPosition(edition, holdings, chance, to_act)
    state.round, state.built = round, built
    state.joined = bool(spread(state.own.land.cells) & state.foe.land.cells) if joined is None else joined
    for holding, other, saved in zip(holdings, holdings[::-1], savings, strict=True):
        holding.savings = saved
        holding.homes = {CELL[at]: CELL[home] for at, home in homes.items() if CELL[at] in holding.soldiers}
        if not edition.lasting_fog:
            holding.fog = 0 if state.joined else holding.land.cells
        elif fog:
            holding.fog = sum(tile.mask for tile in holding.land.tiles if not tile.mask & sight(other))
    state.own.new = with_slots(new, edition, chance) if isinstance(new, str) else new
    state.steps = {
        cell: left for cell in state.own.soldiers if (left := steps.get(NAME[cell], edition.steps))
    }
    return state


def _words(rows: list[list[str]]) -> dict[int, str]:
    if not 0 < len(rows) <= MAX_ROWS or len(rows[0]) > MAX_COLUMNS or len(set(map(len, rows))) > 1:
        raise BadInput(f"A diagram is a rectangle of at most {MAX_COLUMNS} by {MAX_ROWS} cells.")
    words = {y * STRIDE + x: word for y, row in enumerate(rows) for x, word in enumerate(row)}
    for cell, word in words.items():
        if not _WORD.fullmatch(word):
            raise BadInput(f"The diagram's {NAME[cell]} cannot be {brief(word)}.")
    return {cell: word for cell, word in words.items() if word != "."}


def _holding(words: dict[int, str], seat: int, edition: Edition) -> Holding:
    def is_ours(letter: str) -> bool:
        return letter.islower() == bool(seat)

    holding = Holding()
    own = {cell: word for cell, word in words.items() if is_ours(word[0])}
    for letter in dict.fromkeys(["Kk"[seat], *(word[0] for word in own.values())]):
        cells = mask_of(cell for cell, word in own.items() if word[0] == letter)
        while cells:
            tile = _tile(flood(BIT[first_cell(cells)], cells), own)
            holding.land = holding.land.plus([tile])
            cells &= ~tile.mask
    land = holding.land
    if (
        not land.tiles
        or own[land.castle.at][0] not in "Kk"
        or flood(land.castle.mask, land.cells) != land.cells
    ):
        raise BadInput(f"Seat {seat} needs a castle tile, with every other tile linked to it.")
    for cell, word in words.items():
        if cell in own and (kind := _BUILDINGS.get(word[1:2])):
            holding.buildings[cell] = new_building(kind, edition)
        if ":" in word and is_ours(word[-1]):
            holding.soldiers[cell] = _SOLDIERS[word[-1].lower()]
    return holding


def _tile(cells: int, words: dict[int, str]) -> Tile:
    marks = {cell: words[cell][1:2] for cell in cells_of(cells)}
    castle = mask_of(cell for cell, mark in marks.items() if mark in ("c", "x"))
    for shape in SHAPES:
        for turn in TURNS:
            if SIZE[shape] == len(marks) and (at := anchors(shape, turn, cells, cells) & (castle or cells)):
                bare = place(shape, (), first_cell(at), turn)
                slots = tuple(on for on, cell in enumerate(bare.cells) if marks[cell] in ("o", "b", "w", "l"))
                return place(shape, slots, bare.at, turn)
    raise BadInput(f"The diagram's tile on {NAME[first_cell(cells)]} is none of the ten shapes.")
