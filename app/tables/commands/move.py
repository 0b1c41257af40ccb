"""A player's move."""

from app.tables.commands.seats import take_back
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal
from app.tables.model.step import Proposal, Receipt
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import Action, IllegalAction, Seat
from engines.core.errors import StaleAsk
from engines.core.messages import text_of


def act(
    table: Table,
    presence: Presence,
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
        raise Refusal("stale", say("not-started"))
    if roster.paused_at:
        raise Refusal("paused", say("paused"))
    try:
        if match.ask(seat, key).host_only and presence.leader(roster) not in (None, guest):
            raise IllegalAction(say("only-host"))
        play = match.move(seat, key, action, ms)
    except IllegalAction as problem:
        raise Refusal(
            "stale" if isinstance(problem, StaleAsk) else "illegal", text_of(problem)
        ) from None
    if back := take_back(table, guest, seat):
        return Proposal(back.roster, back.note, play, receipt)
    return Proposal(None, None, play, receipt)


def not_your_seat() -> Refusal:
    return Refusal("not_your_seat", say("not-your-seat"))


def id_reused() -> Refusal:
    return Refusal("bad_message", say("id-reused"))
