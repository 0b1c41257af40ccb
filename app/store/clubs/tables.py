"""A club's tables, from their head rows."""

from collections.abc import Collection

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.heads import Head
from app.store.schema import nodes, presence, tables

_HEADS = select(*(tables.c[name] for name in Head._fields)).order_by(tables.c.created_at.desc())
_UNFINISHED = tables.c.status.in_(["waiting", "playing"])


async def unfinished(connection: AsyncConnection, club_id: str, limit: int) -> list[Head]:
    query = _HEADS.where(tables.c.club_id == club_id, _UNFINISHED).order_by(tables.c.id)
    return list(map(Head._make, (await connection.execute(query.limit(limit))).all()))


async def finished(connection: AsyncConnection, club_id: str, limit: int) -> list[Head]:
    query = _HEADS.filter_by(club_id=club_id, status="finished").limit(limit)
    return list(map(Head._make, (await connection.execute(query)).all()))


async def statuses(connection: AsyncConnection, table_ids: Collection[str]) -> dict[str, str]:
    """Of those that have not been deleted."""
    query = select(tables.c.id, tables.c.status).where(tables.c.id.in_(table_ids))
    return dict((await connection.execute(query)).all()) if table_ids else {}


async def activity(connection: AsyncConnection, club_ids: Collection[str]) -> dict[str, int]:
    """For each club with unfinished tables, a number that changes when any of them does."""
    query = (
        select(tables.c.club_id, func.sum(tables.c.updated_at))
        .where(tables.c.club_id.in_(club_ids), _UNFINISHED)
        .group_by(tables.c.club_id)
    )
    return dict((await connection.execute(query)).all())


async def presences(connection: AsyncConnection, club_id: str, beat_after: int) -> list[str]:
    """Who is at its unfinished tables, as each live node last said."""
    query = (
        select(presence.c.body)
        .join(tables, tables.c.id == presence.c.table_id)
        .join(nodes, nodes.c.id == presence.c.node_id)
        .where(tables.c.club_id == club_id, _UNFINISHED, nodes.c.beat_at > beat_after)
    )
    return list(await connection.scalars(query))
