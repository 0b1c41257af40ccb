"""Who is connected where. A node's rows count only while its heartbeat is fresh."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import delete, insert, select

from app.store.bus import Bus
from app.store.database import Database
from app.store.schema import nodes, presence


class PresenceRows:
    def __init__(self, database: Database, bus: Bus, node_id: str) -> None:
        self._database = database
        self._bus = bus
        self._node_id = node_id

    async def beat(self, now: int) -> dict[str, int]:
        """Returns when each of the other nodes last did."""
        mine = (
            self._database.insert(nodes)
            .values(id=self._node_id, beat_at=now)
            .on_conflict_do_update(index_elements=nodes.primary_key, set_={"beat_at": now})
        )
        async with self._database.transaction() as transaction:
            await transaction.execute(mine)
            others = await transaction.execute(select(nodes).where(nodes.c.id != self._node_id))
            return {row.id: row.beat_at for row in others}

    async def publish(self, bodies: Mapping[str, str | None]) -> None:
        """Replaces this node's row for each table. None says that nobody is there."""
        rows = [
            {"table_id": table_id, "node_id": self._node_id, "body": body}
            for table_id, body in bodies.items()
            if body is not None
        ]
        old = (presence.c.node_id == self._node_id) & presence.c.table_id.in_(list(bodies))
        async with self._database.transaction() as transaction:
            await transaction.execute(delete(presence).where(old))
            if rows:
                await transaction.execute(insert(presence), rows)
            await self._bus.send(transaction, "presence", list(bodies))

    async def on_nodes(
        self, node_ids: Collection[str], table_ids: Sequence[str]
    ) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {table_id: [] for table_id in table_ids}
        query = (
            select(presence.c.table_id, presence.c.body)
            .where(presence.c.node_id.in_(node_ids), presence.c.table_id.in_(table_ids))
            .order_by(presence.c.node_id)
        )
        if node_ids:
            async with self._database.connection() as connection:
                for table_id, body in await connection.execute(query):
                    found[table_id].append(body)
        return found

    async def withdraw(self) -> None:
        await self.forget([self._node_id])

    async def forget(self, node_ids: Collection[str]) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(delete(presence).where(presence.c.node_id.in_(node_ids)))
            await transaction.execute(delete(nodes).where(nodes.c.id.in_(node_ids)))
