"""Opening a table in a club, and making a club of a table."""

from collections.abc import Mapping

from app.clubs.access import Visit, changing
from app.clubs.membership import new_member
from app.clubs.running import disband, new_club
from app.clubs.words import say
from app.store.clubs import clubs, members
from app.store.steps.alerts import add_alerts
from app.store.steps.entry import Alert
from app.store.steps.log import add_table
from app.store.steps.results import add_club_results
from app.tables.commands.club_rules import keep_as_club, with_club_chat
from app.tables.model.head import new_table, seat_results
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Roster
from app.tables.model.table import Table
from app.tables.node.node import Node
from app.tables.room.replay import require_finished
from app.tables.room.room import Room
from engines.core import AnyGame, Seat, replace


async def open_table(node: Node, visit: Visit, game: AnyGame, roster: Roster) -> str:
    database, now = node.store.database, node.clock.now()
    async with changing(database, visit) as (transaction, visit):
        club = visit.as_member().club
        opening = node.opening(with_club_chat(replace(roster, club=club.id), club.chat))
        await add_table(database, transaction, new_table(game, opening, now))
        if not roster.settings.locked:
            away = await members.to_alert(transaction, club.id, now) - {roster.host}
            alerts = [Alert(opening.id, guest, "opened", now) for guest in away]
            await add_alerts(database, transaction, alerts)
    return opening.id


def require_keepable(table: Table, guest: str) -> None:
    roster = table.roster
    if guest not in roster.insiders() or guest in roster.removed:
        raise Refusal("not_a_player", say("only-insiders-keep"), 403)
    require_finished(table)


async def keep_group(node: Node, room: Room, guest: str, name: str) -> None:
    """Makes a club of those who played, with this game as its first. One, however many ask."""
    table, now, database = room.table, node.clock.now(), node.store.database
    club, former = new_club(name, now), table.roster.kept_as
    joiners = {
        seat: new_member(sitter.name, sitter.guest, now)
        for seat, sitter in table.roster.sitters()
        if sitter.guest and sitter.guest not in table.roster.removed
    }
    handles: Mapping[Seat, str] = {seat: member.id for seat, member in joiners.items()}
    rows = [
        row._replace(club_id=club.id, member=handles.get(row.seat)) for row in seat_results(table)
    ]
    async with database.transaction() as transaction:
        await clubs.add(transaction, club, guest)
        await members.add(transaction, club.id, list(joiners.values()))
        await add_club_results(database, transaction, rows)
    await room.perform(
        lambda table: (
            keep_as_club(table, club.id, handles) if table.roster.kept_as == former else None
        )
    )
    if room.table.roster.kept_as != club.id:
        await disband(database, club.id)
