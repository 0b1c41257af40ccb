"""The way back for a guest who has lost their cookie: they ask, and someone else agrees."""

from app.tables.attendance import Attendance
from app.tables.hosting import guest_called, require_no_opponent
from app.tables.refusal import Refusal
from app.tables.roster import Knock, Person, Roster
from app.tables.seating import name_of
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import replace

_KNOCKS_KEPT = 8


def knock(table: Table, person: Person, member: str, attendance: Attendance) -> Proposal | None:
    roster = table.roster
    if person.guest in roster.removed:
        raise Refusal("removed", "The host has removed you from this table.", 403)
    wanted = Knock(person, guest_called(table, member, roster.insiders()))
    _require_possible(table, wanted, attendance)
    if wanted in roster.knocks:
        return None
    others = (other for other in roster.knocks if other.person.guest != person.guest)
    return Proposal(replace(roster, knocks=(*others, wanted)[-_KNOCKS_KEPT:]))


def answer_knock(
    table: Table, guest: str | None, member: str, attendance: Attendance, *, allow: bool
) -> Proposal:
    """`guest` is None for the operator. Whoever knocked may withdraw."""
    roster = table.roster
    knocks = {knock.person.guest: knock for knock in roster.knocks}
    asked = knocks.pop(guest_called(table, member, list(knocks)))
    if guest == asked.person.guest:
        if allow:
            raise Refusal("not_host", "Someone else must let you in.", 403)
    elif guest is not None:
        _require_say(roster, guest, attendance)
    if not allow:
        return Proposal(replace(roster, knocks=tuple(knocks.values())), needed=True)
    _require_possible(table, asked, attendance)
    unsettled = tuple(knock for knock in knocks.values() if knock.claims != asked.claims)
    name = name_of(roster, asked.claims) or "The host"
    by = "the operator" if guest is None else name_of(roster, guest) or "the host"
    return Proposal(
        _with_guest_replaced(replace(roster, knocks=unsettled), asked.claims, asked.person.guest),
        f"{name} is back on another device, let in by {by}.",
        needed=True,
    )


def _require_say(roster: Roster, guest: str, attendance: Attendance) -> None:
    if guest not in roster.insiders():
        raise Refusal("not_a_player", "Only the players and the host can answer that.", 403)
    if guest != roster.host and attendance.has(roster.host):
        raise Refusal("not_host", "The host is here, and decides.", 403)


def _require_possible(table: Table, asked: Knock, attendance: Attendance) -> None:
    roster, guest = table.roster, asked.person.guest
    if attendance.has(asked.claims):
        name = name_of(roster, asked.claims) or "The host"
        raise Refusal("present", f"{name} is still here, on another device.")
    if roster.seats_of(guest) or guest == asked.claims:
        raise Refusal("opponent", "You have a place at this table already.")
    for seat in roster.seats_of(asked.claims):
        require_no_opponent(table, guest, seat)


def _with_guest_replaced(roster: Roster, lost: str, found: str) -> Roster:
    for seat, sitter in roster.sitters():
        if sitter.guest == lost:
            back = replace(sitter, guest=found, bot=None, stand_in=None, idle=False)
            roster = roster.with_seat(seat, back)
        elif sitter.stand_in and sitter.stand_in.guest == lost:
            stand_in = replace(sitter.stand_in, guest=found)
            roster = roster.with_seat(seat, replace(sitter, stand_in=stand_in))
    if roster.host == lost:
        roster = replace(roster, host=found)
    return replace(roster, absent_host=found) if roster.absent_host == lost else roster
