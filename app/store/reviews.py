"""Finished games' reviews, and one guest's games against bots."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, exists, false, select

from app.store.database import BROKEN_CONSTRAINT, Database
from app.store.schema import results, reviews, tables


class BoutRow(NamedTuple):
    """One bot in one game."""

    table_id: str
    game: str
    level: str
    won: bool
    """Whether the guest did."""
    ms: int


async def stored_review(database: Database, table_id: str) -> str | None:
    async with database.connection() as connection:
        body: str | None = await connection.scalar(
            select(reviews.c.body).filter_by(table_id=table_id)
        )
    return body


async def add_review(database: Database, table_id: str, body: str) -> None:
    add = database.insert(reviews).values(table_id=table_id, body=body).on_conflict_do_nothing()
    with suppress(*BROKEN_CONSTRAINT):  # its table has just been deleted
        async with database.transaction() as transaction:
            await transaction.execute(add)


async def games_against_bots(database: Database, guest_id: str, limit: int) -> list[BoutRow]:
    """The latest first. Only those that the guest played out alone, with no hint."""
    async with database.connection() as connection:
        rows = await connection.execute(_bouts().limit(limit), {"guest": guest_id})
    return [BoutRow(*row) for row in rows]


@cache
def _bouts() -> Select[*tuple[Any, ...]]:
    """Every home page asks, and building this costs more than running it."""
    own, rival, other = results.alias(), results.alias(), results.alias()
    with_company = exists().where(
        other.c.table_id == own.c.table_id,
        other.c.seat != own.c.seat,
        other.c.guest_id.is_not(None),
    )
    return (
        select(
            own.c.table_id,
            own.c.game,
            rival.c.bot,
            own.c.won,
            own.c.finished_at - tables.c.created_at,
        )
        .join(rival, (rival.c.table_id == own.c.table_id) & (rival.c.seat != own.c.seat))
        .join(tables, tables.c.id == own.c.table_id)
        .where(own.c.guest_id == bindparam("guest"))
        .where(own.c.bot.is_(None), rival.c.bot.is_not(None))
        .where(own.c.hinted == false(), own.c.ended_early == false(), ~with_company)
        .order_by(own.c.finished_at.desc(), own.c.table_id)
    )
