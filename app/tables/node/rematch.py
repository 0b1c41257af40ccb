"""Another go: one new table, however many ask for it."""

from collections.abc import Callable

from app.tables.commands.seats import reseated, without_leavers_options
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Roster, Sitter
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.replay import require_finished
from app.tables.room.room import Room
from engines.core import replace


async def rematch(node: Node, room: Room, guest: str, pay: Callable[[], None]) -> str:
    """Returns the new table's id. `pay` is called before one is made, and may refuse."""
    _require_player(room.table, guest)
    # A deleted table never comes back, so this much may be learned ahead of the commit.
    deleted = await _if_deleted(node, room.table.roster.rematch)

    def command(table: Table) -> tuple[str, Proposal | None]:
        _require_player(table, guest)
        require_finished(table)
        if (made := table.roster.rematch) and made != deleted:
            return made, None
        pay()
        opening = node.opening(_next_roster(table, guest, room.presence.has(table.roster.host)))
        roster = replace(table.roster, rematch=opening.id)
        note = say("rematch-set-up")
        return opening.id, Proposal(roster, note, opens=opening, needed=made is None)

    return await room.perform_for(command)


def _require_player(table: Table, guest: str) -> None:
    if guest not in table.roster.insiders() or guest in table.roster.removed:
        raise Refusal("not_a_player", say("only-insiders-rematch"), 403)


async def _if_deleted(node: Node, table_id: str | None) -> str | None:
    if table_id is None or await node.store.heads.progress([table_id]):
        return None
    if await node.store.log.was_taken_down(table_id):
        raise Refusal("taken_down", say("rematch-taken-down"), 410)
    return table_id


def _next_roster(table: Table, asker: str, host_is_here: bool) -> Roster:
    old = table.roster
    assert table.match is not None and table.match.result is not None
    winners = table.match.result["winners"]
    seats = tuple(
        None
        if sitter.left or sitter.guest in old.removed
        else Sitter(
            sitter.name,
            sitter.guest,
            bot=None if sitter.guest else sitter.bot,
            wins=sitter.wins + (seat in winners),
            confirmed=sitter.guest is None,
        )
        for seat, sitter in old.sitters()
    )
    host, maker = old.host if host_is_here else asker, old.absent_host or old.host
    roster = Roster(
        host,
        seats,
        old.options,
        old.settings,
        old.content,
        removed=old.removed,
        absent_host=None if maker == host else maker,
    )
    roster = without_leavers_options(table, roster)
    if table.game.about.rotates_on_rematch:
        return reseated(table, roster, [*range(1, len(seats)), 0])
    return roster
