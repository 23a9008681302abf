"""The workers' part of an import: from one game of the file to a log that is ready to store."""

import json
from collections.abc import Sequence
from datetime import datetime
from types import NoneType
from typing import NamedTuple

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules
from threekeeps.games import game_type
from threekeeps.tables import jobs, log, playing_on, summaries
from threekeeps.tables.codec import STANDARD
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import Damaged
from threekeeps.tables.exports.packing import StoredLog
from threekeeps.tables.exports.reading import Packed, field, refuse
from threekeeps.tables.loading import replayed
from threekeeps.tables.names import read_name
from threekeeps.tables.starting import begin_entry
from threekeeps.tables.storage import Append, Player
from threekeeps.tables.table import Table


class ToUnpack(NamedTuple):
    packed: Packed
    table_id: str
    log: StoredLog | None
    """That of the same game as it stands here, if the file may play on from it."""


class Unpacked(NamedTuple):
    append: Append
    cleared: bool


def unpack(games: Sequence[ToUnpack], player: Player, now: float) -> list[Unpacked | None]:
    """None for a game that adds nothing to its log. Raises BadInput."""
    unpacked = []
    for game in games:
        try:
            unpacked.append(_unpack(game, player, now))
        except BadInput as error:
            refuse(game.packed.number, error)
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
            refuse(game.packed.number, "Its parts do not make a game.")
    return unpacked


def _unpack(given: ToUnpack, player: Player, now: float) -> Unpacked | None:
    game = json.loads(given.packed.text or "")
    record = jobs.check_record(game["record"])
    updated = min(_moment(field(game, "updated", str)), now)
    begin = _begin(game, record, player)
    begin["imported"] = given.packed.id
    draft = Draft.new_table(begin, player, lambda: updated, given.table_id)
    _play_on(draft, record, game["seats"])
    _check(draft.table, game, updated)
    if given.log:
        here = _table_here(given.table_id, given.log)
        if here is None or not _leads_to(here, draft.table):
            return None
        draft = Draft(here, lambda: updated)
        _play_on(draft, record, game["seats"])
    if not draft.entries:
        return None
    _check_bots(draft.table)
    append = draft.as_append(STANDARD)
    if draft.table.mode == "replay":  # A record that they kept is on their list, though they have no seat.
        append = append._replace(joined=[player.id])
    return Unpacked(append, field(game, "cleared", bool))


def _moment(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo and moment.timestamp() >= 0:
            return moment.timestamp()
    except (ValueError, OverflowError):
        pass
    raise BadInput(f"Its time cannot be {brief(text)}: write it as 2030-06-10T12:00:00+00:00.")


def _begin(game: Json, record: Json, player: Player) -> log.Begin:
    kind, mode = game_type(record["game"]), field(game, "mode", str)
    rules = kind.rules(record["edition"])
    played = [each.name for each in kind.modes] or ["match", playing_on.MODE]
    if mode not in (*played, "tutorial", "replay"):
        raise BadInput(f"{rules.title} has no mode {brief(mode)}.")
    if len(game["seats"]) != record["players"]:
        raise BadInput(f"It has {len(game['seats'])} seats, but its record has {record['players']}.")
    seats = [_seat(seat, number, rules, player) for number, seat in enumerate(game["seats"])]
    setup = rules.setup(record["seed"], record["players"], record["options"])
    begin = begin_entry(rules, mode, setup, seats, record["searches"].get("0"))
    if "outcome" in record:
        begin["outcome"] = record["outcome"]
    if (attempt := field(game, "attempt", str, NoneType)) is not None:
        if attempt != setup.options.get("date"):
            raise BadInput(f"It cannot be the attempt for {brief(attempt)}.")
        begin["attempt"] = attempt
    return begin


def _seat(given: Json, number: int, rules: Rules, player: Player) -> log.FirstSeat:
    kind, name = field(given, "kind", str), field(given, "name", str)
    if kind not in ("person", "bot", "open") or (given["yours"] and kind != "person"):
        raise BadInput(f"Its seat {number} cannot be of the kind {brief(kind)}.")
    try:
        name = read_name(name)
    except BadInput:  # Version 0.1.0 let in some names that are now refused.
        name = f"Player {number + 1}"
    level = field(given, "level", str) if kind == "bot" else None
    if level is not None:
        rules.bot(level)  # It refuses an unknown level.
    return log.FirstSeat(kind=kind, name=name, owner=player.id if given["yours"] else None, level=level)


def _play_on(draft: Draft, record: Json, seats: Sequence[Json]) -> None:
    """Add what the record holds beyond the draft's table."""
    actions, resigned = record["actions"], [field(seat, "resigned_after", int, NoneType) for seat in seats]
    for step in range(draft.table.step, len(actions) + 1):
        for number, after in enumerate(resigned):
            if after is not None and after <= step and not draft.table.seats[number].resigned:
                if not draft.table.game.rules.bot_plays_on:
                    raise BadInput(f"No bot can have played on for its seat {number}.")
                draft.add(log.Resign(do="resign", seat=number, plays_on=True), by=None)
        if step < len(actions):
            draft.add(log.act(actions[step], record["searches"].get(str(step + 1))), by=None)
            draft.moments.clear()
    if record["resigned"] is not None:
        draft.add(log.Resign(do="resign", seat=record["resigned"], plays_on=False), by=None)


def _check(table: Table, game: Json, updated: float) -> None:
    """A record may be cut short on purpose, but a game in an export must end as the file says."""
    if table.finished != field(game, "finished", bool) or table.outcome != game["record"].get("outcome"):
        raise BadInput("Its moves do not lead to its ending.")
    if not table.finished and any(seat.kind != "bot" and not seat.owner for seat in table.seats):
        raise BadInput("It is unfinished, and has other people's seats.")
    if statistics := table.game_type.statistics:
        # A game that the statistics fail on is refused here, or it would break the player's record page.
        played = summaries.played(summaries.table_row(table, STANDARD, updated), STANDARD)
        statistics([played], played.updated[:10])


def _check_bots(table: Table) -> None:
    """A file may not set bots playing by themselves, which would get round the limit on such tables."""
    has_player = any(seat.owner and not seat.resigned for seat in table.seats)
    if table.bot_level and (table.finished or not has_player):
        raise BadInput("It is unfinished, and only bots would play on.")


def _table_here(table_id: str, stored: StoredLog) -> Table | None:
    table = None
    try:
        for moment in replayed(table_id, None, *stored, STANDARD):
            table = moment
    except Damaged:
        return None
    return table


def _leads_to(here: Table, there: Table) -> bool:
    """Whether the file's game is this one, played further."""
    if here.finished or here.game.setup != there.game.setup or here.mode != there.mode:
        return False
    ours, theirs = here.game.record(), there.game.record()
    same_searches = all(theirs["searches"].get(step) == found for step, found in ours["searches"].items())
    return same_searches and bool(ours["actions"] == theirs["actions"][: here.step])
