"""Clubs, recovery keys, a count of deleted players, and a way to find a player's tokens."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
    op.create_table(
        "recovery_keys",
        Column("player_id", Text, primary_key=True),
        Column("hash", Text, nullable=False, index=True),
    )
    op.create_table(
        "deletions",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("count", Integer, nullable=False),
    )
    op.execute("INSERT INTO deletions VALUES (1, 0)")
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("invitation", Text, nullable=False),
    )
    op.create_table(
        "club_members",
        Column("club_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("id", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("founder", Boolean, nullable=False),
        Column("barred", Boolean, nullable=False),
    )
    op.create_table(
        "club_tables",
        Column("table_id", Text, primary_key=True),
        Column("club_id", Text, nullable=False, index=True),
    )
