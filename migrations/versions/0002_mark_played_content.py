"""Mark the content that a table has named, so that the rest can expire."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    played = sa.Column("played", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("contents", played)
