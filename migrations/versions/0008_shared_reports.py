"""Let a report be shared without its table."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "shares",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("report", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.UniqueConstraint("id", name="shares_once"),
    )
