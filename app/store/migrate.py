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
        if database.is_postgres:
            await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        await connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise NewerDatabase(
            f"The database was written by a newer Glovebox (schema {found}). "
            "Upgrade this one; nothing has been changed."
        )
    command.upgrade(config, "head")
