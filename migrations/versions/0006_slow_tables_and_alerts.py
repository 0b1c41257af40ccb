"""Slow tables, alerts, and guests' keys and devices."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _flag(name: str, *, on: bool = False) -> sa.Column[bool]:
    default = sa.true() if on else sa.false()
    return sa.Column(name, sa.Boolean, nullable=False, server_default=default)


def upgrade() -> None:
    op.add_column("tables", _flag("slow"))
    op.add_column("participants", _flag("muted"))
    op.add_column("participants", sa.Column("seen", sa.Integer))
    op.add_column("participants", _flag("is_looking"))

    op.add_column("guests", sa.Column("key_hash", sa.Text))
    op.add_column("guests", _flag("wants_alerts", on=True))
    op.add_column("guests", sa.Column("quiet_hours", sa.Text))
    op.create_index("guests_key", "guests", ["key_hash"])
    op.add_column("tokens", sa.Column("device", sa.Text, nullable=False, server_default=""))
    op.add_column("tokens", sa.Column("used_at", sa.BigInteger, nullable=False, server_default="0"))
    op.create_index("tokens_guest", "tokens", ["guest_id"])

    token = sa.ForeignKey("tokens.hash", ondelete="CASCADE")
    texts = ("endpoint", "p256dh", "auth", "site", "language")
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, token, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("subscriptions_token", "subscriptions", ["token_hash"])
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("guest_id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("send_at", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Column("sent_to", sa.Text, nullable=False, server_default=""),
    )
    op.create_index("outbox_due", "outbox", ["send_at"])
