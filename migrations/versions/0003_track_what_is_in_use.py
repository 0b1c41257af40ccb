"""Say which content each table uses, and remember deletions and sign-outs by the operator."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# Content is chosen before the start, and every step that changes a roster holds all of it.
_LAST_ROSTERS = """
SELECT tables.id, (
    SELECT body FROM steps WHERE table_id = tables.id AND body LIKE '%"roster":{%'
    ORDER BY seq DESC LIMIT 1
) FROM tables WHERE game IN (SELECT game FROM contents)
"""


def upgrade() -> None:
    op.add_column("contents", sa.Column("size", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "contents", sa.Column("used_at", sa.BigInteger, nullable=False, server_default="0")
    )
    op.execute("UPDATE contents SET size = length(body)")
    op.drop_column("contents", "played")

    op.add_column("tables", sa.Column("content_id", sa.Text))
    connection = op.get_bind()
    for table_id, body in connection.execute(sa.text(_LAST_ROSTERS)).all():
        connection.execute(
            sa.text("UPDATE tables SET content_id = :content WHERE id = :id"),
            {"id": table_id, "content": json.loads(body)["roster"].get("content")},
        )
    op.create_index("tables_content", "tables", ["content_id"])

    op.create_table("taken_down", sa.Column("id", sa.Text, primary_key=True))
    op.create_table(
        "signed_out",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
