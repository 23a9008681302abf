"""Looking back: a finished game's record, any step of it, and tables made from records."""

import asyncio
from functools import partial

from threekeeps.core.errors import BadInput, BadRecord, Forbidden, brief
from threekeeps.core.position import Json, Viewer
from threekeeps.games import rules_of
from threekeeps.tables import jobs, log
from threekeeps.tables.draft import Draft
from threekeeps.tables.loading import ENTRIES_BETWEEN_YIELDS
from threekeeps.tables.replay_index import ReplayIndex
from threekeeps.tables.room import Room
from threekeeps.tables.seats import held_by
from threekeeps.tables.service import TableService
from threekeeps.tables.starting import begin_entry
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table

MOST_ACTIONS = 20_000


def record_of(table: Table) -> Json:
    if not table.finished:
        raise Forbidden(
            "The record holds the game's secrets, so it can be had only once the game is over.",
            "game_not_over",
        )
    # An opened record is given back as it came.
    outcome = table.begin.get("outcome") if table.mode == "replay" else table.outcome
    return table.game.record() | ({"outcome": outcome} if outcome else {})


async def show_step(
    service: TableService, room: Room, player: Player | None, step: int, viewer: Viewer
) -> bytes:
    """A ``wire.ReplayStep``."""
    table = room.table
    index = room.replay_index = room.replay_index or await ReplayIndex.build(record_of(table))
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


async def open_record(service: TableService, player: Player | None, given: object) -> Room:
    """A table that nobody sits at, to be replayed. Raises BadRecord."""
    actions = given.get("actions") if isinstance(given, dict) else None
    if isinstance(actions, list) and len(actions) > MOST_ACTIONS:
        raise BadRecord(
            f"A record can be opened here only up to {MOST_ACTIONS:,} actions.", "record_too_long"
        )
    record = await service.searches.workers.run(partial(jobs.check_record, given))
    rules, searches = rules_of(record["game"], record["edition"]), record["searches"]
    setup = rules.setup(record["seed"], record["players"], record["options"])
    seats = [log.FirstSeat(kind="person", name=f"Player {number + 1}") for number in range(setup.players)]
    begin = begin_entry(rules, "replay", setup, seats, searches.get("0"))
    if "outcome" in record:
        begin["outcome"] = record["outcome"]
    draft = Draft.new_table(begin, player, service.clock)
    for number, action in enumerate(record["actions"], 1):
        draft.add(log.act(action, searches.get(str(number))), by=None)
        if not number % ENTRIES_BETWEEN_YIELDS:
            draft.moments.clear()
            await asyncio.sleep(0)
    if record["resigned"] is not None:
        draft.add(log.Resign(do="resign", seat=record["resigned"], plays_on=False), by=None)
    return await service.rooms.create(draft)
