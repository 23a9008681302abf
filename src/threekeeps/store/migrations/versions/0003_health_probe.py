"""A row for the health check to write."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    probe = op.create_table("probe", sa.Column("filler", sa.Text, nullable=False))
    op.bulk_insert(probe, [{"filler": ""}])
