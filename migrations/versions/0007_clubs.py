"""Add clubs and their tournaments, and let a table belong to a club."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _part_of(parent: str, *, key: bool = True) -> sa.Column[str]:
    reference = sa.ForeignKey(f"{parent}s.id", ondelete="CASCADE")
    return sa.Column(f"{parent}_id", sa.Text, reference, primary_key=key, nullable=False)


def upgrade() -> None:
    _add_clubs()
    _add_results()
    _add_tournaments()
    op.add_column("tables", sa.Column("club_id", sa.Text))
    in_club = sa.text("club_id IS NOT NULL")
    op.create_index(
        "tables_club",
        "tables",
        ["club_id", "status", "created_at"],
        postgresql_where=in_club,
        sqlite_where=in_club,
    )


def _add_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("code_until", sa.BigInteger, nullable=False),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("chat", sa.Boolean, nullable=False),
        sa.Column("shows_ratings", sa.Boolean, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("batches", sa.Integer, nullable=False),
        sa.Column("tallied", sa.Integer, nullable=False),
        sa.UniqueConstraint("link", name="clubs_link"),
    )
    op.create_index("clubs_code", "clubs", ["code"])
    op.create_table("organisers", _part_of("club"), _part_of("guest"))
    op.create_index("organisers_guest", "organisers", ["guest_id"])
    op.create_table(
        "members",
        _part_of("club"),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("guest_id", sa.Text, sa.ForeignKey("guests.id", ondelete="SET NULL")),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Column("alerts", sa.Boolean, nullable=False),
        sa.Column("here_until", sa.BigInteger, nullable=False),
        sa.Column("pass_code", sa.Text),
        sa.Column("pass_until", sa.BigInteger),
    )
    op.create_index("members_guest", "members", ["guest_id"])
    op.create_index("members_pass", "members", ["pass_code"])


def _add_results() -> None:
    op.create_table(
        "club_results",
        _part_of("club"),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("member", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("ended_early", sa.Boolean, nullable=False),
        sa.Column("team", sa.Integer, nullable=False),
        sa.Column("absence", sa.Text),
        sa.Column("struck", sa.Boolean),
        sa.Column("batch", sa.Integer),
    )
    by_time = ["finished_at", "table_id"]
    op.create_index("club_results_batch", "club_results", ["club_id", "batch", *by_time, "seat"])
    op.create_index("club_results_latest", "club_results", ["club_id", "seat", *by_time])
    op.create_table(
        "tallies",
        _part_of("club"),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("member", sa.Text, primary_key=True),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )


def _add_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        _part_of("club", key=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
    )
    op.create_index("tournaments_club", "tournaments", ["club_id", "created_at"])
    op.create_table(
        "entrants",
        _part_of("tournament"),
        sa.Column("member", sa.Text, primary_key=True),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
    )
    op.create_table(
        "rounds",
        _part_of("tournament"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
    )
