"""Tables' logs of steps: the stored truth."""

from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, exists, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.bus import Bus
from app.store.database import BROKEN_CONSTRAINT, Database
from app.store.schema import participants, steps, tables, taken_down
from app.store.steps.alerts import add_alerts
from app.store.steps.commit import add_steps, commit
from app.store.steps.entry import Entry, NewTable
from app.store.steps.writer import Writer

_LAST_SEQ = 2**31 - 1


class Tail(NamedTuple):
    game: str
    seed: bytes
    length: int
    """Of the whole log."""
    steps: list[str]


_WANTED = and_(
    steps.c.table_id == tables.c.id,
    steps.c.seq > bindparam("after"),
    steps.c.seq <= bindparam("last"),
)
_TAIL = (
    select(tables.c.game, tables.c.seed, tables.c.seq, steps.c.body)
    .outerjoin(steps, _WANTED)
    .where(tables.c.id == bindparam("table_id"))
    .order_by(steps.c.seq)
)


class Log:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._writer = Writer(partial(commit, database, bus))

    async def create(
        self, game: str, seed: bytes, first: Entry, club_id: str | None = None
    ) -> None:
        async with self._database.transaction() as transaction:
            await add_table(self._database, transaction, NewTable(game, seed, first, club_id))

    def append(self, entry: Entry) -> Awaitable[bool]:
        """True once stored; False if its seq is taken or its table gone. Raises Unavailable."""
        return self._writer.append(entry)

    async def append_and_create(self, entry: Entry, new: NewTable) -> bool:
        """Like `append`. The new table is made if and only if the step is stored."""
        try:
            async with self._database.transaction() as transaction:
                if stored := await add_steps(self._database, self._bus, transaction, [entry]):
                    await add_table(self._database, transaction, new)
        except BROKEN_CONSTRAINT:
            return False
        return bool(stored)

    async def tail(self, table_id: str, after: int, limit: int | None = None) -> Tail | None:
        """The steps after that seq, or None if there is no such table."""
        last = _LAST_SEQ if limit is None else after + limit
        wanted = {"table_id": table_id, "after": after, "last": last}
        async with self._database.connection() as connection:
            rows = (await connection.execute(_TAIL, wanted)).all()
        if not rows:
            return None
        game, seed, length, _ = rows[0]
        bodies = [body for _, _, _, body in rows if body is not None]
        return Tail(game, bytes.fromhex(seed), length, bodies)

    async def delete(self, table_id: str, *, at_seq: int) -> bool:
        """Only if the table has not moved on."""
        statement = delete(tables).where(tables.c.id == table_id, tables.c.seq == at_seq)
        async with self._database.transaction() as transaction:
            deleted = (await transaction.execute(statement)).rowcount
            await self._bus.send(transaction, "steps", [table_id])
        return bool(deleted)

    async def take_down(self, table_id: str) -> None:
        """Deletes a table whatever its position, and remembers that the operator did."""
        async with self._database.transaction() as transaction:
            if (await transaction.execute(delete(tables).filter_by(id=table_id))).rowcount:
                await transaction.execute(insert(taken_down).values(id=table_id))
            await self._bus.send(transaction, "steps", [table_id])

    async def was_taken_down(self, table_id: str) -> bool:
        query = select(exists().where(taken_down.c.id == table_id))
        async with self._database.connection() as connection:
            return bool(await connection.scalar(query))


async def add_table(database: Database, transaction: AsyncConnection, new: NewTable) -> None:
    head = new.first._asdict()
    table_id, body, guests = head.pop("table_id"), head.pop("body"), head.pop("participants")
    del head["results"], head["alerts"]
    head |= {"game": new.game, "seed": new.seed.hex(), "created_at": new.first.updated_at}
    head |= {"id": table_id, "chat_count": 0, "club_id": new.club_id}
    await transaction.execute(insert(tables).values(head))
    await transaction.execute(insert(steps).values(table_id=table_id, seq=head["seq"], body=body))
    joiners = [{"table_id": table_id, "guest_id": guest} for guest in guests]
    await transaction.execute(insert(participants), joiners)
    await add_alerts(database, transaction, new.first.alerts)
