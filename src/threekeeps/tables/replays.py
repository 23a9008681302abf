"""Looking back: a finished game's record, any step of it, and tables made from records."""

import asyncio
from functools import partial

import orjson

from threekeeps.core.errors import BadInput, BadRecord, brief
from threekeeps.core.game import Game
from threekeeps.core.position import Json, Viewer
from threekeeps.core.records import to_json
from threekeeps.core.replay import replay
from threekeeps.games import game_type, rules_of
from threekeeps.store.people import Player
from threekeeps.tables import thinking
from threekeeps.tables.hall import Hall
from threekeeps.tables.opening import first_draft
from threekeeps.tables.refusals import Forbidden
from threekeeps.tables.room import ENTRIES_A_BREATH, Room
from threekeeps.tables.seats import Seat, held_by
from threekeeps.tables.showing import outline
from threekeeps.tables.table import Table, act_entry

MOST_ACTIONS = 20_000


def record_of(table: Table) -> Json:
    if not table.finished:
        raise Forbidden("The record holds the game's secrets, so it can be had only once the game is over.")
    return table.game.record()


async def show_step(room: Room, player: Player | None, step: int, viewer: Viewer) -> bytes:
    table = room.table
    if not room.milestones:
        room.record = record_of(table)
        room.milestones = await _milestones(room.record)
    steps = len(room.record["actions"]) + (room.record["resigned"] is not None)
    if not 0 <= step <= steps:
        raise BadInput(f"There is no step {brief(step)}: this game's steps are 0 to {steps}.")
    if isinstance(viewer, int) and not 0 <= viewer < len(table.seats):
        raise BadInput(f"There is no seat {brief(viewer)}.")
    game = _game_at(room.record, room.milestones, step)
    events = game.tell(game.notes, viewer)
    if game.resigned is not None and not game.notes:
        events = table.events(viewer, table.version)
    answer = outline(table, held_by(table.seats, player), viewer, frozenset()) | {
        "view": game.position.view(viewer),
        "events": [event | {"version": step} for event in events],
        "to_act": game.to_act,
        "result": to_json(game.result),
        "lesson": None,
        "version": step,
        "step": step,
        "steps": steps,
    }
    return orjson.dumps(answer)


async def open_record(hall: Hall, given: object) -> Room:
    """A table that nobody sits at, to be replayed. Raises BadRecord."""
    actions = given.get("actions") if isinstance(given, dict) else None
    if isinstance(actions, list) and len(actions) > MOST_ACTIONS:
        raise BadRecord(f"A record can be opened here only up to {MOST_ACTIONS:,} actions.")
    record = await hall.searchers.run(partial(thinking.check_record, given))
    rules, searches = rules_of(record["game"], record["edition"]), record["searches"]
    setup = rules.setup(record["seed"], record["players"], record["options"])
    seats = [Seat("person", f"Player {number + 1}") for number in range(setup.players)]
    draft = first_draft(rules, "replay", setup, seats, searches.get("0"))
    for number, action in enumerate(record["actions"], 1):
        draft.add(act_entry(action, searches.get(str(number))))
        if not number % ENTRIES_A_BREATH:
            draft.moments.clear()
            await asyncio.sleep(0)
    if record["resigned"] is not None:
        draft.add({"do": "resign", "seat": record["resigned"], "plays_on": False})
    return await hall.seat(draft)


async def _milestones(record: Json) -> list[Game]:
    """The game every so many steps, so that scrubbing costs the same anywhere."""
    games = []
    for step, game in enumerate(replay(record, game_type)):
        if not step % ENTRIES_A_BREATH:
            games.append(game.copy())
            await asyncio.sleep(0)
    return games


def _game_at(record: Json, milestones: list[Game], step: int) -> Game:
    game = milestones[step // ENTRIES_A_BREATH].copy()
    for number in range(step - step % ENTRIES_A_BREATH + 1, step + 1):
        if number > len(record["actions"]):
            game.resign(record["resigned"])
        else:
            game.play(game.check(record["actions"][number - 1]), record["searches"].get(str(number)))
    return game
