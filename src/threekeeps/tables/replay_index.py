"""A finished game with a checkpoint every few steps, so that any step costs the same to reach."""

import io
import json
import pickle
import time
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from threekeeps.core.game import Game
from threekeeps.core.position import Json, Position
from threekeeps.core.replay import replay
from threekeeps.games import game_type, rules_of
from threekeeps.tables.slices import sliced

MOST_STEPS_APART = 50
MOST_SECONDS_APART = 0.01


class _Checkpoint(NamedTuple):
    step: int
    position: Position[Any]
    notes: list[Any]


def pack_checkpoints(record: bytes) -> bytes:
    """A worker's job. One pickler writes them all, so that what they share is sent and kept once."""
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    next_step, next_time = 0, 0.0
    for step, game in enumerate(replay(json.loads(record), game_type)):
        if game.resigned is None and (step >= next_step or time.process_time() >= next_time):
            pickler.dump(_Checkpoint(step, game.position.copy(), game.notes))
            next_step, next_time = step + MOST_STEPS_APART, time.process_time() + MOST_SECONDS_APART
    pickler.dump(None)
    return packed.getvalue()


class ReplayIndex:
    def __init__(self, record: Json, checkpoints: list[_Checkpoint]) -> None:
        self._record = record
        self._checkpoints = checkpoints
        self.steps: int = len(record["actions"]) + (record["resigned"] is not None)

    @classmethod
    async def unpack(cls, record: Json, packed: bytes) -> "ReplayIndex":
        """From what ``pack_checkpoints`` made of this record."""
        checkpoints: Iterator[_Checkpoint] = iter(pickle.Unpickler(io.BytesIO(packed)).load, None)
        return cls(record, [checkpoint async for checkpoint in sliced(checkpoints)])

    def game_at(self, step: int) -> Game:
        record = self._record
        start = self._checkpoints[bisect_right(self._checkpoints, step, key=lambda it: it.step) - 1]
        position = start.position.copy()
        position.notes = start.notes
        game = Game(rules_of(record["game"], record["edition"]), None, position)
        for number in range(start.step + 1, step + 1):
            if number > len(record["actions"]):
                game.resign(record["resigned"])
            else:
                game.play(game.check(record["actions"][number - 1]), record["searches"].get(str(number)))
        return game
