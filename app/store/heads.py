"""Questions about many tables, answered from their head rows alone."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, exists, select, true

from app.store.database import Database
from app.store.schema import clubs, participants, tables


class Head(NamedTuple):
    id: str
    game: str
    seq: int
    status: str
    updated_at: int
    waiting_for: str
    summary: str
    slow: bool


class Progress(NamedTuple):
    seq: int
    chat_count: int


_HEADS = select(*(tables.c[name] for name in Head._fields))
_OF_GUEST = (
    _HEADS.join(participants)
    .where(participants.c.guest_id == bindparam("guest"))
    .order_by(
        tables.c.waiting_for.contains(bindparam("guest")).desc(),
        tables.c.status == "finished",
        tables.c.updated_at.desc(),
    )
)
_IS_PRIVATE = exists().where(clubs.c.id == tables.c.club_id, clubs.c.locked)
_LISTED = _HEADS.where(tables.c.listed == true(), ~_IS_PRIVATE).order_by(tables.c.created_at.desc())
_PROGRESS = select(tables.c.id, tables.c.seq, tables.c.chat_count).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)


class Heads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_guest(self, guest_id: str, limit: int) -> list[Head]:
        """Those that wait for the guest, then other unfinished ones, the latest first."""
        return await self._list(_OF_GUEST.limit(limit), guest=guest_id)

    async def listed(self, limit: int) -> list[Head]:
        return await self._list(_LISTED.limit(limit))

    async def overdue(
        self, before: int, limit: int, games: Collection[str], but_not: Collection[str]
    ) -> list[str]:
        query = (
            select(tables.c.id)
            .where(tables.c.due_at < before, tables.c.game.in_(games), tables.c.id.not_in(but_not))
            .order_by(tables.c.due_at.desc())
        )
        async with self._database.connection() as connection:
            return list(await connection.scalars(query.limit(limit)))

    async def progress(self, table_ids: Sequence[str]) -> dict[str, Progress]:
        async with self._database.connection() as connection:
            rows = await connection.execute(_PROGRESS, {"ids": table_ids})
        return {table_id: Progress(seq, said) for table_id, seq, said in rows}

    async def _list(self, query: Select[*tuple[Any, ...]], **values: str) -> list[Head]:
        async with self._database.connection() as connection:
            return [Head(*row) for row in await connection.execute(query, values)]
