"""The bots. They see only the view, and take no hints."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.core.position import Json
from threekeeps.games.dawn.bots.beginner import drop_in_front
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle
from threekeeps.games.dawn.night.yard import TILE_NAMED, Pieces
from threekeeps.games.dawn.rules.actions import ACTIONS, HOLD, PLACE, TAKE_BACK, DawnAction
from threekeeps.games.dawn.solving.solver import find, improve

NORMAL_WORK = 1_600
HARD_WORK_TO_FIND = 500_000
HARD_WORK_TO_SAVE = 30_000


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
            taken_over_held = placed and faced.is_answered_by(placed)
            self._faced, self._plan = faced, placed if taken_over_held else self.plan(faced)
        wanted = [TAKE_BACK[tile] for tile, kind in placed.items() if self._plan.get(tile) != kind]
        wanted += [PLACE[kind][tile] for tile, kind in sorted(self._plan.items()) if tile not in placed]
        return next((action for action in [*wanted, HOLD] if action in legal), legal[0])


class Easy(Planner):
    """Drops a piece in front of each creature that gets through, and hopes."""

    def plan(self, faced: Puzzle) -> Pieces:
        return drop_in_front(faced)


class Normal(Planner):
    """Tries a hundred yards or so, plays the first that holds, and does not think of saving pieces."""

    def plan(self, faced: Puzzle) -> Pieces:
        guess = drop_in_front(faced)
        found = find(faced, NORMAL_WORK, guess)
        return found.plan if found.status == "solved" else guess


class Hard(Planner):
    """The solver, which also saves what pieces it can."""

    def plan(self, faced: Puzzle) -> Pieces:
        found = find(faced, HARD_WORK_TO_FIND)
        if found.status != "solved":
            return drop_in_front(faced)
        return improve(faced, found.plan, HARD_WORK_TO_SAVE).plan


BOTS: Mapping[str, Callable[[str], Bot[Any]]] = {
    "random": partial(RandomBot, ACTIONS),
    "easy": Easy,
    "normal": Normal,
    "hard": Hard,
}
