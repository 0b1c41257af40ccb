"""Who sat where in finished games, and in which place they came."""

from collections.abc import Collection, Sequence

from sqlalchemy import Table, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.schema import club_results, results, tables
from app.store.steps.entry import SeatResult


async def add_results(
    database: Database, transaction: AsyncConnection, rows: Sequence[SeatResult]
) -> None:
    await _add(database, transaction, results, rows)
    await add_club_results(database, transaction, rows)


async def add_club_results(
    database: Database, transaction: AsyncConnection, rows: Sequence[SeatResult]
) -> None:
    await _add(database, transaction, club_results, [row for row in rows if row.club_id])


async def _add(
    database: Database, transaction: AsyncConnection, table: Table, rows: Sequence[SeatResult]
) -> None:
    if rows:
        names = [name for name in SeatResult._fields if name in table.c]
        values = [{name: getattr(row, name) for name in names} for row in rows]
        await transaction.execute(database.insert(table).on_conflict_do_nothing(), values)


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
