"""A player's move."""

from app.tables.attendance import Attendance
from app.tables.refusal import Refusal
from app.tables.seating import take_back
from app.tables.step import Proposal, Receipt
from app.tables.table import Table
from engines.core import Action, IllegalAction, Seat
from engines.core.errors import StaleAsk


def act(
    table: Table,
    attendance: Attendance,
    guest: str,
    seat: Seat,
    key: str,
    action: Action,
    ms: int | None,
    receipt: Receipt,
) -> Proposal:
    roster, match = table.roster, table.match
    sitter = roster.seats[seat] if 0 <= seat < len(roster.seats) else None
    if sitter is None or guest not in sitter.guests:
        raise not_your_seat()
    if match is None:
        raise Refusal("stale", "The game has not started yet.")
    if roster.paused_at:
        raise Refusal("paused", "The game is paused.")
    try:
        if match.ask(seat, key).host_only and attendance.leader(roster) not in (None, guest):
            raise IllegalAction("Only the host can do that.")
        play = match.move(seat, key, action, ms)
    except IllegalAction as problem:
        raise Refusal(
            "stale" if isinstance(problem, StaleAsk) else "illegal", str(problem)
        ) from None
    if back := take_back(table, guest, seat):
        return Proposal(back.roster, back.note, play, receipt)
    return Proposal(None, None, play, receipt)


def not_your_seat() -> Refusal:
    return Refusal("not_your_seat", "That is not your seat.")


def id_reused() -> Refusal:
    return Refusal("bad_message", "That id was already used for a different message.")
