"""Brings a database up to this version."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.files import MIGRATIONS
from app.store.database import Database

_MIGRATION_LOCK = 0x676C6F7665


class NewerDatabase(Exception):
    pass


async def migrate(database: Database) -> None:
    """All or nothing, and safe while other nodes do the same."""
    async with database.transaction() as connection:
        await connection.run_sync(upgrade)


def upgrade(connection: Connection, to: str = "head") -> None:
    exclude_other_migrations(connection)
    revision_of(connection)
    command.upgrade(_config(connection), to)


def exclude_other_migrations(connection: Connection) -> None:
    """Until the transaction ends. On SQLite, any transaction that writes does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def revision_of(connection: Connection) -> str | None:
    """None if Glovebox has never used this database. Raises NewerDatabase."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and not is_known(found):
        raise NewerDatabase(
            f"The database was written by a newer Glovebox (schema {found}). "
            "Upgrade this one; nothing has been changed."
        )
    return found


def is_known(revision: str) -> bool:
    scripts = ScriptDirectory.from_config(_config(None)).walk_revisions()
    return revision in {script.revision for script in scripts}


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
