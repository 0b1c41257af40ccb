"""A club's members. Several may be one guest, as children who share a tablet are."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import members, subscriptions, tokens


class Member(NamedTuple):
    id: str
    name: str
    guest_id: str | None
    joined_at: int
    alerts: bool = True
    here_until: int = 0


_MEMBERS = select(*(members.c[name] for name in Member._fields)).order_by(members.c.number)


async def add(transaction: AsyncConnection, club_id: str, joiners: Sequence[Member]) -> None:
    last = await transaction.scalar(select(func.max(members.c.number)).filter_by(club_id=club_id))
    rows = [
        member._asdict() | {"club_id": club_id, "number": number}
        for number, member in enumerate(joiners, (last or 0) + 1)
    ]
    if rows:
        await transaction.execute(insert(members), rows)


async def of_club(connection: AsyncConnection, club_id: str, **only: Any) -> list[Member]:
    """In the order that they joined."""
    query = _MEMBERS.filter_by(club_id=club_id, **only)
    return list(map(Member._make, (await connection.execute(query)).all()))


async def names(connection: AsyncConnection, club_id: str) -> Sequence[tuple[str, str]]:
    query = select(members.c.id, members.c.name).filter_by(club_id=club_id)
    return (await connection.execute(query.order_by(members.c.number))).all()


async def to_alert(connection: AsyncConnection, club_id: str, now: int) -> set[str]:
    """The guests who can be told of a new table, want to be, and are not looking at the club."""
    query = (
        select(members.c.guest_id)
        .join(tokens, tokens.c.guest_id == members.c.guest_id)
        .join(subscriptions)
        .where(members.c.club_id == club_id, members.c.alerts, members.c.here_until <= now)
    )
    return set(await connection.scalars(query))


async def count(connection: AsyncConnection, club_id: str) -> int:
    return await connection.scalar(select(func.count()).where(members.c.club_id == club_id)) or 0


async def change(transaction: AsyncConnection, club_id: str, member: str, **values: Any) -> None:
    await transaction.execute(update(members).filter_by(club_id=club_id, id=member).values(values))


async def remove(transaction: AsyncConnection, club_id: str, member: str) -> None:
    await transaction.execute(delete(members).filter_by(club_id=club_id, id=member))


async def by_pass(connection: AsyncConnection, code: str, now: int) -> tuple[str, Member] | None:
    """The club, and the member whose place this code gives."""
    query = _MEMBERS.add_columns(members.c.club_id).where(
        members.c.pass_code == code, members.c.pass_until > now
    )
    row = (await connection.execute(query)).first()
    return (row[-1], Member(*row[:-1])) if row else None


async def note_here(
    transaction: AsyncConnection, club_id: str, guest_ids: Collection[str], until: int
) -> None:
    here = (members.c.club_id == club_id) & members.c.guest_id.in_(guest_ids)
    await transaction.execute(update(members).where(here).values(here_until=until))
