"""Players, tables and their logs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("person", Text, nullable=False, index=True),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
    )
    op.create_table(
        "codes",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("length", Integer, nullable=False),
        Column("summary", Text, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("bot_to_act", Boolean, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index(
        "ix_tables_bot_to_act",
        "tables",
        ["id"],
        sqlite_where=text("bot_to_act = 1"),
        postgresql_where=text("bot_to_act"),
    )
    op.create_table(
        "members",
        Column("player_id", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("cleared", Boolean, nullable=False),
    )
    op.create_table(
        "watches",
        Column("player_id", Text, primary_key=True),
        Column("date", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
    )
    op.create_table(
        "presence",
        Column("table_id", Text, primary_key=True),
        Column("server_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("seen", Double, nullable=False),
    )
