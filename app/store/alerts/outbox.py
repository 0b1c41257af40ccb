"""Taking alerts from the outbox. A node borrows each for a while, so a dead node loses none."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, delete, func, select, tuple_, update

from app.store.database import Database
from app.store.schema import outbox


class Borrowed(NamedTuple):
    table_id: str
    guest_id: str
    kind: str
    send_at: int
    """When another node may take it."""
    attempts: int
    sent_to: str


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_due(self) -> int | None:
        async with self._database.connection() as connection:
            first: int | None = await connection.scalar(select(func.min(outbox.c.send_at)))
        return first

    async def borrow(self, now: int, until: int, limit: int) -> list[Borrowed]:
        due = (
            select(*outbox.primary_key)
            .where(outbox.c.send_at <= now)
            .order_by(outbox.c.send_at)
            .limit(limit)
            .with_for_update(skip_locked=True)
        )
        statement = (
            update(outbox)
            .where(tuple_(*outbox.primary_key).in_(due))
            .values(send_at=until)
            .returning(*(outbox.c[name] for name in Borrowed._fields))
        )
        async with self._database.transaction() as transaction:
            return [Borrowed(*row) for row in await transaction.execute(statement)]

    async def put_back(self, alert: Borrowed, send_at: int, attempts: int, sent_to: str) -> None:
        changes = {"send_at": send_at, "attempts": attempts, "sent_to": sent_to}
        async with self._database.transaction() as transaction:
            await transaction.execute(update(outbox).where(_unchanged(alert)).values(changes))

    async def remove(self, *alerts: Borrowed) -> None:
        # A locked row is being replaced. Waiting for it could deadlock with a batch of steps.
        rows = select(*outbox.primary_key).where(_unchanged(*alerts))
        are_free = tuple_(*outbox.primary_key).in_(rows.with_for_update(skip_locked=True))
        async with self._database.transaction() as transaction:
            await transaction.execute(delete(outbox).where(are_free))


def _unchanged(*alerts: Borrowed) -> ColumnElement[bool]:
    """A later step may have put fresh news in its place."""
    return and_(
        outbox.c.table_id.in_([alert.table_id for alert in alerts]),  # so that SQLite uses the key
        tuple_(*outbox.primary_key, outbox.c.send_at).in_([alert[:4] for alert in alerts]),
    )
