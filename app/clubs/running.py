"""Making a club, and what whoever runs it may do to it."""

import secrets
from typing import Any

from app.clubs.access import Visit, changing, could_be_id, member_called, new_id, no_such_club
from app.clubs.words import say
from app.store.clubs import clubs, results
from app.store.clubs.clubs import Club
from app.store.database import Database
from app.tables.model.refusal import Refusal
from app.tables.model.short_code import LIFE_MS, new_code
from app.tables.node.node import Node


def new_club(name: str, now: int) -> Club:
    return Club(secrets.token_hex(12), new_id(), name, now, new_code(), now + LIFE_MS)


async def found(node: Node, name: str, organiser: str) -> Club:
    club = new_club(name, node.clock.now())
    async with node.store.database.transaction() as transaction:
        await clubs.add(transaction, club, organiser)
    return club


async def amend(database: Database, visit: Visit, **values: Any) -> Club:
    async with changing(database, visit) as (transaction, visit):
        club = await clubs.change(transaction, visit.as_organiser().club.id, **values)
    assert club is not None
    return club


async def replace_link(node: Node, visit: Visit) -> Club:
    """The code goes too, since it would lead to the new link."""
    fresh = {"code": new_code(), "code_until": node.clock.now() + LIFE_MS}
    return await amend(node.store.database, visit, link=new_id(), **fresh)


async def code_for_today(node: Node, visit: Visit, *, fresh: bool) -> str:
    """Any member may have one made once the last has run out."""
    now = node.clock.now()
    async with changing(node.store.database, visit) as (transaction, visit):
        club = (visit.as_organiser() if fresh else visit.as_member()).club
        if not fresh and club.code_until > now:
            return club.code
        code = new_code()
        await clubs.change(transaction, club.id, code=code, code_until=now + LIFE_MS)
    return code


async def share_role(database: Database, visit: Visit, handle: str) -> None:
    async with changing(database, visit) as (transaction, visit):
        club = visit.as_organiser().club
        if (guest := (await member_called(transaction, club, handle)).guest_id) is None:
            raise Refusal("no_device", say("member-has-no-device"))
        if guest not in await clubs.organisers_of(transaction, club.id):
            await clubs.add_organiser(transaction, club.id, guest)


async def end_role(database: Database, visit: Visit, handle: str | None) -> None:
    """Without a member, the caller's own."""
    async with changing(database, visit) as (transaction, visit):
        club = visit.as_organiser().club
        guest = (await member_called(transaction, club, handle)).guest_id if handle else visit.guest
        if await clubs.organisers_of(transaction, club.id) == {guest}:
            raise Refusal("last_organiser", say("last-organiser"))
        await clubs.remove_organiser(transaction, club.id, guest or "")


async def strike(database: Database, visit: Visit, table_id: str, *, struck: bool) -> None:
    """The tallies then start again from the first result."""
    async with changing(database, visit) as (transaction, visit):
        club = visit.as_organiser().club
        if not (
            could_be_id(table_id) and await results.strike(transaction, club.id, table_id, struck)
        ):
            raise Refusal("not_found", say("no-such-result"), 404)
        await clubs.change(transaction, club.id, tallied=0, batches=club.batches + 1)


async def disband(database: Database, club_id: str) -> None:
    async with database.transaction() as transaction:
        if await clubs.change(transaction, club_id) is None:
            raise no_such_club()
        await clubs.remove(transaction, club_id)
