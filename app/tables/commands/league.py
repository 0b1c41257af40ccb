"""The host's say in a game that is run as a league."""

from collections.abc import Callable

from app.tables.commands.host_seats import require_playing
from app.tables.commands.seats import sitter_at
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Person, Sitter
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import IllegalAction, Seat, replace
from engines.core.match import Match, Play
from engines.core.messages import text_of


def correct(table: Table, seat: Seat, points: int, reason: str) -> Proposal:
    sitter_at(table.roster, seat)
    # With the roster in it, the step counts towards the table's limit on changes.
    return Proposal(table.roster, play=_play(table, lambda m: m.correct(seat, points, reason)))


def admit(table: Table, person: Person, club_member: str | None) -> Proposal | None:
    roster, guest = table.roster, person.guest
    if roster.seats_of(guest):
        return None
    if table.seen_by.get(guest):
        raise Refusal("opponent", say("no-seat-to-opponent"))
    if any(sitter.member == club_member for _, sitter in roster.sitters()):
        club_member = None
    play = _play(table, Match.admit)
    seated = replace(roster, seats=(*roster.seats, Sitter(person.name, guest, member=club_member)))
    return Proposal(seated, play=play)


def _play(table: Table, decide: Callable[[Match], Play]) -> Play:
    require_playing(table)
    assert table.match is not None
    if table.roster.paused_at:
        raise Refusal("paused", say("paused"))
    try:
        return decide(table.match)
    except IllegalAction as problem:
        raise Refusal("illegal", text_of(problem)) from None
