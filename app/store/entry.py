from collections.abc import Sequence
from typing import NamedTuple


class Entry(NamedTuple):
    """A step, with what the table's head row says once it is stored."""

    table_id: str
    seq: int
    body: str
    status: str
    updated_at: int
    due_at: int | None
    waiting_for: str
    listed: bool
    summary: str | None
    """None leaves it as it is."""
    participants: Sequence[str] = ()
    """Guests to add, if they are new to the table."""
    content_id: str | None = None


class NewTable(NamedTuple):
    game: str
    seed: bytes
    first: Entry
