"""What the organiser does: enter people, deal rounds, and move stuck tables along."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

import msgspec
from sqlalchemy.ext.asyncio import AsyncConnection

from app.clubs.access import Visit, changing, member_called, new_id, no_such_member
from app.clubs.tournaments.grouping import table_sizes
from app.clubs.tournaments.model import Game, Round, Tournament
from app.clubs.tournaments.pairing import Deal, field_of, has_more_rounds, next_round, status_of
from app.clubs.tournaments.reading import Plan, Reading, find, read
from app.clubs.words import say
from app.store.clubs import members, tournaments
from app.store.clubs.members import Member
from app.store.clubs.tournaments import TournamentRow
from app.store.steps.log import add_table
from app.tables.commands import host_game
from app.tables.commands.club_rules import start_with_stand_ins, with_club_chat
from app.tables.commands.host_seats import BOT_NAMES
from app.tables.model.head import new_table
from app.tables.model.refusal import Refusal, invalid, past_limit
from app.tables.model.roster import Roster, Sitter
from app.tables.node.node import Node
from engines.core import replace


async def create(node: Node, visit: Visit, plan: Plan, chosen: Sequence[str] | None) -> str:
    """Those `chosen` are seeded in that order. Otherwise all members enter, seeded by lot."""
    async with changing(node.store.database, visit) as (transaction, visit):
        club, most = visit.as_organiser().club, node.settings.max_club_tournaments
        if await tournaments.count(transaction, club.id) >= most:
            raise past_limit(say("limit-tournaments", most=most), "max_club_tournaments")
        everyone = [member.id for member in await members.of_club(transaction, club.id)]
        secrets.SystemRandom().shuffle(everyone)
        entrants = everyone if chosen is None else chosen
        if len(set(entrants) & set(everyone)) != len(entrants):
            raise invalid(say("wrong-entrants"))
        if len(entrants) < 2:
            raise invalid(say("too-few-entrants"))
        _require_room_for(node, len(entrants))
        if plan.format == "swiss" and plan.rounds is None:
            plan = replace(plan, rounds=(len(entrants) - 1).bit_length())
        plan = replace(plan, is_final=plan.format == "knockout" and len(entrants) <= plan.sizes[-1])
        row = TournamentRow(new_id(), club.id, node.clock.now(), _encoded(plan))
        await tournaments.add(transaction, row)
        await tournaments.enter(transaction, row.id, entrants, 1)
    return row.id


async def enter(node: Node, visit: Visit, tournament_id: str, handle: str) -> None:
    async with _changing(node, visit, tournament_id) as (transaction, visit, reading):
        member = (await member_called(transaction, visit.as_organiser().club, handle)).id
        before = reading.tournament
        if member in before.active:
            return
        if not has_more_rounds(before):
            raise Refusal("finished", say("no-round-to-enter"))
        if member in before.entrants:
            await tournaments.set_withdrawn(transaction, tournament_id, member, False)
        else:
            _require_room_for(node, len(before.entrants) + 1)
            await tournaments.enter(transaction, tournament_id, [member], len(before.entrants) + 1)


async def withdraw(node: Node, visit: Visit, tournament_id: str, member: str) -> None:
    async with _changing(node, visit, tournament_id) as (transaction, visit, reading):
        if not visit.owns(member):
            visit.as_organiser()
        if member not in reading.tournament.entrants:
            raise no_such_member()
        if status_of(reading.tournament) == "finished":
            raise Refusal("finished", say("tournament-over"))
        await tournaments.set_withdrawn(transaction, tournament_id, member, True)


async def stop_after_this_round(node: Node, visit: Visit, tournament_id: str) -> None:
    async with _changing(node, visit, tournament_id) as (transaction, visit, reading):
        visit.as_organiser()
        _latest(reading.tournament)
        plan = replace(reading.plan, rounds=len(reading.tournament.rounds))
        await tournaments.set_plan(transaction, tournament_id, _encoded(plan))


async def call_off(node: Node, visit: Visit, tournament_id: str) -> None:
    """Games that were finished stay in the club's standings."""
    async with _changing(node, visit, tournament_id) as (transaction, visit, reading):
        visit.as_organiser()
        await tournaments.remove(transaction, tournament_id)
    for game in reading.tournament.games():
        if game.status != "finished":
            with suppress(Refusal):  # it has gone already
                await (await node.room(game.id)).delete(lambda _: None)


