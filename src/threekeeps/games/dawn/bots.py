"""The bots. They see only the view, and take no hints."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.core.position import Json
from threekeeps.games.dawn.actions import ACTIONS, HOLD, PLACE, TAKE_BACK, DawnAction
from threekeeps.games.dawn.puzzle import Puzzle, read_puzzle
from threekeeps.games.dawn.solver import solve
from threekeeps.games.dawn.yard import TILE_NAMED, Pieces


class Planner(Bot[DawnAction]):
    """Settles on a plan for the night as it was first faced, then brings the yard into line with it."""

    def __init__(self, seed: str) -> None:
        super().__init__(ACTIONS, seed)
        self._faced: Puzzle | None = None
        self._plan: Pieces = {}

    @abstractmethod
    def plan(self, faced: Puzzle) -> Pieces: ...

    def pick(self, view: Json, legal: Sequence[DawnAction]) -> DawnAction:
        placed = {TILE_NAMED[piece["at"]]: piece["kind"] for piece in view["yard"] if piece["tonight"]}
        faced = read_puzzle(view["puzzle"]).lifting(placed)
        if faced != self._faced:
            self._faced, self._plan = faced, self.plan(faced)
        wanted = [TAKE_BACK[tile] for tile, kind in placed.items() if self._plan.get(tile) != kind]
        wanted += [PLACE[kind][tile] for tile, kind in sorted(self._plan.items()) if tile not in placed]
        return next((action for action in [*wanted, HOLD] if action in legal), legal[0])


class Hard(Planner):
    def plan(self, faced: Puzzle) -> Pieces:
        return solve(faced, 1_000_000, 20_000).plan


BOTS: Mapping[str, Callable[[str], Bot[Any]]] = {
    "random": partial(RandomBot, ACTIONS),
    "easy": Hard,
    "normal": Hard,
    "hard": Hard,
}
