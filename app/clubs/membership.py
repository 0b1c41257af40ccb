"""Joining a club, leaving it, and getting one's place back on a new device."""

import secrets
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from app.clubs.access import Visit, changing, member_called
from app.clubs.words import say
from app.store.clubs import clubs, members, tables
from app.store.clubs.clubs import Club
from app.store.clubs.members import Member
from app.store.database import Database
from app.tables.commands.club_rules import move_member
from app.tables.model.head import summary_of
from app.tables.model.refusal import Refusal, past_limit
from app.tables.model.short_code import new_code
from app.tables.node.node import Node

PASS_SECONDS = 600
_TABLES_SEARCHED = 1000


def new_member(name: str, guest: str, now: int) -> Member:
    return Member("p" + secrets.token_hex(5), name, guest, now)


async def join(node: Node, visit: Visit, name: str, *, another: bool) -> str:
    async with changing(node.store.database, visit) as (transaction, visit):
        if visit.own and not another:
            return visit.own[0].id
        club, most = visit.club, node.settings.max_club_members
        if club.locked and not visit.runs_it:
            raise Refusal("locked", say("club-takes-nobody"), 403)
        if await members.count(transaction, club.id) >= most:
            raise past_limit(say("limit-members", most=most), "max_club_members")
        assert visit.guest is not None
        member = new_member(name, visit.guest, node.clock.now())
        await members.add(transaction, club.id, [member])
    return member.id


async def amend(database: Database, visit: Visit, handle: str, **values: Any) -> None:
    async with changing(database, visit) as (transaction, visit):
        member = await _own_or_any(transaction, visit, handle)
        if values:
            await members.change(transaction, visit.club.id, member.id, **values)


async def remove(database: Database, visit: Visit, handle: str) -> None:
    """Their results stay, under no name, so that nobody else's standing changes."""
    async with changing(database, visit) as (transaction, visit):
        member, club = await _own_or_any(transaction, visit, handle), visit.club
        await members.remove(transaction, club.id, member.id)
        # With no member left on it, nobody could see that the device still ran the club.
        guest = member.guest_id
        if guest not in (None, visit.guest) and not await members.of_club(
            transaction, club.id, guest_id=guest
        ):
            await clubs.remove_organiser(transaction, club.id, guest or "")


async def forget(database: Database, guest: str) -> None:
    """Takes a guest out of all their clubs, and deletes any that nobody is left in."""
    async with database.connection() as connection:
        joined = await clubs.of_guest(connection, guest, None)
    for club in joined:
        async with database.transaction() as transaction:
            await clubs.change(transaction, club.id)
            for member in await members.of_club(transaction, club.id, guest_id=guest):
                await members.remove(transaction, club.id, member.id)
            await clubs.remove_organiser(transaction, club.id, guest)
            organisers = await clubs.organisers_of(transaction, club.id)
            if not organisers and not await members.count(transaction, club.id):
                await clubs.remove(transaction, club.id)


async def issue_pass(node: Node, visit: Visit, handle: str) -> str:
    """A code that moves this one member, and nothing else of their old device, to a new one."""
    code, until = new_code(), node.clock.now() + PASS_SECONDS * 1000
    await amend(node.store.database, visit.as_organiser(), handle, pass_code=code, pass_until=until)
    return code


async def holder_of_pass(node: Node, code: str) -> tuple[str, Member] | None:
    async with node.store.database.connection() as connection:
        return await members.by_pass(connection, code, node.clock.now())


async def use_pass(node: Node, club_id: str, code: str, guest: str) -> Club:
    async with node.store.database.transaction() as transaction:
        club = await clubs.change(transaction, club_id)
        found = await members.by_pass(transaction, code, node.clock.now())
        if club is None or found is None:
            raise pass_used()
        member = found[1].id
        await members.change(transaction, club.id, member, guest_id=guest, pass_code=None)
        heads = await tables.unfinished(transaction, club.id, _TABLES_SEARCHED)
    for head in heads:
        if any(seat.member == member for seat in summary_of(head).seats):
            with suppress(Refusal):  # the table has gone
                room = await node.room(head.id)
                await room.perform(partial(move_member, member=member, guest=guest))
    return club


def pass_used() -> Refusal:
    return Refusal("link_used", say("pass-used"), 410)


async def _own_or_any(transaction: AsyncConnection, visit: Visit, handle: str) -> Member:
    if not visit.owns(handle):
        visit.as_organiser()
    return await member_called(transaction, visit.club, handle)
