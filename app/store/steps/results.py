"""Who sat where in finished games, and in which place they came."""

from collections.abc import Collection, Sequence

from sqlalchemy import exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.schema import results, tables
from app.store.steps.entry import SeatResult


async def add_results(
    database: Database, transaction: AsyncConnection, rows: Sequence[SeatResult]
) -> None:
    if rows:
        statement = database.insert(results).on_conflict_do_nothing()
        await transaction.execute(statement, [row._asdict() for row in rows])


async def tables_without_results(
    database: Database, games: Collection[str], after_id: str, limit: int
) -> list[str]:
    query = select(tables.c.id).where(
        tables.c.status == "finished",
        tables.c.game.in_(games),
        tables.c.id > after_id,
        ~exists().where(results.c.table_id == tables.c.id),
    )
    async with database.connection() as connection:
        return list(await connection.scalars(query.order_by(tables.c.id).limit(limit)))
