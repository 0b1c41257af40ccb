"""Keep reviews, and mark the results of games with hints."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    for results in ("results", "club_results"):
        hinted = sa.Column("hinted", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(results, hinted)
