"""Links that show one report of a table, and do not lead to the table."""

from sqlalchemy import delete, select

from app.store.database import BROKEN_CONSTRAINT, Database
from app.store.schema import shares


async def share(database: Database, table_id: str, report: str, offered_id: str) -> str | None:
    """The link's id: the one offered, unless there is one already. None if the table is gone."""
    new = database.insert(shares).values(table_id=table_id, report=report, id=offered_id)
    query = select(shares.c.id).filter_by(table_id=table_id, report=report)
    try:
        async with database.transaction() as transaction:
            await transaction.execute(new.on_conflict_do_nothing())
            share_id: str | None = await transaction.scalar(query)
    except BROKEN_CONSTRAINT:
        return None
    return share_id


async def stop_sharing(database: Database, table_id: str, report: str) -> None:
    async with database.transaction() as transaction:
        await transaction.execute(delete(shares).filter_by(table_id=table_id, report=report))


async def shared_as(database: Database, share_id: str) -> tuple[str, str] | None:
    """The table's id, and the report's."""
    query = select(shares.c.table_id, shares.c.report).filter_by(id=share_id)
    async with database.connection() as connection:
        row = (await connection.execute(query)).first()
    return (row.table_id, row.report) if row else None
