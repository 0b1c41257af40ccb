"""Clubs themselves, and who runs them."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import clubs, members, organisers, tables


class Club(NamedTuple):
    id: str
    """Never leaves the server, so it outlasts a change of link."""
    link: str
    """What the API calls its id."""
    name: str
    created_at: int
    code: str
    code_until: int
    locked: bool = False
    chat: bool = True
    shows_ratings: bool = False
    version: int = 0
    batches: int = 0
    tallied: int = 0


_CLUBS = select(*(clubs.c[name] for name in Club._fields))


async def add(transaction: AsyncConnection, club: Club, organiser: str) -> None:
    await transaction.execute(insert(clubs).values(club._asdict()))
    await add_organiser(transaction, club.id, organiser)


async def by_id(connection: AsyncConnection, club_id: str) -> Club | None:
    return await _one(connection, clubs.c.id == club_id)


async def by_link(connection: AsyncConnection, link: str) -> Club | None:
    return await _one(connection, clubs.c.link == link)


async def by_code(connection: AsyncConnection, code: str, now: int) -> Club | None:
    return await _one(connection, (clubs.c.code == code) & (clubs.c.code_until > now))


async def change(transaction: AsyncConnection, club_id: str, **values: Any) -> Club | None:
    """Begins every write to a club: it takes the club's lock, and tells its pages to look again."""
    statement = (
        update(clubs)
        .filter_by(id=club_id)
        .values(version=clubs.c.version + 1, **values)
        .returning(*_CLUBS.selected_columns)
    )
    row = (await transaction.execute(statement)).first()
    return Club(*row) if row else None


async def remove(transaction: AsyncConnection, club_id: str) -> None:
    """With all its tables."""
    await transaction.execute(delete(tables).filter_by(club_id=club_id))
    await transaction.execute(delete(clubs).filter_by(id=club_id))


async def versions(connection: AsyncConnection, club_ids: Collection[str]) -> dict[str, int]:
    query = select(clubs.c.id, clubs.c.version).where(clubs.c.id.in_(club_ids))
    return dict((await connection.execute(query)).all())


async def of_guest(connection: AsyncConnection, guest_id: str, limit: int | None) -> list[Club]:
    own = select(members.c.club_id).filter_by(guest_id=guest_id)
    run = select(organisers.c.club_id).filter_by(guest_id=guest_id)
    query = _CLUBS.where(clubs.c.id.in_(own.union(run))).order_by(clubs.c.created_at.desc())
    return [Club(*row) for row in await connection.execute(query.limit(limit))]


async def search(
    connection: AsyncConnection, text: str, skip: int, limit: int
) -> list[tuple[Club, int]]:
    """By part of the name or the start of the link, the newest first, with how many members."""
    size = select(func.count()).where(members.c.club_id == clubs.c.id).scalar_subquery()
    query = (
        _CLUBS.add_columns(size)
        .where(
            clubs.c.name.icontains(text, autoescape=True)
            | clubs.c.link.startswith(text, autoescape=True)
        )
        .order_by(clubs.c.created_at.desc(), clubs.c.id)
    )
    rows = await connection.execute(query.offset(skip).limit(limit))
    return [(Club(*row[:-1]), row[-1]) for row in rows]


async def organisers_of(connection: AsyncConnection, club_id: str) -> set[str]:
    return set(await connection.scalars(select(organisers.c.guest_id).filter_by(club_id=club_id)))


async def add_organiser(transaction: AsyncConnection, club_id: str, guest_id: str) -> None:
    await transaction.execute(insert(organisers).values(club_id=club_id, guest_id=guest_id))


async def remove_organiser(transaction: AsyncConnection, club_id: str, guest_id: str) -> None:
    await transaction.execute(delete(organisers).filter_by(club_id=club_id, guest_id=guest_id))


async def _one(connection: AsyncConnection, condition: ColumnElement[bool]) -> Club | None:
    row = (await connection.execute(_CLUBS.where(condition))).first()
    return Club(*row) if row else None
