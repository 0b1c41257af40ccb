"""Games' data, such as seasons, and who uploaded which."""

from typing import NamedTuple

from sqlalchemy import delete, exists, func, select, update

from app.store.database import Database
from app.store.schema import contents, tables, uploads

_UPLOADS_REMEMBERED = 30

UNPLAYED = ~exists().where(tables.c.content_id == contents.c.id)


class Uploaded(NamedTuple):
    content_id: str
    filename: str
    summary: str
    created_at: int


class Contents:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, content_id: str, game: str, body: str, now: int) -> None:
        statement = (
            self._database.insert(contents)
            .values(id=content_id, game=game, body=body, size=len(body), used_at=now)
            .on_conflict_do_update(index_elements=contents.primary_key, set_={"used_at": now})
        )
        async with self._database.transaction() as transaction:
            await transaction.execute(statement)

    async def touch(self, content_id: str, game: str, now: int) -> bool:
        """Keeps it from expiring while a table is being made. False if it is not stored."""
        statement = update(contents).filter_by(id=content_id, game=game).values(used_at=now)
        async with self._database.transaction() as transaction:
            return bool((await transaction.execute(statement)).rowcount)

    async def unplayed_size(self) -> int:
        query = select(func.sum(contents.c.size)).where(UNPLAYED)
        async with self._database.connection() as connection:
            return await connection.scalar(query) or 0

    async def get(self, content_id: str, game: str) -> str | None:
        query = select(contents.c.body).where(contents.c.id == content_id, contents.c.game == game)
        async with self._database.connection() as connection:
            body: str | None = await connection.scalar(query)
        return body

    async def note_upload(self, guest_id: str, upload: Uploaded) -> None:
        values = upload._asdict()
        statement = (
            self._database.insert(uploads)
            .values(guest_id=guest_id, **values)
            .on_conflict_do_update(index_elements=uploads.primary_key, set_=values)
        )
        async with self._database.transaction() as transaction:
            await transaction.execute(statement)

    async def forget_upload(self, guest_id: str, content_id: str) -> None:
        """The content itself expires once nobody lists it and no table uses it."""
        statement = delete(uploads).filter_by(guest_id=guest_id, content_id=content_id)
        async with self._database.transaction() as transaction:
            await transaction.execute(statement)

    async def uploads_of(self, guest_id: str, game: str) -> list[Uploaded]:
        query = (
            select(*(uploads.c[name] for name in Uploaded._fields))
            .join(contents)
            .where(uploads.c.guest_id == guest_id, contents.c.game == game)
            .order_by(uploads.c.created_at.desc())
            .limit(_UPLOADS_REMEMBERED)
        )
        async with self._database.connection() as connection:
            return [Uploaded(*row) for row in await connection.execute(query)]