async def deal(
    node: Node, visit: Visit, reading: Reading, wanted: int | None, pay: Callable[[int], None]
) -> tuple[int, Round]:
    """The round and all its tables are one commit. Asking again for round `wanted` is harmless."""
    row, plan = reading.row, reading.plan
    content = await node.content.pin(node.games[plan.game], plan.options)
    while True:
        seen = reading.tournament
        if wanted and wanted <= len(seen.rounds):
            return wanted, seen.rounds[wanted - 1]
        _require_next_round(seen, wanted)
        pay(len(table_sizes(len(field_of(seen)), seen.sizes)))
        pairing = await asyncio.to_thread(next_round, seen)
        async with _changing(node, visit, row.id) as (transaction, visit, reading):
            if reading.tournament == seen:
                dealt = await _add_round(node, transaction, visit, reading, pairing, content)
                return len(seen.rounds) + 1, dealt


async def start(node: Node, tournament: Tournament) -> None:
    await _each_unfinished(node, _latest(tournament).tables, end=False)


async def end(node: Node, tournament: Tournament, table_id: str | None) -> None:
    """Scores this round's unfinished games, or one of them, as they stand."""
    games = [game for game in _latest(tournament).tables if table_id in (None, game.id)]
    if not games:
        raise Refusal("not_found", say("not-in-this-round"), 404)
    await _each_unfinished(node, games, end=True)


async def _each_unfinished(node: Node, games: Sequence[Game], *, end: bool) -> None:
    for game in games:
        if game.status != "finished":
            with suppress(Refusal):  # it has just finished or gone, and the others must not wait
                room = await node.room(game.id)
                await room.perform(partial(start_with_stand_ins, presence=room.presence))
                if end:
                    await room.perform(partial(host_game.end, scored=True))


async def _add_round(
    node: Node,
    transaction: AsyncConnection,
    visit: Visit,
    reading: Reading,
    pairing: Deal,
    content: str | None,
) -> Round:
    club, plan, now = visit.as_organiser().club, reading.plan, node.clock.now()
    assert visit.guest is not None
    people = {member.id: member for member in await members.of_club(transaction, club.id)}
    games = []
    for table in pairing.tables:
        bots = (Sitter(name, bot="normal") for name in BOT_NAMES[len(table) : plan.sizes[0]])
        seats = (*(_kept_seat(people[member]) for member in table), *bots)
        roster = Roster(
            visit.guest, seats, plan.options, plan.settings, content, club=club.id, dealt=True
        )
        opening = node.opening(with_club_chat(roster, club.chat))
        new = new_table(node.games[plan.game], opening, now)
        await add_table(node.store.database, transaction, new)
        games.append(Game(opening.id, table))
    dealt, number = Round(games, pairing.byes), len(reading.tournament.rounds) + 1
    await tournaments.add_round(transaction, reading.row.id, number, _encoded(dealt))
    return dealt


def _kept_seat(member: Member) -> Sitter:
    return Sitter(member.name, member.guest_id, confirmed=False, member=member.id)


def _require_next_round(tournament: Tournament, wanted: int | None) -> None:
    if tournament.rounds and not tournament.rounds[-1].is_over:
        raise Refusal("not_finished", say("round-not-over"))
    if not has_more_rounds(tournament):
        raise Refusal("finished", say("tournament-over"))
    if len(field_of(tournament)) < 2:
        raise Refusal("too_few", say("too-few-entrants"))
    if wanted not in (None, next_number := len(tournament.rounds) + 1):
        raise Refusal("stale", say("next-round-is", number=next_number))


def _require_room_for(node: Node, entrants: int) -> None:
    if entrants > (most := node.settings.max_tournament_entrants):
        raise past_limit(say("limit-entrants", most=most), "max_tournament_entrants")


def _latest(tournament: Tournament) -> Round:
    if not tournament.rounds:
        raise Refusal("not_started", say("no-round-yet"))
    return tournament.rounds[-1]


def _encoded(value: Plan | Round) -> str:
    return msgspec.json.encode(value).decode()


@asynccontextmanager
async def _changing(
    node: Node, visit: Visit, tournament_id: str
) -> AsyncIterator[tuple[AsyncConnection, Visit, Reading]]:
    async with changing(node.store.database, visit) as (transaction, visit):
        row = await find(transaction, tournament_id)
        yield transaction, visit, await read(transaction, row, node.settings.max_tournament_rounds)
