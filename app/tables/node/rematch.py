"""Another go, at the same game or another: one new table, however many ask for it."""

from collections.abc import Callable
from typing import NamedTuple

from app.tables.commands.host_game import checked_options, default_options
from app.tables.commands.seats import reseated, without_leavers_options
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Roster, Sitter, TableSettings
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.replay import require_finished
from app.tables.room.room import Room
from engines.core import AnyGame, Json, replace


class _SetUp(NamedTuple):
    game: AnyGame
    options: Json
    settings: TableSettings
    content: str | None


async def rematch(
    node: Node,
    room: Room,
    guest: str,
    pay: Callable[[], None],
    game: AnyGame | None = None,
    club: str | None = None,
) -> str:
    """Returns the new table's id. `pay` is called before one is made, and may refuse."""
    _require_player(room.table, guest)
    other = None if game is room.table.game else game
    set_up = other and await _set_up(node, other, room.table.roster.settings)
    # A deleted table never comes back, so this much may be learned ahead of the commit.
    deleted = await _if_deleted(node, room.table.roster.rematch)

    def command(table: Table) -> tuple[str, Proposal | None]:
        _require_player(table, guest)
        require_finished(table)
        if (made := table.roster.rematch) and made != deleted:
            return made, None
        following = _next_roster(table, guest, room.presence.has(table.roster.host), club)
        following = _at_other_game(following, set_up) if set_up else _at_same_game(table, following)
        pay()
        opening = replace(node.opening(following), game=other and other.id)
        roster = replace(table.roster, rematch=opening.id)
        note = say("other-game-set-up") if other else say("rematch-set-up")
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


def _next_roster(table: Table, asker: str, host_is_here: bool, club: str | None) -> Roster:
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
            member=sitter.member if club and sitter.guest else None,
        )
        for seat, sitter in old.sitters()
    )
    host, maker = old.host if host_is_here else asker, old.absent_host or old.host
    return Roster(
        host,
        seats,
        old.options,
        old.settings,
        old.content,
        removed=old.removed,
        absent_host=None if maker == host else maker,
        name=old.name,
        club=club,
        muted=old.muted,
        had_chat=old.had_chat,
    )


def _at_same_game(table: Table, roster: Roster) -> Roster:
    roster = without_leavers_options(table, roster)
    if table.game.about.rotates_on_rematch:
        return reseated(table, roster, [*range(1, len(roster.seats)), 0])
    return roster


async def _set_up(node: Node, game: AnyGame, settings: TableSettings) -> _SetUp:
    if settings.slow and game.slow is None:
        settings = replace(settings, slow=False, turn_seconds=None)
    most_bytes = node.settings.max_options_bytes
    options = checked_options(game, default_options(game, settings), most_bytes)
    return _SetUp(game, options, settings, await node.content.pin(game, options))


def _at_other_game(roster: Roster, set_up: _SetUp) -> Roster:
    """Bots give way if the game has fewer seats."""
    about, sitters = set_up.game.about, [sitter for _, sitter in roster.sitters()]
    if sum(bool(sitter.guest) for sitter in sitters) > about.max_players:
        raise Refusal("full", say("too-many-for-game", game=about.name, most=about.max_players))
    sitters.sort(key=lambda sitter: sitter.guest is None)
    seats = (*sitters[: about.max_players], *[None] * (about.min_players - len(sitters)))
    return replace(
        roster,
        seats=seats,
        options=set_up.options,
        settings=set_up.settings,
        content=set_up.content,
    )
