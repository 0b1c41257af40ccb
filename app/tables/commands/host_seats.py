"""The host's say over who plays. Each returns a proposal, or None if all is so already."""

from collections.abc import Sequence

from app.tables.commands.seats import after_departure, free_seat, hosted_by, sitter_at, vacated
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.roster import Person, Sitter, member_handle
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import Level, Seat, replace

BOT_NAMES = ("Sprocket", "Axle", "Dipstick", "Hubcap", "Piston", "Gasket", "Bumper", "Klaxon")
_PATIENCE_MS, SLOW_PATIENCE_MS = 45_000, 7 * 86_400_000


def require_host(table: Table, guest: str) -> None:
    if guest != table.roster.host:
        raise Refusal("not_host", say("only-host"), 403)


def require_say_over_bots(table: Table, guest: str, seat: Seat | None, now: int) -> None:
    """The host has it. So has any player, over a host or a slow seat that keeps all waiting."""
    roster = table.roster
    is_open = roster.settings.slow or seat in roster.seats_of(roster.host)
    seats = range(len(roster.seats)) if seat is None and roster.settings.slow else [seat]
    is_overdue = any(keeps_table_waiting(table, each, now) for each in seats)
    if not (is_open and roster.seats_of(guest) and is_overdue):
        require_host(table, guest)


def require_playing(table: Table) -> None:
    if table.roster.status == "waiting":
        raise Refusal("not_started", say("not-started"))
    if table.roster.status == "finished":
        raise Refusal("finished", say("game-over"))


def add_bot(
    table: Table, seat: Seat | None, level: Level, presence: Presence, now: int
) -> tuple[Seat, Proposal]:
    roster = table.roster
    if roster.status == "waiting":
        seat = free_seat(roster, seat)
        name = next((name for name in BOT_NAMES if name not in table.names), BOT_NAMES[0])
        seated = roster.with_seat(seat, Sitter(name, bot=level))
        return seat, Proposal(seated, say("bot-sits-down", name=name))
    require_playing(table)
    if seat is None and roster.settings.slow:
        seat = next((s for s, _ in roster.sitters() if keeps_table_waiting(table, s, now)), None)
    if seat is None:
        away = (
            s for s, sitter in roster.sitters() if not sitter.bot and not presence.attends(sitter)
        )
        if (seat := next(away, None)) is None:
            raise Refusal("present", say("everyone-here"))
    sitter = sitter_at(roster, seat)
    idle = presence.has(sitter.guest) and keeps_table_waiting(table, seat, now)
    if not idle:
        _absent_sitter(table, seat, presence)
    sitter = replace(sitter, bot=level, stand_in=None, idle=idle)
    return seat, Proposal(
        roster.with_seat(seat, sitter), say("bot-stands-in", name=table.names[seat])
    )


def hand_over(
    table: Table, seat: Seat, member: str, presence: Presence, *, stand_in: bool
) -> Proposal:
    if stand_in or table.roster.status == "finished":
        require_playing(table)
    sitter = _absent_sitter(table, seat, presence)
    guest = guest_called(table, member, list(presence.names))
    require_no_opponent(table, guest, seat)
    name, former = presence.names[guest], table.names[seat]
    if stand_in and sitter.guest:
        sitter = replace(sitter, bot=None, stand_in=Person(guest, name), idle=False)
        return Proposal(
            table.roster.with_seat(seat, sitter), say("stands-in", name=name, former=former)
        )
    # A guest’s second seat is another person’s on the same device, so it keeps its name.
    own_name = sitter.name if table.roster.seats_of(guest) else name
    sitter = replace(sitter, name=own_name, guest=guest, bot=None, stand_in=None)
    if not table.roster.dealt:
        sitter = replace(sitter, member=None)
    return Proposal(
        table.roster.with_seat(seat, replace(sitter, left=False, idle=False)),
        say("seat-given", former=former, name=name),
    )


def require_no_opponent(table: Table, guest: str, seat: Seat) -> None:
    if not table.may_take(guest, seat):
        raise Refusal("opponent", say("no-seat-to-opponent"))


def clear_seat(table: Table, seat: Seat, presence: Presence) -> Proposal:
    """A person who loses their last seat this way is put out of the table."""
    roster = table.roster
    sitter = sitter_at(roster, seat)
    if roster.status != "waiting":
        require_playing(table)
        if sitter.guest is None:
            raise Refusal("started", say("bot-cannot-leave"))
    if sitter.guest and sitter.guest != roster.host and roster.seats_of(sitter.guest) == [seat]:
        return remove(table, member_handle(table.id, sitter.guest), presence)
    note = say("host-removes", name=table.names[seat])
    return after_departure(table, vacated(roster, seat, sitter.guest), note)


def remove(table: Table, member: str, presence: Presence) -> Proposal:
    roster = table.roster
    names = {knock.person.guest: knock.person.name for knock in roster.knocks} | presence.names
    guest = guest_called(table, member, [*roster.insiders(), *names])
    if guest in (roster.host, *roster.awaited_back()):
        raise invalid(say("host-not-removable"))
    own = [table.names[seat] for seat, sitter in roster.sitters() if sitter.guest == guest]
    if roster.status != "finished":
        for seat in roster.seats_of(guest):
            roster = vacated(roster, seat, guest)
    knocks = tuple(k for k in roster.knocks if guest not in (k.person.guest, k.claims))
    roster = replace(roster, removed=(*roster.removed, guest), knocks=knocks)
    name = own or names.get(guest, say("a-stand-in"))
    return after_departure(table, roster, say("host-removes", name=name))


def pass_host(table: Table, member: str) -> Proposal | None:
    guest = guest_called(table, member, table.roster.players())
    return None if guest == table.roster.host else Proposal(*hosted_by(table.roster, guest))


def keeps_table_waiting(table: Table, seat: Seat | None, now: int) -> bool:
    owed = (ask for ask in table.asks if ask.seat == seat and not ask.optional)
    waited = ((table.roster.paused_at or now) - table.opened_at(ask.id) for ask in owed)
    patience = SLOW_PATIENCE_MS if table.roster.settings.slow else _PATIENCE_MS
    return max(waited, default=0) >= patience


def _absent_sitter(table: Table, seat: Seat, presence: Presence) -> Sitter:
    sitter = sitter_at(table.roster, seat)
    if presence.has(sitter.guest):
        raise Refusal("present", say("still-here", name=table.names[seat]))
    return sitter


def guest_called(table: Table, member: str, among: Sequence[str]) -> str:
    for guest in among:
        if member_handle(table.id, guest) == member:
            return guest
    raise Refusal("no_such_member", say("no-such-member"))
