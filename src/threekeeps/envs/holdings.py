"""Two Holdings' observation. Where there is a part for each side, the viewer's comes first."""

from typing import cast

from threekeeps.core.position import Json
from threekeeps.core.rules import Setup
from threekeeps.envs.encoder import Encoder, Numbers, Parts, square
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules.actions import PICK
from threekeeps.games.holdings.rules.editions import BUILDABLE, CASTLE, EDITIONS, RANK
from threekeeps.games.holdings.rules.shapes import SHAPES
from threekeeps.games.holdings.view.view import castle_cells

BUILDINGS = (CASTLE, *BUILDABLE)
PLANES = (
    *("land", "castle_tile", "slot", "tile_runs_east", "tile_runs_south"),
    *(*BUILDINGS, "health", "due"),
    *(*RANK, "steps"),
)

# A tile in hand: its shape, then for each of its cells whether it is a slot, and its building and health.
_CELL = 1 + len(BUILDINGS) + 1
_LOOSE = len(SHAPES) + 4 * _CELL


class HoldingsEncoder(Encoder):
    def __init__(self, setup: Setup) -> None:
        edition = EDITIONS[setup.edition]
        self._slowest = max(figures.every for figures in edition.buildings.values())
        self._health, self._steps = edition.buildings[CASTLE].health, edition.steps
        self._dearest = max(figures.cost for figures in edition.buildings.values())
        grid = (edition.rows, edition.columns)
        shapes: dict[str, tuple[int, ...]] = {
            "board": (2, len(PLANES), *grid),
            "new": (_LOOSE,),
            "queue": (edition.queue, len(SHAPES)),
            "bag": (len(SHAPES),),
            "captured": (2, len(PICK), _LOOSE),
            "picked": (len(PICK),),
            "land": (2,),
            "state": (6,),
        }
        if edition.lasting_fog:
            shapes["fog"] = (2, *grid)
        if edition.chosen_muster:
            shapes["musters"] = (3, *grid)
        if edition.savings:
            shapes["savings"] = (1,)
        super().__init__(shapes)

    def fill(self, parts: Parts, view: Json) -> None:
        seat = view["seat"]
        own, foe = view["holdings"][seat], view["holdings"][1 - seat]
        for side, holding in enumerate((own, foe)):
            planes = dict(zip(PLANES, parts["board"][side], strict=True))
            _fill_land(planes, holding)
            self._fill_pieces(planes, holding)
            for row, tile in zip(parts["captured"][side], holding["captured"], strict=False):
                self._fill_loose(row, tile)
            parts["land"][side] = holding["land"] / (view["rows"] * view["columns"])
            for cell in holding.get("fog", ()):
                parts["fog"][side][square(cell)] = 1
        if "musters" in parts:
            self._fill_musters(parts["musters"], own)
        if "savings" in parts:
            parts["savings"][0] = own["savings"] / (2 * self._dearest)
        if own["new"]:
            self._fill_loose(parts["new"], own["new"])
        for place, shape in enumerate(own["queue"]):
            parts["queue"][place, SHAPES.index(shape)] = 1
        parts["bag"][[SHAPES.index(shape) for shape in own["bag"]]] = 1
        if view["picked"] is not None:
            parts["picked"][view["picked"]] = 1
        flags = (view["to_act"] == seat, view["joined"], view["laid"], bool(view["built"]))
        parts["state"][:] = seat, view["round"] / view["rounds"], *flags

    def _fill_pieces(self, planes: Parts, holding: Json) -> None:
        for building in holding["buildings"]:
            at = square(building["at"])
            planes[building["kind"]][at] = 1
            planes["health"][at] = building["health"] / self._health
            planes["due"][at] = building["due"] / self._slowest
        for soldier in holding["soldiers"]:
            at = square(soldier["at"])
            planes[soldier["kind"]][at] = 1
            planes["steps"][at] = soldier["steps"] / self._steps

    def _fill_musters(self, planes: Numbers, holding: Json) -> None:
        ready, kept, due = planes
        for building in holding["buildings"]:
            ready[square(building["at"])] = building["ready"]
            if building["soldier"]:
                kept[square(building["soldier"])] = 1
                due[square(building["soldier"])] = building["due"] / self._slowest

    def _fill_loose(self, row: Numbers, tile: Json) -> None:
        row[SHAPES.index(tile["shape"])] = 1
        cells = row[len(SHAPES) :].reshape(4, _CELL)
        cells[tile["slots"], 0] = 1
        for building in tile["buildings"]:
            cells[building["on"], 1 + BUILDINGS.index(building["kind"])] = 1
            cells[building["on"], -1] = building["health"] / self._health


def _fill_land(planes: Parts, holding: Json) -> None:
    for cell in holding["outline"] or ():
        planes["land"][square(cell)] = 1
    for cell in castle_cells(cast(wire.Holding, holding)):
        planes["castle_tile"][square(cell)] = 1
    for tile in holding["tiles"]:
        cells = [square(cell) for cell in tile["cells"]]
        for row, column in cells:
            planes["land"][row, column] = 1
            planes["tile_runs_east"][row, column] = (row, column + 1) in cells
            planes["tile_runs_south"][row, column] = (row + 1, column) in cells
        for slot in tile["slots"]:
            planes["slot"][square(slot)] = 1


ENCODER = HoldingsEncoder
