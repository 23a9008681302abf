"""The reviews of finished matches."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("table_id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("review", Text, nullable=False),
    )
