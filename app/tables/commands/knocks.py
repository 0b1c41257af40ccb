"""The way back for a guest who has lost their cookie: they ask, and someone else agrees."""

from app.tables.commands.host_seats import (
    SLOW_PATIENCE_MS,
    guest_called,
    keeps_table_waiting,
    require_no_opponent,
)
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Knock, Person, Replacement, Roster
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import replace

_KNOCKS_KEPT = 8
_DAY_MS = 86_400_000


def knock(
    table: Table, person: Person, member: str, presence: Presence, now: int
) -> Proposal | None:
    roster = table.roster
    if person.guest in roster.removed:
        raise Refusal("removed", say("you-were-removed"), 403)
    wanted = Knock(person, guest_called(table, member, roster.insiders()), now)
    _require_possible(table, wanted, presence)
    if any(replace(other, at=now) == wanted for other in roster.knocks):
        return None
    others = (other for other in roster.knocks if other.person.guest != person.guest)
    return Proposal(replace(roster, knocks=(*others, wanted)[-_KNOCKS_KEPT:]), by_anyone=True)


def answer_knock(
    table: Table, guest: str | None, member: str, presence: Presence, now: int, *, allow: bool
) -> Proposal:
    """`guest` is None for the operator. Whoever knocked may withdraw."""
    roster = table.roster
    knocks = {knock.person.guest: knock for knock in roster.knocks}
    asked = knocks.pop(guest_called(table, member, list(knocks)))
    lost, found = asked.claims, asked.person.guest
    if guest == found:
        if allow:
            raise Refusal("not_host", say("not-by-yourself"), 403)
    elif guest is not None:
        _require_say(roster, guest, presence)
    if not allow:
        return Proposal(replace(roster, knocks=tuple(knocks.values())), needed=True)
    _require_possible(table, asked, presence)
    after = _with_guest_replaced(replace(roster, knocks=tuple(knocks.values())), lost, found)
    if guest not in (None, roster.host):
        # Nothing shows that the knock is not this player's own, from a second browser.
        if table.game.has_secrets and roster.status == "playing" and presence.expects(lost):
            raise Refusal("present", say("only-just-left"))
        if roster.settings.slow:
            _require_long_absence(table, asked, now)
        after = replace(after, replacements=(*after.replacements, Replacement(lost, found, now)))
    name = roster.name_of(lost)
    by = say("the-operator") if guest is None else roster.name_of(guest) or say("the-host")
    note = say("let-back-in", name=name, by=by) if name else say("host-let-back-in", by=by)
    return Proposal(after, note, needed=True)


def lost_guest_returns(table: Table, presence: Presence) -> Proposal | None:
    """Someone who is here has not lost their cookie, whatever was said of them."""
    roster = table.roster
    for replacement in roster.replacements:
        if presence.has(replacement.lost):
            others = tuple(other for other in roster.replacements if other != replacement)
            back = _with_guest_replaced(
                replace(roster, replacements=others), replacement.found, replacement.lost
            )
            name = back.name_of(replacement.lost)
            note = say("back-on-first-device", name=name) if name else say("host-is-back")
            return Proposal(back, note, needed=True)
    standing = tuple(knock for knock in roster.knocks if not presence.has(knock.claims))
    if standing == roster.knocks:
        return None
    return Proposal(replace(roster, knocks=standing), needed=True)


def require_settled_host(table: Table, now: int, patience_ms: int) -> None:
    """So that a knock gives no player the power to delete sooner than the host's absence would."""
    roster = table.roster
    patience_ms = SLOW_PATIENCE_MS if roster.settings.slow else patience_ms
    if any(r.found == roster.host and now - r.at < patience_ms for r in roster.replacements):
        raise Refusal("too_soon", say("only-just-back"))


def _require_long_absence(table: Table, asked: Knock, now: int) -> None:
    """At a slow table everyone is away most of the time, so being away shows nothing."""
    roster, lost = table.roster, asked.claims
    is_overdue = any(keeps_table_waiting(table, seat, now) for seat in roster.seats_of(lost))
    # A host has nobody above them to ask, but is given the time to see the alert and turn up.
    has_had_time = lost == roster.host and now - asked.at >= _DAY_MS
    if not (is_overdue or has_had_time):
        raise Refusal("not_host", say("slow-knock"), 403)


def _require_say(roster: Roster, guest: str, presence: Presence) -> None:
    if guest not in roster.insiders():
        raise Refusal("not_a_player", say("only-insiders-answer"), 403)
    if guest != roster.host and presence.has(roster.host):
        raise Refusal("not_host", say("host-decides"), 403)


def _require_possible(table: Table, asked: Knock, presence: Presence) -> None:
    roster, guest = table.roster, asked.person.guest
    seats = roster.seats_of(asked.claims)
    if not seats and asked.claims not in (roster.host, roster.absent_host):
        raise Refusal("no_such_member", say("no-such-member"))
    if presence.has(asked.claims):
        name = roster.name_of(asked.claims)
        raise Refusal("present", say("still-here", name=name) if name else say("host-decides"))
    if roster.seats_of(guest) or guest == asked.claims:
        raise Refusal("opponent", say("have-a-place"))
    for seat in seats:
        require_no_opponent(table, guest, seat)


def _with_guest_replaced(roster: Roster, lost: str, found: str) -> Roster:
    for seat, sitter in roster.sitters():
        if sitter.guest == lost:
            back = replace(sitter, guest=found, bot=None, stand_in=None, idle=False)
            roster = roster.with_seat(seat, back)
        elif sitter.stand_in and sitter.stand_in.guest == lost:
            stand_in = replace(sitter.stand_in, guest=found)
            roster = roster.with_seat(seat, replace(sitter, stand_in=stand_in))
    return replace(
        roster,
        host=found if roster.host == lost else roster.host,
        absent_host=found if roster.absent_host == lost else roster.absent_host,
        knocks=tuple(knock for knock in roster.knocks if knock.claims != lost),
        # Handing a place on again does not shake off its first owner.
        replacements=tuple(
            replace(each, found=found) if each.found == lost else each
            for each in roster.replacements
        ),
    )
