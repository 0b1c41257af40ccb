"""How far into a slow table's log each player has seen."""

from typing import NamedTuple

from sqlalchemy import select, update

from app.store.database import Database
from app.store.schema import participants


class Look(NamedTuple):
    seen: int | None
    is_looking: bool
    """If so, they may have seen more than `seen`."""


async def replace_look(database: Database, table_id: str, guest_id: str, look: Look) -> Look:
    """Returns the one before."""
    whose = {"table_id": table_id, "guest_id": guest_id}
    query = select(participants.c.seen, participants.c.is_looking).filter_by(**whose)
    async with database.transaction() as transaction:
        before = (await transaction.execute(query.with_for_update())).first()
        await transaction.execute(update(participants).filter_by(**whose).values(look._asdict()))
    return Look(*before) if before else Look(None, False)
