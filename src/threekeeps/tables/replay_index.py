"""A finished game with a checkpoint every so many steps, so that any step costs the same to reach."""

import asyncio

from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.replay import replay
from threekeeps.games import game_type
from threekeeps.tables.loading import ENTRIES_BETWEEN_YIELDS

_SPACING = ENTRIES_BETWEEN_YIELDS


class ReplayIndex:
    def __init__(self, record: Json, checkpoints: list[Game]) -> None:
        self._record = record
        self._checkpoints = checkpoints
        self.steps: int = len(record["actions"]) + (record["resigned"] is not None)

    @classmethod
    async def build(cls, record: Json) -> "ReplayIndex":
        checkpoints = []
        for step, game in enumerate(replay(record, game_type)):
            if not step % _SPACING:
                checkpoints.append(game.copy())
                await asyncio.sleep(0)
        return cls(record, checkpoints)

    def game_at(self, step: int) -> Game:
        game, record = self._checkpoints[step // _SPACING].copy(), self._record
        for number in range(step - step % _SPACING + 1, step + 1):
            if number > len(record["actions"]):
                game.resign(record["resigned"])
            else:
                game.play(game.check(record["actions"][number - 1]), record["searches"].get(str(number)))
        return game
