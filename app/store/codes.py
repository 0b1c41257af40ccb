"""Tables' short codes."""

from sqlalchemy import select

from app.store.database import BROKEN_CONSTRAINT, Database
from app.store.schema import codes


async def offer_code(database: Database, table_id: str, code: str, now: int, until: int) -> None:
    """It is taken unless the table has a live code or has gone, or another table has this one."""
    fresh = {"code": code, "expires_at": until}
    statement = (
        database.insert(codes)
        .values(table_id=table_id, **fresh)
        .on_conflict_do_update(
            index_elements=codes.primary_key, set_=fresh, where=codes.c.expires_at <= now
        )
    )
    try:
        async with database.transaction() as transaction:
            await transaction.execute(statement)
    except BROKEN_CONSTRAINT:
        return


async def code_of(database: Database, table_id: str, now: int) -> str | None:
    query = select(codes.c.code).where(codes.c.table_id == table_id, codes.c.expires_at > now)
    async with database.connection() as connection:
        code: str | None = await connection.scalar(query)
    return code


async def table_with_code(database: Database, code: str, now: int) -> str | None:
    query = select(codes.c.table_id).where(codes.c.code == code, codes.c.expires_at > now)
    async with database.connection() as connection:
        table_id: str | None = await connection.scalar(query)
    return table_id
