"""Playing bots' turns. The table is not locked while one thinks, and the log lets its turn land once."""

from asyncio import Semaphore
from contextlib import nullcontext
from functools import partial

from threekeeps.core.position import Json
from threekeeps.tables import thinking
from threekeeps.tables.room import Draft, Room
from threekeeps.tables.table import Table, act_entry
from threekeeps.tables.workers import Workers


async def play_bots(room: Room, workers: Workers, unattended: Semaphore) -> None:
    """Until it is a person's turn. After a failure the hall's next round starts this again.

    Tables left to bots share the few ``unattended`` places in the queue, so they keep no person waiting.
    """
    while level := room.table.bot_level:
        table, game = room.table, room.table.game
        seed = thinking.bot_seed(table.setup.seed, table.step)
        async with unattended if all(seat.level for seat in table.seats) else nullcontext():
            turn = await workers.run(partial(thinking.play_turn, game.rules, game.position, level, seed))
        await room.change(partial(_add_turn, table, turn))


async def _add_turn(thought_at: Table, turn: list[tuple[int, Json | None]], draft: Draft) -> None:
    if draft.table.game is not thought_at.game or not draft.table.bot_level:
        return  # The seat's owner came back, someone resigned, or another server was quicker.
    actions = thought_at.game.rules.actions
    for index, found in turn:
        draft.add(act_entry(actions[index].fields, found))
