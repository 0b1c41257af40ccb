"""Finding and removing what has outlived its use. Safe on several nodes at once."""

from sqlalchemy import delete, exists, func, select

from app.store.database import Database
from app.store.schema import contents, device_links, guests, participants, presence, tables, uploads


async def untouched_tables(
    database: Database, before: int, *, only_waiting: bool, limit: int
) -> list[tuple[str, int]]:
    """The id and seq of tables that nobody has open."""
    query = select(tables.c.id, tables.c.seq).where(
        tables.c.updated_at < before, ~exists().where(presence.c.table_id == tables.c.id)
    )
    if only_waiting:
        query = query.where(tables.c.status == "waiting")
    async with database.connection() as connection:
        return [(table_id, seq) for table_id, seq in await connection.execute(query.limit(limit))]


async def forget_device_links(database: Database, now: int) -> None:
    async with database.transaction() as transaction:
        await transaction.execute(delete(device_links).where(device_links.c.expires_at < now))


async def forget_uploads(database: Database, before: int) -> int:
    """The file's content goes too, unless a table has named it or someone else uploaded it."""
    old = uploads.c.created_at < before
    same = uploads.c.content_id == contents.c.id
    unwanted = delete(contents).where(
        ~contents.c.played, exists().where(same, old), ~exists().where(same, ~old)
    )
    async with database.transaction() as transaction:
        count = await transaction.scalar(select(func.count()).where(old))
        await transaction.execute(unwanted)
        await transaction.execute(delete(uploads).where(old))
    return count or 0


async def forget_guests(database: Database, before: int) -> int:
    """Those with no table and no upload left."""
    orphans = delete(guests).where(
        guests.c.created_at < before,
        ~exists().where(participants.c.guest_id == guests.c.id),
        ~exists().where(uploads.c.guest_id == guests.c.id),
    )
    async with database.transaction() as transaction:
        return (await transaction.execute(orphans)).rowcount
