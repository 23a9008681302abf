"""Turn clocks, table chat, push subscriptions, and whether a player has seen how a game ended."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, false, text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", Column("clock_began", Double))
    op.add_column("tables", Column("alarm", Double))
    running = text("alarm IS NOT NULL")
    op.create_index("ix_tables_alarm", "tables", ["alarm"], sqlite_where=running, postgresql_where=running)
    op.add_column("members", Column("seen_end", Boolean, nullable=False, server_default=false()))
    op.execute("UPDATE members SET seen_end = true WHERE table_id IN (SELECT id FROM tables WHERE finished)")
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seen", Double, nullable=False),
    )
    op.execute("INSERT INTO heartbeat VALUES (1, 0)")
    op.create_table(
        "outages", Column("began", Double, nullable=False), Column("ended", Double, primary_key=True)
    )
    op.create_table(
        "messages",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player_id", Text, nullable=False, index=True),
        Column("text", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        Column("endpoint", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("token", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("pem", Text, nullable=False),
    )
