"""Copies a whole database out and in.

Rows go as the schema of their day had them. A restore builds that schema, loads the rows and
migrates, so an old backup needs no code of its own.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import IO, Any

from sqlalchemy import BigInteger, Column, Connection, MetaData, Table, exists, func, select
from sqlalchemy.exc import IntegrityError

from app.store import schema
from app.store.backups import backup_file
from app.store.backups.backup_file import (
    FORMAT,
    MAX_LINE_MIB,
    BadBackup,
    Batch,
    Cell,
    Header,
    Part,
    Row,
)
from app.store.database import Database, Unavailable
from app.store.migrate import exclude_other_migrations, is_known, revision_of, upgrade

_VERSION_TABLE = "alembic_version"
_NOT_KEPT = {schema.nodes.name, schema.presence.name, _VERSION_TABLE}
_REPLACED = {*_NOT_KEPT, schema.server_keys.name}
_ROWS_AT_ONCE = 200
_LETTERS_A_LINE = 1_000_000


class WrongDatabase(Exception):
    pass


async def snapshot(database: Database) -> AsyncGenerator[Part]:
    """Everything but presence, as of one moment. It holds up no writer."""
    async with database.snapshot() as connection:
        if (revision := await connection.run_sync(revision_of)) is None:
            raise WrongDatabase("Glovebox has never used this database. Check its URL.")
        yield Header(FORMAT, revision)
        for table in _kept(await connection.run_sync(_reflect)):
            # As a context manager, `stream` swallows the closing of this generator.
            result = await connection.stream(select(table).order_by(*table.primary_key))
            try:
                async for rows in result.partitions(_ROWS_AT_ONCE):
                    for some in _in_short_lines(list(map(tuple, rows))):
                        yield Batch(str(table.name), list(map(str, result.keys())), some)
            finally:
                await result.close()


def _in_short_lines(rows: list[Row]) -> Iterator[list[Row]]:
    letters = sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
    if letters <= _LETTERS_A_LINE or len(rows) == 1:
        yield rows
    else:
        yield from _in_short_lines(rows[: len(rows) // 2])
        yield from _in_short_lines(rows[len(rows) // 2 :])


async def restore(database: Database, file: IO[bytes], max_line_mib: int = MAX_LINE_MIB) -> int:
    """All or nothing. Returns how many game tables there now are."""
    revision = _check(backup_file.read(file, max_line_mib))
    async with _leaving_no_new_file(database), database.transaction() as transaction:
        await transaction.run_sync(_clear)
        await transaction.run_sync(upgrade, revision)
        await transaction.run_sync(_load, backup_file.read(file, max_line_mib))
        await transaction.run_sync(_bring_up_to_date)
        return await transaction.scalar(select(func.count()).select_from(schema.tables)) or 0


def _check(parts: Iterable[Part]) -> str:
    """Reads the whole file before the database is touched. Returns its schema's revision."""
    (header,) = (part for part in parts if isinstance(part, Header))
    if not is_known(header.schema):
        raise backup_file.from_the_future(f"schema {header.schema[:20]!r}")
    return header.schema


@asynccontextmanager
async def _leaving_no_new_file(database: Database) -> AsyncIterator[None]:
    new_file = database.file if database.file and not database.file.exists() else None
    try:
        yield
    except (BadBackup, Unavailable):
        if new_file:
            await database.close()
            with suppress(OSError):
                new_file.unlink()
        raise


def _clear(connection: Connection) -> None:
    """A server that has only been started has made tables, of what may be a later schema."""
    exclude_other_migrations(connection)
    revision = revision_of(connection)
    found = _reflect(connection)
    for table in found.sorted_tables:
        if connection.dialect.name == "postgresql":
            name = connection.dialect.identifier_preparer.format_table(table)
            connection.exec_driver_sql(f"LOCK TABLE {name} IN SHARE MODE")
        if table.name not in _REPLACED and connection.scalar(select(exists(table))):
            raise WrongDatabase("The database is not empty. Restore into a new one.")
    if revision is not None:
        ours = {*schema.metadata.tables, _VERSION_TABLE}
        found.drop_all(connection, [table for table in found.sorted_tables if table.name in ours])


def _load(connection: Connection, parts: Iterable[Part]) -> None:
    tables = {table.name: table for table in _kept(_reflect(connection))}
    for batch in (part for part in parts if isinstance(part, Batch)):
        table = tables.get(batch.table)
        if table is None or sorted(batch.columns) != sorted(table.columns.keys()):
            raise _misfit(batch)
        try:
            rows = [dict(zip(batch.columns, row, strict=True)) for row in batch.rows]
        except ValueError:
            raise _misfit(batch) from None
        for column in table.columns:
            if not all(_fits(row[column.name], column, connection) for row in rows):
                raise _misfit(batch)
        try:
            connection.execute(table.insert(), rows)
        except IntegrityError:
            raise _misfit(batch) from None


def _bring_up_to_date(connection: Connection) -> None:
    try:
        upgrade(connection)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        # A migration may read the JSON inside a row.
        raise backup_file.damaged("its rows cannot be brought up to date") from None


def _fits(cell: Cell, column: Column[Any], connection: Connection) -> bool:
    """SQLite would store anything, and Postgres would call it a failure of its own."""
    if cell is None:
        return bool(column.nullable)
    if type(cell) is not column.type.python_type:
        return False
    if isinstance(cell, int):
        return cell.bit_length() < (64 if isinstance(column.type, BigInteger) else 32)
    return not (isinstance(cell, str) and connection.dialect.name == "postgresql" and "\0" in cell)


def _misfit(batch: Batch) -> BadBackup:
    return backup_file.damaged(f"the rows of {batch.table[:40]!r} do not fit its schema")


def _reflect(connection: Connection) -> MetaData:
    found = MetaData()
    found.reflect(connection)
    return found


def _kept(found: MetaData) -> list[Table]:
    """Parents before their children."""
    names = schema.metadata.tables.keys() - _NOT_KEPT
    return [table for table in found.sorted_tables if table.name in names]
