"""What the store is given to write."""

from collections.abc import Sequence
from typing import NamedTuple


class SeatResult(NamedTuple):
    table_id: str
    seat: int
    game: str
    finished_at: int
    guest_id: str | None
    name: str
    bot: str | None
    place: int | None
    won: bool
    ended_early: bool
    club_id: str | None = None
    """If set, the club gets a row too, with the fields that follow."""
    member: str | None = None
    team: int = 0
    absence: str | None = None
    hinted: bool = False
    """Someone at the table had a hint. Both kinds of row have it."""


class Alert(NamedTuple):
    """Something to tell a guest. It replaces one of its kind that has not been sent."""

    table_id: str
    guest_id: str
    kind: str
    send_at: int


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
    results: Sequence[SeatResult] = ()
    """Given by the step that finishes the game."""
    slow: bool = False
    alerts: Sequence[Alert] = ()


class NewTable(NamedTuple):
    game: str
    seed: bytes
    first: Entry
    club_id: str | None = None
