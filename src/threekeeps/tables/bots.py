"""Playing bots' turns. The table is not locked while one thinks, and the log lets its turn land once."""

import logging
from asyncio import Semaphore
from contextlib import nullcontext
from functools import partial

from threekeeps.tables import jobs, log
from threekeeps.tables.background import Background
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import TimedOut
from threekeeps.tables.room import Room
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Workers

logger = logging.getLogger(__name__)


class Bots:
    def __init__(self, workers: Workers, background: Background, most_unattended: int) -> None:
        self.thinking: set[str] = set()
        """The ids of the tables whose bots are being played."""
        self.workers = workers
        self._background = background
        # Tables of bots alone share a few places in the queue, so that they keep no person waiting.
        self._unattended = Semaphore(most_unattended)

    def wake(self, room: Room) -> None:
        if room.table.bot_level and room.id not in self.thinking:
            self.thinking.add(room.id)
            self._background.start(self._play(room))

    async def _play(self, room: Room) -> None:
        """Until it is a person's turn. After a failure, the service's upkeep starts this again."""
        try:
            while level := room.table.bot_level:
                table = room.table
                async with self._unattended if all(seat.level for seat in table.seats) else nullcontext():
                    turn = await self.think(table, level)
                await room.change(partial(_add_turn, table, turn))
        finally:
            self.thinking.discard(room.id)

    async def think(self, table: Table, level: str) -> jobs.Turn:
        """What a bot of this level would play for the acting seat, until the turn passes."""
        game, seed = table.game, jobs.bot_seed(table.begin["seed"], table.step)
        try:
            return await self.workers.run(partial(jobs.play_turn, game.rules, game.position, level, seed))
        except TimedOut:
            logger.error("The %s %s bot thought for too long, so it moves at random.", level, game.rules.id)
            return await self.workers.run(partial(jobs.play_turn, game.rules, game.position, "random", seed))


async def _add_turn(thought_at: Table, turn: jobs.Turn, draft: Draft) -> None:
    if draft.table.game is not thought_at.game or not draft.table.bot_level:
        return  # The seat's owner came back, someone resigned, or another server was quicker.
    actions = thought_at.game.rules.actions
    for index, search_result in turn:
        if not draft.table.bot_level:
            return  # It stood in for one turn, and the seat has the next one too.
        draft.add(log.act(actions[index].fields, search_result), by=None)
