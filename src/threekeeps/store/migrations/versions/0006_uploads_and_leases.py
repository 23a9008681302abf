"""Uploads that expire, and leases on bots' turns. Records stored before this get no row, and never expire."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "uploads",
        Column("table_id", Text, primary_key=True),
        Column("size", Integer, nullable=False),
        Column("uploaded", Double, nullable=False),
    )
    op.create_index("ix_members_table_id", "members", ["table_id"])
    op.create_table(
        "leases",
        Column("table_id", Text, primary_key=True),
        Column("length", Integer, nullable=False),
        Column("server_id", Text, nullable=False),
        Column("expires", Double, nullable=False),
    )
