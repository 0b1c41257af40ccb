"""Admin cookies that must no longer work, though their time has not run out."""

import hashlib

from sqlalchemy import exists, select

from app.store.database import Database
from app.store.schema import signed_out


async def sign_out(database: Database, cookie: str, expires_at: int) -> None:
    statement = database.insert(signed_out).values(hash=_hash(cookie), expires_at=expires_at)
    async with database.transaction() as transaction:
        await transaction.execute(statement.on_conflict_do_nothing())


async def is_signed_out(database: Database, cookie: str) -> bool:
    query = select(exists().where(signed_out.c.hash == _hash(cookie)))
    async with database.connection() as connection:
        return bool(await connection.scalar(query))


def _hash(cookie: str) -> str:
    return hashlib.sha256(cookie.encode()).hexdigest()
