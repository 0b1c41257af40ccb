"""Taking alerts from the outbox. A node borrows each for a while, so a dead node loses none."""

from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, func, select, tuple_, update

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


# A later step may have put fresh news in its place, with another time.
_IDENTITY = ("table_id", "guest_id", "kind", "send_at")
_UNCHANGED = and_(*(outbox.c[name] == bindparam(f"was_{name}") for name in _IDENTITY))
_PUT_BACK, _REMOVE = update(outbox).where(_UNCHANGED), delete(outbox).where(_UNCHANGED)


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
            await transaction.execute(_PUT_BACK, changes | _as_borrowed(alert))

    async def remove(self, *alerts: Borrowed) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(_REMOVE, list(map(_as_borrowed, alerts)))


def _as_borrowed(alert: Borrowed) -> dict[str, object]:
    return {f"was_{name}": getattr(alert, name) for name in _IDENTITY}
