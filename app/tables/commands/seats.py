"""What a guest may do about their own seats. Each returns a proposal, or None if all is so."""

from collections.abc import Mapping

from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.roster import Person, Roster, Sitter
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import Message, Seat, replace


def sit(
    table: Table,
    person: Person,
    *,
    seat: Seat | None,
    name: str | None,
    nonce: str | None,
    another: bool,
    members: Mapping[str, str] = {},
    member: str | None = None,
) -> tuple[Seat, Proposal | None]:
    """`members` are the guest's in the table's club, with their names. `member` picks one."""
    roster = table.roster
    if person.guest in roster.removed:
        raise Refusal("removed", say("you-were-removed"), 403)
    own = roster.seats_of(person.guest)
    places = {sitter.member: place for place, sitter in roster.sitters() if sitter.member}
    if member in places:
        if places[member] not in own:
            raise Refusal("taken", say("seat-taken"))
        return places[member], _sit_again(table, person.guest, places[member], name, nonce, member)
    if member is not None and member not in members:
        raise Refusal("not_a_member", say("not-your-member"), 403)
    standing = {handle: called for handle, called in members.items() if handle not in places}
    if own and not another and member is None:
        if seat is None or seat not in own:
            seat = min(own, key=lambda place: sitter_at(roster, place).confirmed)
        # Someone who sat down as a visitor may have joined the club since.
        member = _meant(standing, sitter_at(roster, seat).name, is_first=len(own) == 1)
        return seat, _sit_again(table, person.guest, seat, name, nonce, member)
    require_waiting(roster)
    if roster.settings.locked and (own or person.guest not in roster.insiders()):
        raise Refusal("locked", say("locked"))
    seat = free_seat(roster, seat)
    member = member or _meant(standing, name, is_first=not own)
    name = name or members.get(member or "", person.name)
    seated = roster.with_seat(seat, Sitter(name, person.guest, nonce=nonce or "", member=member))
    return seat, Proposal(
        seated, say("sits-down", name=seated.display_names()[seat]), by_anyone=True
    )


def _meant(members: Mapping[str, str], name: str | None, *, is_first: bool) -> str | None:
    """A further seat under a new name is a visitor's, and must not count for a sibling."""
    named = (
        each for each, called in members.items() if called.casefold() == (name or "").casefold()
    )
    return next(named, next(iter(members), None) if is_first or name is None else None)


def _sit_again(
    table: Table, guest: str, seat: Seat, name: str | None, nonce: str | None, member: str | None
) -> Proposal | None:
    before = sitter_at(table.roster, seat)
    if table.roster.status != "waiting":
        return take_back(table, guest, seat)
    nonce = before.nonce if nonce is None else nonce
    after = replace(before, name=name or before.name, nonce=nonce, confirmed=True)
    after = replace(after, member=before.member or member)
    if after == before:
        return None
    note = None if before.confirmed else say("is-in", name=table.names[seat])
    return Proposal(table.roster.with_seat(seat, after), note, by_anyone=True)


def take_back(table: Table, guest: str, seat: Seat) -> Proposal | None:
    """A player who is back sends their stand-in away."""
    sitter = sitter_at(table.roster, seat)
    if sitter.guest != guest or not (sitter.bot or sitter.stand_in):
        return None
    sitter = replace(sitter, bot=None, stand_in=None, idle=False, confirmed=True)
    back = table.roster.with_seat(seat, sitter)
    return Proposal(back, say("is-back", name=table.names[seat]), needed=True)


def move(table: Table, guest: str, seat: Seat, to: Seat) -> Proposal | None:
    roster = table.roster
    if guest != roster.host and seat not in roster.seats_of(guest):
        raise Refusal("not_your_seat", say("only-host-moves-others"), 403)
    require_waiting(roster)
    sitter_at(roster, seat)
    _require_seat(roster, to)
    if seat == to:
        return None
    if guest != roster.host and not _changes_sides(table, seat, to):
        free_seat(roster, to)
    order = list(range(len(roster.seats)))
    order[seat], order[to] = to, seat
    return Proposal(
        reseated(table, roster, order),
        say("moves-to-seat", name=table.names[seat], seat=to + 1),
        by_anyone=guest != roster.host,
    )


def _changes_sides(table: Table, seat: Seat, to: Seat) -> bool:
    """At a full table the only way into another team is to swap with someone in it."""
    roster = table.roster
    options = table.game.options.model_validate(roster.options)
    roles = table.game.seat_labels(options, len(roster.seats))
    return not roster.settings.locked and len(roles) > max(seat, to) and roles[seat] != roles[to]


