"""Looking back: a finished game's record, any step of it, and tables made from records."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from threekeeps.core.errors import BadInput, Forbidden, brief
from threekeeps.core.position import Json, Viewer
from threekeeps.games import rules_of
from threekeeps.tables import jobs, log
from threekeeps.tables.draft import Draft
from threekeeps.tables.loading import first_position
from threekeeps.tables.replay_index import ReplayIndex, pack_checkpoints
from threekeeps.tables.room import Room
from threekeeps.tables.seats import held_by
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.starting import begin_entry
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Priority

ENTRIES_IN_A_COMMIT = 1000
"""Every other table's move waits for a commit."""


def record_of(table: Table) -> Json:
    """It shares its parts with the game, so it must not be changed."""
    if not table.finished:
        raise Forbidden(
            "The record holds the game's secrets, so it can be had only once the game is over.",
            "game_not_over",
        )
    # An opened record is given back as it came.
    outcome = table.begin.get("outcome") if table.mode == "replay" else table.outcome
    return table.game.shared_record() | ({"outcome": outcome} if outcome else {})


async def replay_index(service: TableService, room: Room) -> ReplayIndex:
    """Built once, in a worker, however many ask at once."""
    async with room.indexing:
        if room.replay_index is None:
            record = record_of(room.table)
            job = partial(pack_checkpoints, service.codec.encode(record))
            packed = await service.searches.workers.run(job, Priority.HEAVY)
            room.replay_index = await ReplayIndex.unpack(record, packed)
            room.used = time.monotonic()
        return room.replay_index


async def show_step(
    service: TableService, room: Room, player: Player | None, step: int, viewer: Viewer
) -> bytes:
    """A ``wire.ReplayStep``."""
    table = room.table
    index = await replay_index(service, room)
    if not 0 <= step <= index.steps:
        raise BadInput(
            f"There is no step {brief(step)}: this game's steps are 0 to {index.steps}.", "no_such_step"
        )
    if isinstance(viewer, int) and not 0 <= viewer < len(table.seats):
        raise BadInput(f"There is no seat {brief(viewer)}.", "no_such_seat")
    game = index.game_at(step)
    events = game.tell(game.notes, viewer)
    if game.resigned is not None and table.history.event:
        events = [table.history.event]
    answer = service.presenter.outline(table, held_by(table.seats, player), viewer, frozenset()) | {
        "view": game.position.view(viewer),
        "events": [event | {"version": step} for event in events],
        "to_act": game.to_act,
        "lesson": None,
        "version": step,
        "step": step,
        "steps": index.steps,
    }
    if not game.result:
        answer |= dict.fromkeys(["result", "outcome", "score_text"])
    return service.codec.encode(answer)


async def open_record(
    service: TableService,
    player: Player | None,
    given: object,
    read: Callable[[Any], object] | None = None,
    admit: Callable[[str], Awaitable[None]] | None = None,
) -> Room:
    """A table that nobody sits at, to be replayed. Raises BadRecord.

    If there is a ``read``, a worker first makes the record out of ``given`` with it. ``admit`` is told the
    new table's id before anything is stored.
    """
    record = await service.searches.workers.run(partial(jobs.check_upload, given, read), Priority.HEAVY)
    rules, searches = rules_of(record["game"], record["edition"]), record["searches"]
    setup = rules.setup(record["seed"], record["players"], record["options"])
    seats = [log.FirstSeat(kind="person", name=f"Player {number + 1}") for number in range(setup.players)]
    begin = begin_entry(rules, "replay", setup, seats, searches.get("0"))
    if "outcome" in record:
        begin["outcome"] = record["outcome"]
    draft = Draft.new_table(begin, player, service.clock, position=await first_position(begin))
    if admit:
        await admit(draft.table.id)
    size = len(service.codec.encode(begin))
    async for number, action in sliced(enumerate(record["actions"], 1)):
        # Nobody has the table's id yet, so a part that is left by a failure is never seen, and expires.
        if len(draft.entries) >= ENTRIES_IN_A_COMMIT:
            await draft.commit(service.storage, service.codec)
            draft = Draft(draft.table, service.clock)
        draft.add(log.act(action, searches.get(str(number))), by=None)
        draft.moments.clear()
        size += len(service.codec.encode(draft.entries[-1]))
    if record["resigned"] is not None:
        draft.add(log.Resign(do="resign", seat=record["resigned"], plays_on=False), by=None)
    room = await service.rooms.create(draft)
    service.rooms.fit_record(room, size)
    return room
