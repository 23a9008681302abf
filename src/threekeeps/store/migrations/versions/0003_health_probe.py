"""A row for the health check to write."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "probe",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("filler", Text, nullable=False),
    )
    op.execute("INSERT INTO probe VALUES (1, '')")
