"""Copies a whole database out and in.

Rows go as the schema of their day had them. A restore builds that schema, loads the rows and
migrates, so an old backup needs no code of its own.
"""

from collections.abc import AsyncGenerator, Iterable
from typing import IO

from sqlalchemy import Connection, MetaData, Table, exists, func, select
from sqlalchemy.exc import IntegrityError

from app.store import backup_file, schema
from app.store.backup_file import FORMAT, BadBackup, Batch, Header, Part
from app.store.database import Database
from app.store.migrate import exclude_other_migrations, is_known, revision_of, upgrade

_VERSION_TABLE = "alembic_version"
_NOT_KEPT = {schema.nodes.name, schema.presence.name, _VERSION_TABLE}
_ROWS_AT_ONCE = 200


class WrongDatabase(Exception):
    pass


async def snapshot(database: Database) -> AsyncGenerator[Part]:
    """Everything but presence, as of one moment. It holds up no writer."""
    async with database.snapshot() as connection:
        if (revision := await connection.run_sync(revision_of)) is None:
            raise WrongDatabase("Glovebox has never used this database. Check its URL.")
        yield Header(FORMAT, revision)
        for table in _kept(await connection.run_sync(_reflect)):
            async with connection.stream(select(table).order_by(*table.primary_key)) as result:
                async for rows in result.partitions(_ROWS_AT_ONCE):
                    yield Batch(
                        str(table.name), list(map(str, result.keys())), list(map(tuple, rows))
                    )


async def restore(database: Database, file: IO[bytes]) -> int:
    """All or nothing. Returns how many game tables there now are."""
    revision = _check(file)
    async with database.transaction() as transaction:
        await transaction.run_sync(_clear)
        await transaction.run_sync(upgrade, revision)
        await transaction.run_sync(_load, backup_file.read(file))
        await transaction.run_sync(upgrade)
        return await transaction.scalar(select(func.count()).select_from(schema.tables)) or 0


def _check(file: IO[bytes]) -> str:
    """Reads the whole file before the database is touched. Returns its schema's revision."""
    (header,) = (part for part in backup_file.read(file) if isinstance(part, Header))
    if not is_known(header.schema):
        raise backup_file.from_the_future(f"schema {header.schema[:20]!r}")
    return header.schema


def _clear(connection: Connection) -> None:
    """A server that has only been started has made tables, of what may be a later schema."""
    exclude_other_migrations(connection)
    revision = revision_of(connection)
    found = _reflect(connection)
    for table in found.sorted_tables:
        if connection.dialect.name == "postgresql":
            name = connection.dialect.identifier_preparer.format_table(table)
            connection.exec_driver_sql(f"LOCK TABLE {name} IN SHARE MODE")
        if table.name not in _NOT_KEPT and connection.scalar(select(exists(table))):
            raise WrongDatabase("The database is not empty. Restore into a new one.")
    if revision is not None:
        ours = {*schema.metadata.tables, _VERSION_TABLE}
        found.drop_all(connection, [table for table in found.sorted_tables if table.name in ours])


def _load(connection: Connection, parts: Iterable[Part]) -> None:
    tables = {table.name: table for table in _kept(_reflect(connection))}
    for batch in (part for part in parts if isinstance(part, Batch)):
        table = tables.get(batch.table)
        if table is None or set(batch.columns) != set(table.columns.keys()):
            raise _misfit()
        try:
            rows = [dict(zip(batch.columns, row, strict=True)) for row in batch.rows]
            connection.execute(table.insert(), rows)
        except (ValueError, IntegrityError):
            raise _misfit() from None


def _misfit() -> BadBackup:
    return backup_file.damaged("its rows do not fit its schema")


def _reflect(connection: Connection) -> MetaData:
    found = MetaData()
    found.reflect(connection)
    return found


def _kept(found: MetaData) -> list[Table]:
    """Parents before their children."""
    names = schema.metadata.tables.keys() - _NOT_KEPT
    return [table for table in found.sorted_tables if table.name in names]
