"""Finding a club, and what a guest is to it."""

import re
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from app.clubs.words import say
from app.store.clubs import clubs, members
from app.store.clubs.clubs import Club
from app.store.clubs.members import Member
from app.store.database import Database
from app.tables.model.refusal import Refusal
from app.tables.node.node import table_id_from

_ID = re.compile("[a-z0-9]{1,40}")


class Visit(NamedTuple):
    club: Club
    guest: str | None
    own: Sequence[Member]
    """The members on this guest's device."""
    runs_it: bool

    @property
    def belongs(self) -> bool:
        return self.runs_it or bool(self.own)

    def owns(self, member: str) -> bool:
        return any(each.id == member for each in self.own)

    def as_reader(self) -> "Visit":
        if self.club.locked and not self.belongs:
            raise Refusal("barred", say("club-locked"), 403)
        return self

    def as_member(self) -> "Visit":
        if not self.belongs:
            raise Refusal("not_a_member", say("only-members"), 403)
        return self

    def as_organiser(self) -> "Visit":
        if not self.runs_it:
            raise Refusal("not_organiser", say("only-organiser"), 403)
        return self


def new_id() -> str:
    """As hard to guess as a table's, and kept out of the logs in the same way."""
    return table_id_from(secrets.token_bytes(32))


def could_be_id(text: str) -> bool:
    """Other text may be more than a database can take."""
    return _ID.fullmatch(text) is not None


def no_such_club() -> Refusal:
    return Refusal("not_found", say("no-such-club"), 404)


def no_such_member() -> Refusal:
    return Refusal("no_such_member", say("no-such-club-member"), 404)


async def visit_to(connection: AsyncConnection, club: Club | None, guest: str | None) -> Visit:
    if club is None:
        raise no_such_club()
    if guest is None:
        return Visit(club, None, (), False)
    own = await members.of_club(connection, club.id, guest_id=guest)
    return Visit(club, guest, own, guest in await clubs.organisers_of(connection, club.id))


async def visit_by_link(database: Database, link: str, guest: str | None) -> Visit:
    async with database.connection() as connection:
        club = await clubs.by_link(connection, link) if could_be_id(link) else None
        return await visit_to(connection, club, guest)


async def visit_by_id(database: Database, club_id: str, guest: str | None) -> Visit:
    async with database.connection() as connection:
        return await visit_to(connection, await clubs.by_id(connection, club_id), guest)


async def member_called(connection: AsyncConnection, club: Club, handle: str) -> Member:
    if could_be_id(handle) and (found := await members.of_club(connection, club.id, id=handle)):
        return found[0]
    raise no_such_member()


@asynccontextmanager
async def changing(
    database: Database, visit: Visit
) -> AsyncIterator[tuple[AsyncConnection, Visit]]:
    """Holds the club's lock, and gives the visit as it stands under that lock."""
    async with database.transaction() as transaction:
        club = await clubs.change(transaction, visit.club.id)
        yield transaction, await visit_to(transaction, club, visit.guest)
