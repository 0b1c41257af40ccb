"""Tables' logs of steps: the stored truth."""

from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, insert, select

from app.store.bus import Bus
from app.store.commit import commit
from app.store.database import Database
from app.store.entry import Entry
from app.store.schema import participants, steps, tables
from app.store.writer import Writer


class Tail(NamedTuple):
    game: str
    seed: bytes
    steps: list[str]


_TAIL = (
    select(tables.c.game, tables.c.seed, steps.c.body)
    .outerjoin(steps, and_(steps.c.table_id == tables.c.id, steps.c.seq > bindparam("after")))
    .where(tables.c.id == bindparam("table_id"))
    .order_by(steps.c.seq)
)


class Log:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._writer = Writer(partial(commit, database, bus))

    async def create(self, game: str, seed: bytes, first: Entry) -> None:
        """Does nothing if the table exists."""
        head = first._asdict()
        table_id, body, guests = head.pop("table_id"), head.pop("body"), head.pop("participants")
        add_head = self._database.insert(tables).values(
            id=table_id,
            game=game,
            seed=seed.hex(),
            created_at=first.updated_at,
            chat_count=0,
            **head,
        )
        async with self._database.transaction() as transaction:
            if await transaction.scalar(add_head.on_conflict_do_nothing().returning(tables.c.id)):
                step = {"table_id": table_id, "seq": first.seq, "body": body}
                await transaction.execute(insert(steps), step)
                joiners = [{"table_id": table_id, "guest_id": guest} for guest in guests]
                await transaction.execute(insert(participants), joiners)

    def append(self, entry: Entry) -> Awaitable[bool]:
        """True once stored; False if its seq is taken or its table gone. Raises Unavailable."""
        return self._writer.append(entry)

    async def tail(self, table_id: str, after: int) -> Tail | None:
        """The steps after that seq, or None if there is no such table."""
        async with self._database.connection() as connection:
            rows = (await connection.execute(_TAIL, {"table_id": table_id, "after": after})).all()
        if not rows:
            return None
        bodies = [body for _, _, body in rows if body is not None]
        return Tail(rows[0].game, bytes.fromhex(rows[0].seed), bodies)

    async def delete(self, table_id: str, *, at_seq: int | None = None) -> None:
        """With `at_seq`, only if the table has not moved on."""
        statement = delete(tables).where(tables.c.id == table_id)
        if at_seq is not None:
            statement = statement.where(tables.c.seq == at_seq)
        async with self._database.transaction() as transaction:
            await transaction.execute(statement)
            await self._bus.send(transaction, "steps", [table_id])
