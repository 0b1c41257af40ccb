"""All that a club's page or a tournament's shows: read once, then cut to fit each viewer."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from app.clubs.access import Visit, no_such_club
from app.clubs.history import names_of, past_games
from app.clubs.tournaments import reading
from app.store.clubs import clubs, members, tables, tournaments
from app.store.clubs.clubs import Club
from app.store.clubs.members import Member
from app.store.heads import Head
from app.tables.model.head import listing, summary_of
from app.tables.model.presence import Presence
from app.tables.model.short_code import as_shown
from app.tables.node.node import Node
from app.tables.node.shared_presence import FRESH_MS
from engines.core import Json

TABLES_LISTED = 300
_GAMES_LISTED = 8
_TOURNAMENTS_LISTED = 20


class Overview(NamedTuple):
    club: Club
    members: Sequence[Member]
    organisers: set[str]
    shared: Json
    """The same for everyone who may see it."""
    basis: object
    """What the tournament was worked out from."""

    def visit(self, guest: str | None) -> Visit:
        own = [member for member in self.members if guest and member.guest_id == guest]
        return Visit(self.club, guest, own, guest in self.organisers)


def describe_club(club: Club, now: int) -> Json:
    return {
        "id": club.link,
        "name": club.name,
        "code": as_shown(club.code) if club.code_until > now else None,
        "locked": club.locked,
        "chat": club.chat,
        "shows_ratings": club.shows_ratings,
    }


async def read_overview(
    node: Node, club_id: str, tournament_id: str | None, before: Overview | None
) -> Overview:
    """Without a tournament it is the club's own page, which shows the latest."""
    now = node.clock.now()
    async with node.store.database.connection() as connection:
        if (club := await clubs.by_id(connection, club_id)) is None:
            raise no_such_club()
        people = await members.of_club(connection, club_id)
        organisers = await clubs.organisers_of(connection, club_id)
        heads = await tables.unfinished(connection, club_id, TABLES_LISTED)
        bodies = await tables.presences(connection, club_id, now - FRESH_MS) if heads else []
        games = await past_games(connection, club_id, names_of(people), None, _GAMES_LISTED)
        rows = await tournaments.of_club(connection, club_id, _TOURNAMENTS_LISTED)
        row = await reading.find(connection, tournament_id) if tournament_id else None
        row = row or next(iter(rows), None)
        basis = (club.version, [(head.id, head.status) for head in heads])
        if before and before.basis == basis:
            tournament = before.shared["tournament"]
        else:
            most = node.settings.max_tournament_rounds
            tournament = row and _shortened(await reading.read(connection, row, most))
    playing = Presence.together(msgspec.json.decode(body, type=Presence) for body in bodies).names
    shared = {
        "version": club.version,
        "members": [
            {
                "member": member.id,
                "name": member.name,
                "joined_at": member.joined_at,
                "here": member.here_until > now or member.guest_id in playing,
                "organiser": member.guest_id in organisers,
            }
            for member in people
        ],
        "tables": [_describe_table(head) for head in heads if head.game in node.games],
        "games": games,
        "tournaments": list(map(reading.heading, rows)),
        "tournament": tournament,
    }
    return Overview(club, people, organisers, shared, basis)


def club_view(overview: Overview, visit: Visit, now: int) -> Json:
    """It has only one's own dealt table, so that a crowd between games is not sent every move."""
    view = screen_view(overview, visit, now)
    tables = [
        table
        for table in view["tables"]
        if not table["dealt"] or any(visit.owns(seat["member"]) for seat in table["seats"])
    ]
    return view | {"tables": tables}


def screen_view(overview: Overview, visit: Visit, now: int) -> Json:
    you = {
        "members": [member.id for member in visit.own],
        "organiser": visit.runs_it,
        "alerts": any(member.alerts for member in visit.own),
    }
    return overview.shared | {"club": describe_club(overview.club, now), "you": you}


def tournament_view(overview: Overview, visit: Visit, now: int) -> Json:
    """A tournament's link does not lead to its club, or to the club's other tables."""
    view = screen_view(overview, visit, now)
    if visit.belongs:
        return view
    tournament = view["tournament"]
    own = {table["id"] for dealt in tournament["rounds"][-1:] for table in dealt["tables"]}
    heads = [table for table in view["tables"] if table["id"] in own]
    return view | {"club": None, "members": [], "tables": heads, "games": [], "tournaments": []}


def _shortened(found: reading.Reading) -> Json:
    """Only a bracket shows earlier rounds, and a round robin may have two hundred."""
    described = reading.describe(found)
    if found.plan.format != "knockout":
        described["rounds"][:-1] = [{"tables": [], "byes": []}] * len(described["rounds"][:-1])
    return described


def _describe_table(head: Head) -> Json:
    summary, awaited = summary_of(head), head.waiting_for.split()
    seats = [
        {
            "name": seat.name,
            "member": seat.member,
            "has_come": seat.has_come,
            "to_move": any(guest in awaited for guest in seat.guests),
        }
        for seat in summary.seats
    ]
    return listing(head) | {"seats": seats, "dealt": summary.dealt, "watchable": summary.watchable}
