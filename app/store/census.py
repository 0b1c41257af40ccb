"""The operator's questions about all the tables there are."""

from sqlalchemy import JSON, ColumnElement, cast, func, select, type_coerce

from app.store.database import Database
from app.store.heads import Head
from app.store.schema import tables


async def count_by_status(database: Database) -> dict[str, int]:
    query = select(tables.c.status, func.count()).group_by(tables.c.status)
    async with database.connection() as connection:
        counts = dict((await connection.execute(query)).all())
    return {"waiting": 0, "playing": 0, "finished": 0} | counts


async def find_tables(
    database: Database, *, status: str, text: str, skip: int, limit: int
) -> list[Head]:
    """The latest first. `text` is the start of an id, or part of a player's name."""
    query = select(*(tables.c[name] for name in Head._fields))
    if status:
        query = query.where(tables.c.status == status)
    if text:
        query = query.where(
            tables.c.id.startswith(text, autoescape=True)
            | _players(database).icontains(text, autoescape=True)
        )
    query = query.order_by(tables.c.updated_at.desc(), tables.c.id).offset(skip).limit(limit)
    async with database.connection() as connection:
        return [Head(*row) for row in await connection.execute(query)]


def _players(database: Database) -> ColumnElement[str]:
    summary = (cast if database.is_postgres else type_coerce)(tables.c.summary, JSON)
    players: ColumnElement[str] = summary["players"].as_string()
    return players
