"""Each table's chat: a stream of its own, beside the log."""

from sqlalchemy import insert, select, update

from app.store.bus import Bus
from app.store.database import Database
from app.store.schema import chat, tables


class ChatLog:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus

    async def find(self, table_id: str, message_id: str) -> str | None:
        query = select(chat.c.body).filter_by(table_id=table_id, message_id=message_id)
        async with self._database.connection() as connection:
            body: str | None = await connection.scalar(query)
        return body

    async def add(self, table_id: str, message_id: str, body: str) -> str | None:
        """Returns the body stored under that id, which may be an earlier one; None if no table."""
        head = tables.c.id == table_id
        earlier = select(chat.c.body).filter_by(table_id=table_id, message_id=message_id)
        async with self._database.transaction() as transaction:
            # Holding the head row keeps the numbers in the order of the commits.
            locked = select(tables.c.chat_count).where(head).with_for_update(key_share=True)
            if (count := await transaction.scalar(locked)) is None:
                return None
            if stored := await transaction.scalar(earlier):
                return str(stored)
            await transaction.execute(
                insert(chat).values(
                    table_id=table_id, n=count + 1, message_id=message_id, body=body
                )
            )
            await transaction.execute(update(tables).where(head).values(chat_count=count + 1))
            await self._bus.send(transaction, "chat", [table_id])
        return body

    async def latest(self, table_id: str, after: int, limit: int) -> list[tuple[int, str]]:
        """Numbers and bodies, oldest first."""
        query = (
            select(chat.c.n, chat.c.body)
            .where(chat.c.table_id == table_id, chat.c.n > after)
            .order_by(chat.c.n.desc())
            .limit(limit)
        )
        async with self._database.connection() as connection:
            return [(n, body) for n, body in reversed((await connection.execute(query)).all())]
