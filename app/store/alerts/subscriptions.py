"""The devices to which alerts are pushed, and the key that signs them."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import delete, select

from app.store.database import Database
from app.store.guests import hashed
from app.store.schema import server_keys, subscriptions, tokens


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The address at which this device knows the server."""
    language: str

    @property
    def id(self) -> str:
        return _id_of(self.endpoint)


class Subscriptions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, guest_id: str, token: str, new: Subscription, now: int, most: int) -> None:
        """Past `most` for the guest, their oldest goes."""
        values = new._asdict() | {"token_hash": hashed(token), "created_at": now}
        add = self._database.insert(subscriptions).values(id=new.id, **values)
        others = (
            select(subscriptions.c.id)
            .join(tokens)
            .where(tokens.c.guest_id == guest_id, subscriptions.c.id != new.id)
            .order_by(subscriptions.c.created_at.desc())
        )
        async with self._database.transaction() as transaction:
            await transaction.execute(add.on_conflict_do_update(index_elements=["id"], set_=values))
            await transaction.execute(
                delete(subscriptions).where(subscriptions.c.id.in_(others.offset(most - 1)))
            )

    async def remove(self, guest_id: str, endpoint: str) -> None:
        own = select(tokens.c.hash).where(tokens.c.guest_id == guest_id)
        statement = delete(subscriptions).where(
            subscriptions.c.id == _id_of(endpoint), subscriptions.c.token_hash.in_(own)
        )
        async with self._database.transaction() as transaction:
            await transaction.execute(statement)

    async def of_guest(self, guest_id: str) -> list[Subscription]:
        columns = (subscriptions.c[name] for name in Subscription._fields)
        query = select(*columns).join(tokens).where(tokens.c.guest_id == guest_id)
        async with self._database.connection() as connection:
            return [Subscription(*row) for row in await connection.execute(query)]

    async def holders(self, guest_ids: Collection[str]) -> set[str]:
        """Those of them who have any."""
        query = (
            select(tokens.c.guest_id).join(subscriptions).where(tokens.c.guest_id.in_(guest_ids))
        )
        async with self._database.connection() as connection:
            return set(await connection.scalars(query))

    async def signing_key(self, make: Callable[[], str]) -> str:
        """Made once. Of two nodes that make one together, both get the first."""
        query = select(server_keys.c.body).filter_by(name="vapid")
        async with self._database.connection() as connection:
            if (stored := await connection.scalar(query)) is not None:
                return str(stored)
        add = self._database.insert(server_keys).values(name="vapid", body=make())
        async with self._database.transaction() as transaction:
            await transaction.execute(add.on_conflict_do_nothing())
            return str(await transaction.scalar(query))


def _id_of(endpoint: str) -> str:
    return hashed(endpoint)[:32]
