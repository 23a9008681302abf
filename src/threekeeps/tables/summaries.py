"""The rows that are stored beside a table's log: making them from a table, and reading them back."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple, cast

from threekeeps.core.modes import Played
from threekeeps.core.position import Json
from threekeeps.core.wire import Outcome, ResultJson
from threekeeps.tables.codec import Codec
from threekeeps.tables.log import SeatKind
from threekeeps.tables.seats import Seat
from threekeeps.tables.storage import SeatColumns, StoredTable, TableColumns
from threekeeps.tables.table import Table
from threekeeps.tables.turn_clock import until_reminder, until_timeout

logger = logging.getLogger(__name__)

VERSION = 1
"""Raise it when released rows must change. A store then rebuilds them from their logs as it opens."""


class Summary(NamedTuple):
    """Every key has a default and others are passed over, so no summary can hide its table."""

    to_act: int | None = None
    result: ResultJson | None = None
    date: str | None = None
    seed: str | None = None
    progress: str = ""
    details: Json | None = None
    imported: str | None = None
    turn_seconds: float | None = None


def table_row(table: Table, codec: Codec, updated: float) -> TableColumns:
    game, rules, mode = table.game, table.game.rules, table.own_mode
    details = mode.details(game.position) if mode and mode.details else None
    progress = rules.progress(game.position)
    summary = Summary(game.to_act, table.result, table.date, table.public_seed, progress, details)
    if "imported" in table.begin:
        summary = summary._replace(imported=table.begin["imported"])
    began, alarm = table.clock_began, None
    if seconds := table.turn_seconds:
        summary = summary._replace(turn_seconds=seconds)
        if began is not None:
            alarm = began + (until_timeout if table.clock.reminded else until_reminder)(seconds)
    return TableColumns(
        table.id,
        rules.id,
        rules.edition,
        table.mode,
        table.outcome["cause"] if table.outcome else None,
        table.length,
        codec.encode(summary._asdict()).decode(),
        table.finished,
        table.bot_level is not None,
        updated,
        began,
        alarm,
    )


def seat_rows(table: Table) -> list[SeatColumns]:
    rows = []
    for n, seat in enumerate(table.seats):
        row = SeatColumns(
            seat.kind, seat.name, seat.owner, seat.level, seat.lent, seat.resigned, seat.invited
        )
        if table.outcome:
            row = row._replace(**table.outcome["seats"][n])
        elif not table.result and (resignation := table.match.resignation(n)):
            row = row._replace(**resignation)
        rows.append(row)
    return rows


def summary_of(row: TableColumns, codec: Codec) -> Summary:
    try:
        stored = codec.decode(row.summary)
        return Summary(**{key: value for key, value in stored.items() if key in Summary._fields})
    except (ValueError, AttributeError):
        logger.warning("The summary of table %s cannot be read.", row.id)
        return Summary()


def seats_of(rows: Sequence[SeatColumns]) -> list[Seat]:
    return [
        Seat(cast(SeatKind, it.kind), it.name, it.player_id, it.level, it.lent, it.resigned, it.invited)
        for it in rows
    ]


def outcome_of(table: StoredTable) -> Outcome | None:
    if table.row.outcome is None:
        return None
    outcome: Any = {
        "cause": table.row.outcome,
        "winners": [n for n, seat in enumerate(table.seats) if seat.result == "won"],
        "seats": [
            {"result": it.result, "cause": it.cause, "bot": it.bot, "counts": it.counts} for it in table.seats
        ],
    }
    return cast(Outcome, outcome)


def played(row: TableColumns, codec: Codec) -> Played:
    """A table as a game's own modes and statistics see it."""
    _, result, date, seed, _, details, *_ = summary_of(row, codec)
    score = result.get("score") if result else None
    return Played(
        row.id, row.edition, row.mode, date, seed, row.finished, score, details or {}, iso(row.updated)
    )


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
