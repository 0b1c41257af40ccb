"""Finding and removing what has outlived its use. Safe on several nodes at once."""

from sqlalchemy import case, delete, exists, select

from app.store.contents import UNPLAYED
from app.store.database import Database
from app.store.schema import (
    codes,
    contents,
    device_links,
    guests,
    members,
    organisers,
    participants,
    presence,
    signed_out,
    tables,
    uploads,
)


async def untouched_tables(
    database: Database, before: int, *, slow_before: int, only_waiting: bool, limit: int
) -> list[tuple[str, int]]:
    """The id and seq of tables that nobody has open."""
    query = select(tables.c.id, tables.c.seq).where(
        tables.c.updated_at < case((tables.c.slow, slow_before), else_=before),
        ~exists().where(presence.c.table_id == tables.c.id),
    )
    if only_waiting:
        query = query.where(tables.c.status == "waiting")
    async with database.connection() as connection:
        return [(table_id, seq) for table_id, seq in await connection.execute(query.limit(limit))]


async def forget_spent_secrets(database: Database, now: int) -> None:
    async with database.transaction() as transaction:
        for secrets in (codes, device_links, signed_out):
            await transaction.execute(delete(secrets).where(secrets.c.expires_at < now))


async def forget_uploads(database: Database, before: int, *, only_unplayed: bool = False) -> int:
    """Takes them off their guests' lists. `forget_contents` removes what they held."""
    old = delete(uploads).where(uploads.c.created_at < before)
    if only_unplayed:
        unused = select(contents.c.id).where(UNPLAYED, contents.c.used_at < before)
        old = old.where(uploads.c.content_id.in_(unused))
    async with database.transaction() as transaction:
        return (await transaction.execute(old)).rowcount


async def forget_contents(database: Database, before: int) -> int:
    """Those that are at no table and on nobody's list."""
    unwanted = delete(contents).where(
        contents.c.used_at < before,
        UNPLAYED,
        ~exists().where(uploads.c.content_id == contents.c.id),
    )
    async with database.transaction() as transaction:
        return (await transaction.execute(unwanted)).rowcount


async def forget_guests(database: Database, before: int) -> int:
    """Those with no table, club or upload left, unless they have saved a key."""
    orphans = delete(guests).where(
        guests.c.created_at < before,
        guests.c.key_hash.is_(None),
        ~exists().where(participants.c.guest_id == guests.c.id),
        ~exists().where(members.c.guest_id == guests.c.id),
        ~exists().where(organisers.c.guest_id == guests.c.id),
        ~exists().where(uploads.c.guest_id == guests.c.id),
    )
    async with database.transaction() as transaction:
        return (await transaction.execute(orphans)).rowcount
