"""Playing bots' turns. The table is not locked while one thinks, and the log lets its turn land once."""

import asyncio
import logging
import time
from collections import Counter
from functools import partial

from threekeeps.tables import jobs, log
from threekeeps.tables.background import Background
from threekeeps.tables.draft import Draft
from threekeeps.tables.effort import Effort
from threekeeps.tables.errors import TimedOut
from threekeeps.tables.leases import Leases
from threekeeps.tables.room import Room
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Caller, Priority, Workers, current_caller

logger = logging.getLogger(__name__)

QUICK_LEVELS = ("random", "easy", "normal")
MOST_FAILURES = 3


class Bots:
    """To its workers' counts it adds turns ``thought`` about, ``hurried``, and ``left`` to another server."""

    def __init__(self, workers: Workers, background: Background, leases: Leases | None) -> None:
        self.workers = workers
        self.leases = leases
        self.thinking: set[str] = set()
        """The ids of the tables whose bots are being played."""
        self._background = background
        self._unattended: dict[Room, str] = {}
        self._effort = Effort()
        self._failures: Counter[str] = Counter()
        """By the seed of the turn."""
        self._one_stopped = asyncio.Event()

    def wake(self, room: Room) -> None:
        if room.table.bot_level and room.id not in self.thinking:
            self.thinking.add(room.id)
            if _is_unattended(room.table):
                self._unattended[room] = current_caller.get().group
            self._background.start(self._play(room))

    def unattended(self) -> list[str]:
        """For each table at which only bots are playing, the address that set it going, if one did."""
        return [address for room, address in self._unattended.items() if room.table.bot_level]

    async def until_spare(self) -> None:
        """Wait until there are fewer tables in hand than workers."""
        while len(self.thinking) >= self.workers.size:
            self._one_stopped.clear()
            await self._one_stopped.wait()

    async def _play(self, room: Room) -> None:
        """Until it is a person's turn, or another server's. After a failure, upkeep starts this again."""
        caller = Caller(current_caller.get().group, room.table.begin.get("by") or room.id)
        try:
            while level := room.table.bot_level:
                table = room.table
                take_turn = partial(self._take_turn, room, table, level, self.workers.waiting(Priority.HEAVY))
                turn = await self.workers.hold(take_turn, _priority(table, level), caller)
                if turn is None:
                    return
                if turn:
                    await room.change(partial(_add_turn, table, turn))
        finally:
            self.thinking.discard(room.id)
            self._unattended.pop(room, None)
            self._one_stopped.set()

    async def _take_turn(self, room: Room, table: Table, level: str, queued: int) -> jobs.Turn | None:
        """Empty if the table has moved on meanwhile, and None if another server has the turn.

        ``queued`` is how many heavy turns were waiting when this one joined them.
        """
        if room.table.game is not table.game or room.table.bot_level != level:
            return []
        # Leased only now that a worker is free, so that an idle server can take whatever is waiting here.
        if not await self._is_ours(room, level):
            self.workers.counts["left"] += 1
            return None
        return await self._think(table, level, max(queued, self.workers.waiting(Priority.HEAVY)))

    async def _is_ours(self, room: Room, level: str) -> bool:
        if self.leases is None:
            return True
        if level in QUICK_LEVELS and self.leases.is_fresh(room.table.updated):
            return room.wrote_last
        return await self.leases.take(room.id, room.length)

    async def _think(self, table: Table, level: str, waiting: int) -> jobs.Turn:
        game, seed = table.game, jobs.bot_seed(table.begin["seed"], table.step)
        play = partial(jobs.play_turn, game.rules, game.position)
        kind, began = (game.rules, level), time.monotonic()
        effort = 1.0
        if level not in QUICK_LEVELS:
            effort = self._effort.allowed(kind, waiting / self.workers.unreserved)
        self.workers.counts.update(thought=1, hurried=effort < 1)
        try:
            turn = await self.workers.execute(partial(play, level, seed, effort))
            self._effort.learn(kind, effort, time.monotonic() - began)
        except Exception as error:
            self._failures[seed] += 1
            if not isinstance(error, TimedOut) and self._failures[seed] < MOST_FAILURES:
                raise
            logger.error("The %s %s bot failed, so it moves at random: %r", level, game.rules.id, error)
            turn = await self.workers.execute(partial(play, "random", seed))
        del self._failures[seed]
        return turn


def _is_unattended(table: Table) -> bool:
    return all(seat.kind == "bot" or seat.resigned or seat.lent for seat in table.seats)


def _priority(table: Table, level: str) -> Priority:
    if _is_unattended(table):
        return Priority.BACKGROUND
    return Priority.LIVE if level in QUICK_LEVELS else Priority.HEAVY


async def _add_turn(thought_at: Table, turn: jobs.Turn, draft: Draft) -> None:
    if draft.table.game is not thought_at.game or not draft.table.bot_level:
        return  # The seat's owner came back, someone resigned, or another server was quicker.
    actions = thought_at.game.rules.actions
    for index, search_result in turn:
        if not draft.table.bot_level:
            return  # It stood in for one turn, and the seat has the next one too.
        draft.add(log.act(actions[index].fields, search_result), by=None)
