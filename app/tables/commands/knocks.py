"""The way back for a guest who has lost their cookie: they ask, and someone else agrees."""

from app.tables.commands.host_seats import guest_called, require_no_opponent
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Knock, Person, Roster
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import replace

_KNOCKS_KEPT = 8


def knock(table: Table, person: Person, member: str, presence: Presence) -> Proposal | None:
    roster = table.roster
    if person.guest in roster.removed:
        raise Refusal("removed", say("you-were-removed"), 403)
    wanted = Knock(person, guest_called(table, member, roster.insiders()))
    _require_possible(table, wanted, presence)
    if wanted in roster.knocks:
        return None
    others = (other for other in roster.knocks if other.person.guest != person.guest)
    return Proposal(replace(roster, knocks=(*others, wanted)[-_KNOCKS_KEPT:]))


def answer_knock(
    table: Table, guest: str | None, member: str, presence: Presence, *, allow: bool
) -> Proposal:
    """`guest` is None for the operator. Whoever knocked may withdraw."""
    roster = table.roster
    knocks = {knock.person.guest: knock for knock in roster.knocks}
    asked = knocks.pop(guest_called(table, member, list(knocks)))
    if guest == asked.person.guest:
        if allow:
            raise Refusal("not_host", say("not-by-yourself"), 403)
    elif guest is not None:
        _require_say(roster, guest, presence)
    if not allow:
        return Proposal(replace(roster, knocks=tuple(knocks.values())), needed=True)
    _require_possible(table, asked, presence)
    unsettled = tuple(knock for knock in knocks.values() if knock.claims != asked.claims)
    name = roster.name_of(asked.claims)
    by = say("the-operator") if guest is None else roster.name_of(guest) or say("the-host")
    return Proposal(
        _with_guest_replaced(replace(roster, knocks=unsettled), asked.claims, asked.person.guest),
        say("let-back-in", name=name, by=by) if name else say("host-let-back-in", by=by),
        needed=True,
    )


def _require_say(roster: Roster, guest: str, presence: Presence) -> None:
    if guest not in roster.insiders():
        raise Refusal("not_a_player", say("only-insiders-answer"), 403)
    if guest != roster.host and presence.has(roster.host):
        raise Refusal("not_host", say("host-decides"), 403)


def _require_possible(table: Table, asked: Knock, presence: Presence) -> None:
    roster, guest = table.roster, asked.person.guest
    if presence.has(asked.claims):
        name = roster.name_of(asked.claims)
        raise Refusal("present", say("still-here", name=name) if name else say("host-decides"))
    if roster.seats_of(guest) or guest == asked.claims:
        raise Refusal("opponent", say("have-a-place"))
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