def leave(table: Table, guest: str, seat: Seat | None, presence: Presence) -> Proposal | None:
    own = table.roster.seats_of(guest)
    if seat is not None and seat not in own:
        raise Refusal("not_your_seat", say("not-your-seat"), 403)
    if table.roster.status == "finished":
        return None
    roster, leavers = table.roster, []
    for given_up in own if seat is None else [seat]:
        sitter = sitter_at(roster, given_up)
        standing_in = sitter.stand_in if sitter.guest != guest else None
        leavers.append(standing_in.name if standing_in else table.names[given_up])
        roster = vacated(roster, given_up, guest)
    notes = [say("leaves", name=name) for name in leavers]
    # Giving up one seat is not giving up the table.
    if seat is None and guest == roster.absent_host:
        roster = replace(roster, absent_host=None)
    if seat is None and guest == roster.host and (heirs := roster.players()):
        roster, note = hosted_by(roster, next(filter(presence.has, heirs), heirs[0]))
        notes.append(note)
    if roster == table.roster:
        return None
    return replace(after_departure(table, roster, say("several-notes", notes=notes)), needed=True)


def vacated(roster: Roster, seat: Seat, guest: str | None) -> Roster:
    """A seat in play, or a dealt one, cannot stand empty: it passes to a stand-in or a bot."""
    sitter = sitter_at(roster, seat)
    if roster.status == "waiting":
        forfeit = replace(sitter, guest=None, bot="normal", left=True, confirmed=False)
        return roster.with_seat(seat, forfeit if roster.dealt else None)
    if sitter.guest != guest:
        return roster.with_seat(seat, replace(sitter, stand_in=None))
    if heir := sitter.stand_in:
        return roster.with_seat(
            seat, replace(sitter, name=heir.name, guest=heir.guest, stand_in=None)
        )
    bot = replace(sitter, guest=None, bot=sitter.bot or "normal", left=True, idle=False)
    return roster.with_seat(seat, bot)


def after_departure(table: Table, roster: Roster, note: Message) -> Proposal:
    if (
        table.match
        and roster.status == "playing"
        and table.roster.players()
        and not roster.players()
    ):
        return Proposal(roster, say("nobody-left", note=note), table.match.end(scored=False))
    if roster.status == "waiting":
        roster = without_leavers_options(table, roster)
    return Proposal(roster, note)


def without_leavers_options(table: Table, roster: Roster) -> Roster:
    """What was set for a player, such as a handicap, does not pass to whoever sits there next."""
    gone = [seat for seat, _ in table.roster.sitters() if roster.seats[seat] is None]
    options = table.game.options.model_validate(roster.options).without(gone)
    return replace(roster, options=options.model_dump(mode="json"))


def hosted_by(roster: Roster, guest: str) -> tuple[Roster, Message]:
    absent_host = None if guest == roster.absent_host else roster.absent_host
    hosted = replace(roster, host=guest, absent_host=absent_host)
    name = roster.name_of(guest)
    return hosted, say("is-now-host", name=name) if name else say("host-is-back")


def host_stays_away(table: Table, heir: str) -> Proposal:
    roster = replace(table.roster, absent_host=table.roster.absent_host or table.roster.host)
    return Proposal(*hosted_by(roster, heir), needed=True)


def host_returns(table: Table) -> Proposal:
    assert table.roster.absent_host is not None
    return Proposal(*hosted_by(table.roster, table.roster.absent_host), needed=True)


def reseated(table: Table, roster: Roster, came_from: list[Seat]) -> Roster:
    """New seat `i` is old seat `came_from[i]`; one past the end is new and empty."""
    options = table.game.options.model_validate(roster.options).reseated(came_from)
    seats = tuple(roster.seats[old] if old < len(roster.seats) else None for old in came_from)
    return replace(roster, seats=seats, options=options.model_dump(mode="json"))


def free_seat(roster: Roster, wanted: Seat | None) -> Seat:
    if wanted is None:
        if None not in roster.seats:
            raise Refusal("full", say("full"))
        return roster.seats.index(None)
    _require_seat(roster, wanted)
    if roster.seats[wanted] is not None:
        raise Refusal("taken", say("seat-taken"))
    return wanted


def sitter_at(roster: Roster, seat: Seat) -> Sitter:
    _require_seat(roster, seat)
    if (sitter := roster.seats[seat]) is None:
        raise Refusal("empty", say("seat-empty"))
    return sitter


def require_waiting(roster: Roster) -> None:
    if roster.status != "waiting":
        raise Refusal("started", say("started"))


def _require_seat(roster: Roster, seat: Seat) -> None:
    if not 0 <= seat < len(roster.seats):
        raise invalid(say("no-such-seat", seat=seat, last=len(roster.seats) - 1))
