"""Till Dawn's modes: tonight's watch, Endless and practice. The server's clock alone says what day it is."""

from datetime import date
from functools import partial
from typing import Any

from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json
from threekeeps.games.dawn import (
    FIRST_DATE,
    GAME,
    RULES,
    edition_on,
    examine,
    read_date,
    read_puzzle,
    retry_options,
)
from threekeeps.store import logs
from threekeeps.store.errors import Conflict
from threekeeps.store.logs import Head
from threekeeps.store.people import Player
from threekeeps.tables.hall import Hall
from threekeeps.tables.opening import deal
from threekeeps.tables.refusals import Forbidden
from threekeeps.tables.room import Draft, Room
from threekeeps.tables.seats import read_seat

_DAY_SECONDS = 24 * 60 * 60
_SHARED_SEED_LENGTH = 10


async def daily(hall: Hall, player: Player) -> Room:
    """The player's one try at today's watch, begun now or earlier."""
    today = hall.today()
    head = await _try_at(hall, player, today)
    if head is None:
        draft = await _deal(hall, player, "daily", None, {"date": today.isoformat()}, edition_on(today))
        draft.watch = today.isoformat()
        try:
            return await hall.seat(draft)
        except Conflict:  # Another tab began it first.
            head = await _try_at(hall, player, today)
            assert head is not None
    return await hall.room(head.id)


async def endless(hall: Hall, player: Player, seed: int | str | None, edition: int) -> Room:
    if isinstance(seed, str):
        seed = seed.strip() or None
    if seed is None:
        seed = hall.seeds()[:_SHARED_SEED_LENGTH]  # No secret, and short enough to read to a friend.
    return await hall.seat(await _deal(hall, player, "endless", seed, {}, edition))


async def practise_puzzle(hall: Hall, player: Player, puzzle: Json, edition: int) -> Room:
    return await hall.seat(await _deal(hall, player, "practice", None, {"puzzle": puzzle}, edition))


async def practise_watch(hall: Hall, player: Player, given: str) -> Room:
    day = read_date(given)
    await _check_open(hall, player, day)
    options = {"date": day.isoformat(), "practice": True}
    return await hall.seat(await _deal(hall, player, "practice", None, options, edition_on(day)))


async def practise_night(hall: Hall, player: Player, table_id: str, night: int) -> Room:
    table = (await hall.room(table_id)).table
    if table.game.rules.id != RULES.id:
        raise BadInput(f"That table is not a run of {RULES.title}.")
    if not table.game.result:
        raise Forbidden("A run's nights can be practised once it is over.")
    if day := table.setup.options.get("date"):
        await _check_open(hall, player, date.fromisoformat(day))
    position: Any = table.game.position
    options = retry_options(position, night)
    return await hall.seat(await _deal(hall, player, "practice", None, options, table.setup.edition))


async def watch(hall: Hall, player: Player | None) -> Json:
    now, today = hall.clock(), hall.today()
    head = await _try_at(hall, player, today) if player else None
    return {
        "date": today.isoformat(),
        "first_date": FIRST_DATE.isoformat(),
        "seconds_left": _DAY_SECONDS - int(now) % _DAY_SECONDS,
        "table": head.id if head else None,
        "finished": bool(head and head.finished),
    }


async def solve(hall: Hall, puzzle: Json) -> Json:
    read_puzzle(puzzle)  # A faulty one is refused at once, without a place in the queue.
    return await hall.searchers.run(partial(examine, puzzle))


async def _deal(
    hall: Hall, player: Player, mode: str, seed: int | str | None, options: Json, edition: int | None = None
) -> Draft:
    rules = GAME.rules(edition)
    setup = rules.setup(hall.seeds() if seed is None else seed, 1, options)
    return await deal(hall, rules, mode, setup, [read_seat("me", None, rules, player)])


async def _try_at(hall: Hall, player: Player, day: date) -> Head | None:
    return await hall.database.read(logs.watch_of, player.ids, day.isoformat())


async def _check_open(hall: Hall, player: Player, day: date) -> None:
    today = hall.today()
    if day > today:
        raise Forbidden(f"The watch of {day} has not come yet.")
    if day < min(FIRST_DATE, today):
        raise BadInput(f"There was no watch on {day}: the first was on {FIRST_DATE}.")
    # A run begun before midnight is still being scored, so its date stays shut as well.
    head = await _try_at(hall, player, day)
    if not head.finished if head else day == today:
        raise Forbidden("That watch stays shut to practice until you have finished it.")
