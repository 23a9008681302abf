"""A table's game, mode, seats and outcome become columns, and any game's mode can allow one attempt.

No log is touched. The new columns are filled from the old summaries, which is all that a table with a damaged
log has. ``store.rebuild`` then works the others out exactly.
"""

import json
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Table, Text, insert, text

revision = "0002"
down_revision = "0001"

_BATCH = 500
_SUMMARIES = text("SELECT id, summary FROM tables WHERE id > :after ORDER BY id LIMIT :batch")
_FILL = text("UPDATE tables SET game = :game, mode = :mode, summary = :summary WHERE id = :id")


def upgrade() -> None:
    for column in (
        Column("game", Text, nullable=False, server_default=""),
        Column("edition", Integer, nullable=False, server_default="1"),
        Column("mode", Text, nullable=False, server_default=""),
        Column("outcome", Text),
        Column("summary_version", Integer, nullable=False, server_default="0", index=True),
    ):
        op.add_column("tables", column)
    seats = op.create_table(
        "seats",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("player_id", Text),
        Column("level", Text),
        Column("lent", Boolean, nullable=False),
        Column("resigned", Boolean, nullable=False),
        Column("invited", Boolean, nullable=False),
        Column("result", Text),
        Column("cause", Text),
        Column("bot", Text),
        Column("counts", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "attempts",
        Column("player_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
    )
    op.execute("INSERT INTO attempts SELECT player_id, 'dawn', date, table_id FROM watches")
    op.drop_table("watches")
    _fill_from_summaries(seats)


def _fill_from_summaries(seats: Table) -> None:
    connection, after = op.get_bind(), ""
    while batch := connection.execute(_SUMMARIES, {"after": after, "batch": _BATCH}).all():
        after = batch[-1].id
        table_rows, seat_rows = [], []
        for table_id, summary in batch:
            try:
                old = json.loads(summary)
                row, seated = _table_row(table_id, old), _seat_rows(table_id, old)
            except (ValueError, TypeError, KeyError):
                continue
            table_rows.append(row)
            seat_rows += seated
        if seat_rows:
            connection.execute(_FILL, table_rows)
            connection.execute(insert(seats), seat_rows)


def _table_row(table_id: str, old: Any) -> dict[str, Any]:
    summary = {key: old[key] for key in ("to_act", "result", "date", "seed", "progress")}
    summary["details"] = None if old["hints"] is None else {"hints": old["hints"]}
    return {
        "id": table_id,
        "game": str(old["game"]),
        "mode": str(old["mode"]),
        "summary": json.dumps(summary),
    }


def _seat_rows(table_id: str, old: Any) -> list[dict[str, Any]]:
    rows = []
    begun = old["mode"] == "match" and all(seat["kind"] != "open" for seat in old["seats"])
    winners = old["result"]["winners"] if old["result"] else None
    for number, seat in enumerate(old["seats"]):
        if not begun or (winners is None and not seat["resigned"]):
            result = None
        elif seat["resigned"] or (winners and number not in winners):
            result = "lost"
        else:
            result = "won" if winners else "drawn"
        rows.append(
            {
                "table_id": table_id,
                "number": number,
                "kind": str(seat["kind"]),
                "name": str(seat["name"]),
                "player_id": seat["owner"],
                "level": seat["level"],
                "lent": bool(seat["lent"]),
                "resigned": bool(seat["resigned"]),
                "invited": False,
                "result": result,
                "counts": result is not None,
            }
        )
    return rows
