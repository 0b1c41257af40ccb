"""The tables. Times are milliseconds since 1970; JSON is kept as text, exactly as written."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

metadata = MetaData()


def _part_of(parent: str, *, key: bool = True) -> Column[str]:
    reference = ForeignKey(f"{parent}s.id", ondelete="CASCADE")
    return Column(f"{parent}_id", Text, reference, primary_key=key, nullable=False)


guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Of the lasting key, with which any device can become this guest.
    Column("key_hash", Text),
    Column("wants_alerts", Boolean, nullable=False, server_default=true()),
    Column("quiet_hours", Text),
    Index("guests_key", "key_hash"),
)

# One for each device.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _part_of("guest", key=False),
    Column("device", Text, nullable=False, server_default=""),
    Column("used_at", BigInteger, nullable=False, server_default="0"),
    Index("tokens_guest", "guest_id"),
)

# Where to push a device's alerts. They go when the device is signed out.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("subscriptions_token", "token_hash"),
)

# What every node must have alike, such as the key that signs alerts.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

device_links = Table(
    "device_links",
    metadata,
    Column("hash", Text, primary_key=True),
    _part_of("guest", key=False),
    Column("table_id", Text),
    Column("expires_at", BigInteger, nullable=False),
)

# Named by digest and never changed, so a table's content is as good as its own copy.
contents = Table(
    "contents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("size", Integer, nullable=False, server_default="0"),
    # When it was last uploaded or chosen, which keeps it until a row that names it is written.
    Column("used_at", BigInteger, nullable=False, server_default="0"),
)

uploads = Table(
    "uploads",
    metadata,
    _part_of("guest"),
    _part_of("content"),
    Column("filename", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# A table's head row. From `seq` down it only restates the log, for the lists and the sweep.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("chat_count", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("waiting_for", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("content_id", Text),
    Column("slow", Boolean, nullable=False, server_default=false()),
    Column("club_id", Text),
    # A move rarely changes an indexed column, which lets Postgres update the row in place.
    Index(
        "tables_due",
        "due_at",
        postgresql_where=text("due_at IS NOT NULL"),
        sqlite_where=text("due_at IS NOT NULL"),
    ),
    Index("tables_listed", "listed", "created_at"),
    Index("tables_status", "status", "created_at"),
    Index("tables_content", "content_id"),
    Index(
        "tables_club",
        "club_id",
        "status",
        "created_at",
        postgresql_where=text("club_id IS NOT NULL"),
        sqlite_where=text("club_id IS NOT NULL"),
    ),
)

# Short codes for reading aloud. A table has one at a time.
codes = Table(
    "codes",
    metadata,
    _part_of("table"),
    Column("code", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    UniqueConstraint("code", name="codes_once"),
)

# Links that show one report. Their ids have nothing to do with the table's.
shares = Table(
    "shares",
    metadata,
    _part_of("table"),
    Column("report", Text, primary_key=True),
    Column("id", Text, nullable=False),
    UniqueConstraint("id", name="shares_once"),
)

# The tables that the operator has deleted, so that a rematch cannot bring one back.
taken_down = Table("taken_down", metadata, Column("id", Text, primary_key=True))

# Admin cookies that were signed out before their time.
signed_out = Table(
    "signed_out",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    _part_of("table"),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# One row for each seat of a finished game, written with its last step.
results = Table(
    "results",
    metadata,
    _part_of("table"),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    # Null for a bot's own seat. Beside a guest, `bot` is the level that was standing in at the end.
    Column("guest_id", Text),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    # Null if the game was ended with no score.
    Column("place", Integer),
    Column("won", Boolean, nullable=False),
    Column("ended_early", Boolean, nullable=False),
    # Someone at the table had a hint.
    Column("hinted", Boolean, nullable=False, server_default=false()),
    Index("results_guest", "guest_id"),
)

# Worked out once, when first asked for.
reviews = Table("reviews", metadata, _part_of("table"), Column("body", Text, nullable=False))

# Everyone who has ever sat at or hosted a table.
participants = Table(
    "participants",
    metadata,
    _part_of("table"),
    Column("guest_id", Text, primary_key=True),
    Column("muted", Boolean, nullable=False, server_default=false()),
    # At a slow table: the log's length at their last look, and whether that look has yet to end.
    Column("seen", Integer),
    Column("is_looking", Boolean, nullable=False, server_default=false()),
    Index("participants_guest", "guest_id"),
)

# Alerts that have yet to be sent.
outbox = Table(
    "outbox",
    metadata,
    _part_of("table"),
    Column("guest_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("send_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False, server_default="0"),
    # The subscriptions that have had it, so that a retry goes only to the rest.
    Column("sent_to", Text, nullable=False, server_default=""),
    Index("outbox_due", "send_at"),
)

chat = Table(
    "chat",
    metadata,
    _part_of("table"),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("message_id", Text, nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("table_id", "message_id", name="chat_once"),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("node_id", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("code", Text, nullable=False),
    Column("code_until", BigInteger, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("chat", Boolean, nullable=False),
    Column("shows_ratings", Boolean, nullable=False),
    # Rises with every change to the club, its members or its tournaments.
    Column("version", BigInteger, nullable=False),
    # The last batch of results that has been numbered, and the last that the tallies include.
    Column("batches", Integer, nullable=False),
    Column("tallied", Integer, nullable=False),
    UniqueConstraint("link", name="clubs_link"),
    Index("clubs_code", "code"),
)

organisers = Table(
    "organisers",
    metadata,
    _part_of("club"),
    _part_of("guest"),
    Index("organisers_guest", "guest_id"),
)

members = Table(
    "members",
    metadata,
    _part_of("club"),
    Column("id", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("guest_id", Text, ForeignKey("guests.id", ondelete="SET NULL")),
    Column("joined_at", BigInteger, nullable=False),
    Column("alerts", Boolean, nullable=False),
    Column("here_until", BigInteger, nullable=False),
    # A short code from the organiser, which moves the member to the device that gives it.
    Column("pass_code", Text),
    Column("pass_until", BigInteger),
    Index("members_guest", "guest_id"),
    Index("members_pass", "pass_code"),
)

# Like `results`, and written with them, but kept when the table goes.
club_results = Table(
    "club_results",
    metadata,
    _part_of("club"),
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    # Null for a bot's own seat, and for a visitor.
    Column("member", Text),
    Column("bot", Text),
    Column("place", Integer),
    Column("won", Boolean, nullable=False),
    Column("ended_early", Boolean, nullable=False),
    Column("team", Integer, nullable=False),
    # "no-show", or "left" for good.
    Column("absence", Text),
    Column("struck", Boolean),
    Column("batch", Integer),
    Column("hinted", Boolean, nullable=False, server_default=false()),
    Index("club_results_batch", "club_id", "batch", "finished_at", "table_id", "seat"),
    Index("club_results_latest", "club_id", "seat", "finished_at", "table_id"),
)

tallies = Table(
    "tallies",
    metadata,
    _part_of("club"),
    Column("game", Text, primary_key=True),
    Column("member", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("club", key=False),
    Column("created_at", BigInteger, nullable=False),
    Column("plan", Text, nullable=False),
    Index("tournaments_club", "club_id", "created_at"),
)

entrants = Table(
    "entrants",
    metadata,
    _part_of("tournament"),
    Column("member", Text, primary_key=True),
    Column("seed", Integer, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
)

rounds = Table(
    "rounds",
    metadata,
    _part_of("tournament"),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)
