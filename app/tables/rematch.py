"""Another go: one new table, however many ask for it."""

import hashlib

from app.tables.node import Node, table_id_from
from app.tables.refusal import Refusal
from app.tables.room import Room
from app.tables.roster import Roster, Sitter
from app.tables.seating import reseated
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import replace


async def rematch(node: Node, room: Room, guest: str) -> str:
    table = room.table
    if guest not in table.roster.insiders() or guest in table.roster.removed:
        raise Refusal("not_a_player", "Only the players and the host can ask for a rematch.", 403)
    if table.roster.status != "finished":
        raise Refusal("not_finished", "The game is not over yet.")
    # Every node arrives at the same id, and the table exists before anyone is told of it.
    new_id = table_id_from(hashlib.sha256(b"rematch/" + table.seed).digest())
    await node.open_table(
        table.game, _next_roster(table, guest, room.attendance.has(table.roster.host)), new_id
    )

    def announce(table: Table) -> Proposal | None:
        roster = replace(table.roster, rematch=new_id)
        return None if table.roster.rematch else Proposal(roster, "A rematch is being set up.")

    await room.perform(announce)
    return new_id


def _next_roster(table: Table, asker: str, host_is_here: bool) -> Roster:
    old = table.roster
    assert table.match is not None and table.match.result is not None
    winners = table.match.result["winners"]
    seats = tuple(
        None
        if sitter.guest in old.removed
        else Sitter(
            sitter.name,
            sitter.guest,
            bot=None if sitter.guest else sitter.bot,
            wins=sitter.wins + (seat in winners),
            confirmed=sitter.guest is None,
        )
        for seat, sitter in old.sitters()
    )
    host = old.host if host_is_here else asker
    roster = Roster(host, seats, old.options, old.settings, old.content, removed=old.removed)
    if table.game.about.rotates_on_rematch:
        return reseated(table, roster, [*range(1, len(seats)), 0])
    return roster
