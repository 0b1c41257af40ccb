"""The host's say over who plays. Each returns a proposal, or None if all is so already."""

from app.tables.attendance import Attendance
from app.tables.refusal import Refusal, invalid
from app.tables.roster import Person, Sitter, member_handle
from app.tables.seating import after_departure, free_seat, hosted_by, sitter_at, vacated
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import Level, Seat, replace

_BOT_NAMES = ("Sprocket", "Axle", "Dipstick", "Hubcap", "Piston", "Gasket", "Bumper", "Klaxon")
_PATIENCE_MS = 45_000


def require_host(table: Table, guest: str) -> None:
    if guest != table.roster.host:
        raise Refusal("not_host", "Only the host can do that.", 403)


def require_say_over_bots(table: Table, guest: str, seat: Seat | None, now: int) -> None:
    """The host has it. So has any player, if it is the host who keeps the table waiting."""
    roster = table.roster
    is_hosts = seat is not None and seat in roster.seats_of(roster.host)
    if not (is_hosts and roster.seats_of(guest) and _keeps_table_waiting(table, seat, now)):
        require_host(table, guest)


def require_playing(table: Table) -> None:
    if table.roster.status == "waiting":
        raise Refusal("not_started", "The game has not started yet.")
    if table.roster.status == "finished":
        raise Refusal("finished", "The game is over.")


def add_bot(
    table: Table, seat: Seat | None, level: Level, attendance: Attendance, now: int
) -> tuple[Seat, Proposal]:
    roster = table.roster
    if roster.status == "waiting":
        seat = free_seat(roster, seat)
        name = next((name for name in _BOT_NAMES if name not in table.names), _BOT_NAMES[0])
        seated = roster.with_seat(seat, Sitter(name, bot=level))
        return seat, Proposal(seated, f"{name}, a bot, sits down.")
    require_playing(table)
    if seat is None:
        away = (
            s for s, sitter in roster.sitters() if not sitter.bot and not attendance.attends(sitter)
        )
        if (seat := next(away, None)) is None:
            raise Refusal("present", "Every player is here.")
    sitter = sitter_at(roster, seat)
    idle = attendance.has(sitter.guest) and _keeps_table_waiting(table, seat, now)
    if not idle:
        _absent_sitter(table, seat, attendance)
    sitter = replace(sitter, bot=level, stand_in=None, idle=idle)
    return seat, Proposal(
        roster.with_seat(seat, sitter), f"A bot stands in for {table.names[seat]}."
    )


def hand_over(
    table: Table, seat: Seat, member: str, attendance: Attendance, *, stand_in: bool
) -> Proposal:
    if stand_in or table.roster.status == "finished":
        require_playing(table)
    sitter = _absent_sitter(table, seat, attendance)
    guest = guest_called(table, member, list(attendance.names))
    require_no_opponent(table, guest, seat)
    name, former = attendance.names[guest], table.names[seat]
    if stand_in and sitter.guest:
        sitter = replace(sitter, bot=None, stand_in=Person(guest, name), idle=False)
        return Proposal(table.roster.with_seat(seat, sitter), f"{name} stands in for {former}.")
    # A guest’s second seat is another person’s on the same device, so it keeps its name.
    own_name = sitter.name if table.roster.seats_of(guest) else name
    sitter = replace(sitter, name=own_name, guest=guest, bot=None, stand_in=None)
    return Proposal(
        table.roster.with_seat(seat, replace(sitter, left=False, idle=False)),
        f"The host gives {former}’s seat to {name}.",
    )


def may_take(table: Table, guest: str, seat: Seat) -> bool:
    """Whoever has seen one side's secrets may never be shown another's."""
    if not table.game.has_secrets or table.roster.status != "playing":
        return True
    return table.seen_by.get(guest, frozenset()) <= _first_holders_seats(table, seat)


def require_no_opponent(table: Table, guest: str, seat: Seat) -> None:
    if not may_take(table, guest, seat):
        raise Refusal("opponent", "This game has secrets, so a seat cannot go to an opponent.")


def clear_seat(table: Table, seat: Seat, attendance: Attendance) -> Proposal:
    """A person who loses their last seat this way is put out of the table."""
    roster = table.roster
    sitter = sitter_at(roster, seat)
    if roster.status != "waiting":
        require_playing(table)
        if sitter.guest is None:
            raise Refusal("started", "A bot cannot leave in the middle of a game.")
    if sitter.guest and sitter.guest != roster.host and roster.seats_of(sitter.guest) == [seat]:
        return remove(table, member_handle(table.id, sitter.guest), attendance)
    note = f"The host removes {table.names[seat]}."
    return after_departure(table, vacated(roster, seat, sitter.guest), note)


def remove(table: Table, member: str, attendance: Attendance) -> Proposal:
    roster = table.roster
    knockers = [knock.person.guest for knock in roster.knocks]
    guest = guest_called(table, member, [*roster.insiders(), *attendance.names, *knockers])
    if guest in (roster.host, roster.absent_host):
        raise invalid("The host cannot be removed, but may leave.")
    own = [table.names[seat] for seat, sitter in roster.sitters() if sitter.guest == guest]
    if roster.status != "finished":
        for seat in roster.seats_of(guest):
            roster = vacated(roster, seat, guest)
    knocks = tuple(k for k in roster.knocks if guest not in (k.person.guest, k.claims))
    roster = replace(roster, removed=(*roster.removed, guest), knocks=knocks)
    name = " and ".join(own) or attendance.names.get(guest, "a stand-in")
    return after_departure(table, roster, f"The host removes {name}.")


def pass_host(table: Table, member: str) -> Proposal | None:
    guest = guest_called(table, member, table.roster.players())
    return None if guest == table.roster.host else Proposal(*hosted_by(table.roster, guest))


def _first_holders_seats(table: Table, seat: Seat) -> frozenset[Seat]:
    """This seat, with those that shared its device when it first had a guest."""
    return next((seats for seats in table.seen_by.values() if seat in seats), frozenset([seat]))


def _keeps_table_waiting(table: Table, seat: Seat | None, now: int) -> bool:
    owed = (ask for ask in table.asks if ask.seat == seat and not ask.optional)
    waited = (now - table.opened_at(ask.id) for ask in owed)
    return max(waited, default=0) >= _PATIENCE_MS


def _absent_sitter(table: Table, seat: Seat, attendance: Attendance) -> Sitter:
    sitter = sitter_at(table.roster, seat)
    if attendance.has(sitter.guest):
        raise Refusal("present", f"{table.names[seat]} is still here.")
    return sitter


def guest_called(table: Table, member: str, among: list[str]) -> str:
    for guest in among:
        if member_handle(table.id, guest) == member:
            return guest
    raise Refusal("no_such_member", "That person is not at the table.")
