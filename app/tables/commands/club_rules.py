"""What a club may do at its tables, and what their hosts then may not."""

from collections.abc import Mapping

from app.tables.commands.host_game import start
from app.tables.commands.seats import hosted_by
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Roster
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import Seat, replace


def check_club_rules(table: Table, proposal: Proposal) -> None:
    before, after = table.roster, proposal.roster
    if after is None:
        return
    if after.muted and after.settings.chat:
        raise Refusal("chat_off", say("club-chat-off"))
    if before.dealt and _members(after) != _members(before):
        raise Refusal("dealt", say("seats-are-dealt"))
    if before.dealt and after.knocks:
        raise Refusal("dealt", say("ask-the-organiser"))


def with_club_chat(roster: Roster, allowed: bool) -> Roster:
    if roster.muted != allowed:
        return roster
    settings = replace(roster.settings, chat=allowed and roster.had_chat)
    return replace(
        roster, settings=settings, muted=not allowed, had_chat=allowed or roster.settings.chat
    )


def follow_club_chat(table: Table, allowed: bool) -> Proposal | None:
    roster = with_club_chat(table.roster, allowed)
    return None if roster is table.roster else Proposal(roster, needed=True)


def start_with_stand_ins(table: Table, presence: Presence) -> Proposal | None:
    """Bots play for those who have not come, until they do."""
    roster = table.roster
    if roster.status != "waiting":
        return None
    for seat, sitter in roster.sitters():
        if not sitter.confirmed:
            lent = replace(sitter, bot="normal", idle=presence.has(sitter.guest))
            roster = roster.with_seat(seat, lent)
    return start(replace(table, roster=roster))


def move_member(table: Table, member: str, guest: str) -> Proposal | None:
    """The member is now this guest, who gets their seat unless they have seen another's secrets."""
    roster = table.roster
    for seat, sitter in roster.sitters():
        is_theirs = sitter.member == member and sitter.guest not in (None, guest)
        if is_theirs and roster.status != "finished" and table.may_take(guest, seat):
            moved = roster.with_seat(seat, replace(sitter, guest=guest, idle=False))
            if roster.host == sitter.guest and not roster.dealt and not moved.seats_of(roster.host):
                moved, _ = hosted_by(moved, guest)
            note = say("let-back-in", name=table.names[seat], by=say("the-organiser"))
            return Proposal(moved, note, needed=True)
    return None


def keep_as_club(table: Table, club: str, members: Mapping[Seat, str]) -> Proposal:
    roster = replace(table.roster, kept_as=club)
    for seat, sitter in roster.sitters():
        roster = roster.with_seat(seat, replace(sitter, member=members.get(seat)))
    return Proposal(roster, say("kept-as-club"))


def _members(roster: Roster) -> list[str | None]:
    return [sitter.member if sitter else "" for sitter in roster.seats]
